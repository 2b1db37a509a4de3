import asyncio
from datetime import timedelta

import pytest

from bot.messages.request import Identity, Request
from bot.rules.model.hero import Deed
from bot.text.render.item_names import item_name
from tests.support.granting import grant

ASK = "forge katana with @bob"
WEEK = timedelta(days=7)


async def hero_of(chat):
    return (await chat.send("hero")).hero


async def names_in(chat):
    return [item_name(item) for _, item in (await hero_of(chat)).pack]


async def test_both_get_the_page_and_the_asker_keeps_the_piece(ann, bob):
    await grant(ann, "+3 mithril long sword")
    await grant(bob, "blessed long sword")
    await bob.does("drop d", "wield b")
    before = await names_in(bob)

    assert await ann.does("forge katana from h with @bob") == (
        "ann offers the +3 mithril long sword, and asks for bob's blessed long sword, to forge and "
        "keep a +3 mithril katana ★★. Both get the page. Within a day, bob can !forge accept or "
        "!forge decline."
    )
    assert (await bob.send("hero")).summary.endswith(
        "ann asks for your blessed long sword, to forge and keep a +3 mithril katana ★★. "
        "You both get the page: !forge accept or !forge decline."
    )
    assert (await bob.send("forge accept")).headline("bob") == (
        "bob puts in the blessed long sword, and forges a +3 mithril katana ★★ for ann. "
        "Both get the page. Cookbook 1/108."
    )
    told = bob.reply.events[-1]
    assert (told["kind"], told["stars"], told["record"], told["for"]) == ("forged", 2, True, "ann")
    assert (told["item"]["name"], told["item"]["letter"]) == ("katana", None)
    assert bob.reply.suggestions

    assert await names_in(bob) == [name for name in before if name != "blessed long sword"]
    news = (await ann.send("hero")).summary
    assert "Forging news: with bob, you forged a +3 mithril katana ★★, the finest here." in news
    assert "+3 mithril katana" in await names_in(ann)
    assert "+3 mithril long sword" not in await names_in(ann)
    assert [chat.hero.pages["katana"].stars for chat in (ann, bob)] == [2, 2]
    assert [chat.hero.times(Deed.FIRST) for chat in (ann, bob)] == [1, 0]
    assert [chat.hero.records_taken for chat in (ann, bob)] == [{"katana"}, set()]


@pytest.mark.parametrize(
    "line",
    ["katana with bob", "a Katana WITH @Bob!", "katana @bob", "katana + @bob", "katana with #2"],
)
async def test_a_friend_is_named_as_people_type(ann, bob, line):
    await ann.does(f"forge {line}")
    await bob.does("forge Yes")
    assert bob.hero.discoveries == {"katana"}


async def test_discord_picks_a_member_who_gets_buttons(ann, join, game):
    bob = await join("bob", Identity("discord:7", "bob"))
    options = {"first": "katana", "friend": "<@7>"}
    await game.handle(Request(ann.identity, "forge", options, "home"))
    invitation = (await bob.send("hero")).invitation
    assert invitation.keys == ("discord:7",)
    assert [button.label for button in invitation.buttons] == ["Forge with ann", "Decline"]
    assert "forges an iron katana for ann" in await bob.does(invitation.buttons[0].command)


async def test_an_item_is_an_item_though_a_player_has_its_name(ann, join):
    await join("dagger")
    await ann.does("forge spear with dagger")
    assert len(ann.hero.discoveries) == 1
    assert "asks for dagger's" in await ann.does("forge katana with @dagger")


async def test_one_who_has_not_played_is_invited(ann):
    assert (await ann.does("forge katana with cy")).startswith('ann invites "cy" to the forge.')
    await ann.does("forge katana with <@9>")
    assert ann.reply.invitation.keys == ("discord:9",)
    assert "invites" not in await ann.is_refused("forge long sword with daggr")


async def test_a_name_alone_lists_what_the_two_can_forge(ann, bob):
    await ann.does("forge e with bob")
    line = ann.reply.suggestions[0].command
    assert line.endswith(" from e with @bob")
    assert "offers the dagger" in await ann.does(line)
    assert "asks for your" in await bob.does("next")


@pytest.mark.usefixtures("bob")
async def test_a_listed_idea_names_a_fine_part_that_it_would_use(ann):
    await grant(ann, "+5 long sword")
    await ann.does("drop b c d e f g", "forge with bob")
    idea = next(each for each in ann.reply.suggestions if "katana" in each.command)
    assert idea.text("!") == (
        "For a +5 iron katana, from your +5 long sword: !forge katana from h with @bob"
    )
    await ann.does(idea.command)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("forge katana with @ann", "takes two players"),
        ("forge tsurugi with @bob", "one part must be your own"),
        ("forge mithril katana with @bob", "just the name"),
        ("forge potion of holy water with @bob", "No recipe makes"),
        ("forge accept", "No request is waiting"),
    ],
)
@pytest.mark.usefixtures("bob")
async def test_a_refusal_names_its_cause(ann, line, cause):
    assert cause in await ann.is_refused(line)


async def test_the_plainest_part_is_asked_for_and_no_other_is_taken(ann, bob):
    await grant(bob, "+5 mithril long sword")
    assert "bob's rusty long sword" in await ann.does(ASK)
    await bob.does("drop d")
    assert "for a rusty long sword, and yours is now gone" in await bob.is_refused("forge accept")
    assert "asks for your" not in await bob.does("next")
    assert "bob's +5 mithril long sword" in await ann.does(ASK)


async def test_a_fine_part_goes_only_once_its_owner_has_seen_that(ann, bob):
    for chat in (ann, bob):
        await grant(chat, "+5 long sword")
        await chat.does("drop d")
    assert "+5 long sword" in await ann.is_refused(ASK)
    await ann.does(f"{ASK} confirm")
    unseen = await bob.send("forge accept")
    assert not unseen.ok
    assert "+5 long sword" in unseen.summary
    await bob.does("forge accept")


async def test_an_answer_meant_for_a_broken_request_takes_no_other_part(ann, bob):
    await ann.does(ASK)
    await bob.does("hero")
    await ann.does("drop d confirm", "forge axe with @bob")
    assert not (await bob.send("forge accept")).ok
    assert "ann asks for your" in bob.text
    await bob.does("forge accept")


async def test_an_old_button_accepts_no_later_request(ann, bob):
    await grant(ann, "long sword")
    await grant(bob, "+5 long sword")
    await ann.does(ASK)
    button = (await bob.send("hero")).invitation.buttons[0]
    await bob.does(button.command)
    await ann.does(ASK)
    assert "an earlier request" in await bob.is_refused(button.command)


async def test_a_finer_part_of_the_askers_is_not_used_in_place_of_theirs(ann, bob):
    await ann.does(ASK, "drop d confirm")
    await grant(ann, "+5 long sword")
    assert "Since asking, ann" in await bob.is_refused("forge accept")


async def test_a_change_of_hammer_breaks_the_terms(ann, bob):
    await ann.does(ASK, "drop a confirm")
    await grant(ann, "cursed blacksmith hammer")
    assert "Since asking, ann" in await bob.is_refused("forge accept")


async def test_armor_that_is_worn_by_choice_is_not_asked_for(ann, bob):
    await grant(ann, "helmet")
    await grant(bob, "helmet")
    recipe = next(iter(ann.hero.variant.cookbook.using(ann.hero.variant.kinds["helmet"])))
    await grant(ann, recipe.partner_of(ann.hero.variant.kinds["helmet"]).thing.name)
    line = f"forge {recipe.result.name} with @bob confirm"
    assert "bob's helmet" in await ann.does(line)
    await bob.does("wear helmet")
    assert "gone, changed or worn" in await bob.is_refused("forge accept")
    assert "they have none to put in" in await ann.is_refused(line)


async def test_an_artifact_takes_the_askers_charge_and_cools_the_helpers_forge(ann, bob):
    recipes = ann.hero.variant.cookbook.recipes
    recipe = next(r for r in recipes if r.makes_artifact and not r.needs_darkness)
    await grant(ann, recipe.first.thing.name)
    await grant(bob, recipe.second.thing.name)
    asked = await ann.does(f"forge {recipe.result.name} with @bob confirm")
    assert "takes a charge of the asker's hammer, and cools bob's forge" in asked
    await bob.does("hero", "forge accept")
    asker = await hero_of(ann)
    assert (asker.pack["a"].charges, bob.hero.pack["a"].charges) == (2, 3)
    assert (bool(asker.atlas.forge), bool(bob.hero.atlas.forge)) == (True, False)


async def test_one_part_serves_one_of_two_accepts_at_once(ann, bob, join):
    cy = await join("cy")
    await ann.does(ASK, "forge katana with cy")
    replies = await asyncio.gather(*(c.send("forge accept") for c in (bob, cy, bob)))
    assert sum(reply.ok for reply in replies) == 1
    held = [name for chat in (ann, bob, cy) for name in await names_in(chat)]
    assert (sum("katana" in name for name in held), held.count("rusty long sword")) == (1, 1)


async def test_several_requests_are_answered_by_name(ann, bob, join):
    cy = await join("cy")
    for chat in (ann, cy):
        await chat.does(ASK)
    assert "ann or cy" in await bob.is_refused("forge accept")
    assert await bob.does("forge decline ann") == "bob declines the request from ann."
    assert "was declined" in await ann.is_refused(ASK)
    assert "for cy" in await bob.does("forge accept @cy")


async def test_a_request_is_made_once_and_lapses_in_a_day(ann, bob, clock):
    await ann.does(ASK)
    assert "already waiting" in await ann.is_refused(ASK)
    clock.now += timedelta(days=1)
    assert "has lapsed" in await bob.is_refused("forge accept")


async def test_the_askers_hero_is_found_whatever_they_play_meanwhile(ann, bob):
    await ann.does(ASK, "rules hackem", "sandbox on")
    assert "forges alone" in await ann.is_refused(ASK)
    await bob.does("sandbox on")
    assert "!sandbox off" in await bob.is_refused("forge accept")
    await bob.does("sandbox off", "forge accept")
    await ann.does("sandbox off")
    assert "no Hack'EM hero for bob" in await ann.is_refused(ASK)
    assert (await hero_of(ann)).discoveries == set()
    await ann.does("rules dnethack")
    assert "joins no two items" in await ann.is_refused(ASK)
    await ann.does("rules evilhack")
    assert (ann.hero.discoveries, ann.hero.times(Deed.FIRST)) == ({"katana"}, 1)


async def test_guests_and_the_banned_have_no_part(ann, bob, join, opal):
    guest = await join("gus", Identity("guest:gus:x", "gus", verified=False, host="x"))
    assert "log in first" in await guest.is_refused(ASK)
    assert "log in first" in await ann.is_refused("forge katana with gus")
    await ann.does(ASK)
    await opal.does("mod ban ann")
    assert "No request is waiting" in await bob.is_refused("forge accept")
    assert "banned" in await bob.is_refused("forge katana with ann")


async def test_a_forgotten_player_leaves_no_request_and_must_wait(ann, bob):
    await ann.does(ASK, "forgetme confirm", "inv")
    assert "No request is waiting" in await bob.is_refused("forge accept")
    assert "forges alone until" in await ann.is_refused(ASK)
    await bob.does("forge katana with ann")
    assert "forges alone until" in await ann.is_refused("forge accept")


@pytest.mark.parametrize("main_asks", [True, False])
async def test_any_number_of_alts_bring_three_pages_a_week(ann, join, clock, main_asks):
    await grant(ann, *["long sword"] * 4)
    await ann.does("drop d")

    async def ask(alt):
        asker, helper = (ann, alt) if main_asks else (alt, ann)
        await asker.send(f"forge katana with @{helper.identity.name}")
        return asker, helper

    alts = [await join(f"alt{number}") for number in range(5)]
    pairs = [await ask(alt) for alt in alts[:4]]
    answers = [await h.send(f"forge accept {a.identity.name}") for a, h in pairs]
    assert [answer.ok for answer in answers] == [True, True, True, False]

    await alts[0].does("forgetme confirm")  # That deletes a request, but not the count.
    clock.now += WEEK - timedelta(minutes=1)
    asker, _ = await ask(alts[4])
    assert "3 times a week" in asker.text
    clock.now += timedelta(minutes=1)
    _, helper = await ask(alts[4])
    await helper.does("forge accept")


async def test_a_lack_of_pairs_is_said_of_the_part_if_one_was_named(ann, bob):
    await bob.does("drop b c d e f g")
    assert (await ann.does("inv", "forge with @bob")).startswith("Nothing in your pack makes a")
    assert (await ann.does("forge b with @bob")).startswith("That part makes no pair")
