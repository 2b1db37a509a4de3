"""Play for one who taps: what the buttons read, what comes first, and that no letter shows."""

import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from bot.game import Game
from bot.messages.blocks import Choices, Items, MemberPicker
from bot.messages.buttons import Style
from bot.messages.pictures import Shelf, Showpiece
from bot.messages.request import SLASH
from bot.rules.model.items import Beatitude, Item, Quality
from tests.support.chat import Chat
from tests.support.granting import change_hero, grant

LETTER = re.compile(r"(?<![\w'])(?:[aA]\)|[b-zB-Z](?![\w']))")
ONE_WORD_COMMANDS = {"Cookbook"}


async def tap(chat, button):
    reply = await chat.send(button.command, guard=button.guard)
    assert reply.ok, f"{button.label}: {reply.summary}"
    return reply


def labelled(chat, start):
    return next(b for b in (*chat.reply.actions, *chat.reply.choices) if b.label.startswith(start))


def labels(buttons):
    return [button.label for button in buttons]


def blocks(chat, kind):
    return [block for block in chat.reply.blocks if isinstance(block, kind)]


@pytest.fixture
def ann(game):
    return Chat(game).speaking(prefix=SLASH)


@pytest.mark.parametrize("variant", ["evilhack", "hackem", "dnethack"])
async def test_a_week_of_tapping_the_first_button(settings, variant):
    now = datetime(2027, 1, 4, 10, tzinfo=UTC)
    settings = settings.model_copy(update={"variant": variant, "commands_per_minute": 20})
    async with Game.open(settings, clock=lambda: now) as game:
        ann = Chat(game).speaking(prefix=SLASH)
        for _ in range(7):
            reply = await ann.send("next")
            for _ in range(60):
                told = " ".join([reply.summary, *(hint.lead for hint in reply.suggestions)])
                assert not LETTER.search(told), told
                for hint in reply.suggestions:
                    assert hint.label, hint
                    assert hint.command in (button.command for button in reply.actions)
                for button in reply.actions:
                    assert not LETTER.search(button.label), button
                    if button.label not in ONE_WORD_COMMANDS:
                        assert button.label.casefold() != button.command.casefold()
                has_work = reply.suggestions or reply.is_bare
                if not has_work or reply.actions[0].command in ("daily", "night"):
                    break
                reply = await tap(ann, reply.actions[0])
            else:
                pytest.fail("the visit never ended")
            assert ann.hero.torches == 0, ann.text
            now += timedelta(days=1)


async def test_a_newcomer_sees_the_aim_and_one_button(ann):
    reply = await ann.send("forge")
    assert reply.summary.endswith("all 108 things in the cookbook, and earn stars for fine work.")
    assert reply.blocks == ()
    assert [(b.label, b.style) for b in reply.actions] == [("Forge a long sword", Style.PRIMARY)]
    reply = await tap(ann, reply.actions[0])
    assert reply.summary.startswith("forges a long sword. ")
    assert labels(reply.actions) == ["Mend the long sword", "Explore (10 torches)"]


async def test_one_search_leaves_the_button_that_spends_the_rest(ann):
    await ann.does("explore")
    assert labelled(ann, "Explore (9 torches)").command == "explore all"


async def test_loot_is_a_list_only_for_one_who_taps(ann, game, clock):
    await ann.does("inv")
    clock.now += timedelta(days=2)
    await ann.does("explore all")
    (loot,) = blocks(ann, Items)
    assert re.match(r"finds \d+ things, ", ann.reply.summary)
    assert (len(loot.rows), len(ann.reply.suggestions)) == (4, 1)
    assert all(row.item for row in loot.rows[:-1])
    assert (await Chat(game, "bob").send("explore all")).blocks == ()


async def test_every_stack_of_a_full_pack_is_in_a_menu(ann):
    await ann.does("sandbox on", "wish 48 maces", "wish helmet", "wish ruby", "wish holy water")
    await ann.does("inv")
    menus = blocks(ann, Choices)
    assert [(menu.label, len(menu.options)) for menu in menus] == [
        ("Weapons (1 to 25)", 25),
        ("Weapons (26 to 48)", 23),
        ("Armor (1)", 1),
        ("Other things (3)", 3),
    ]
    assert len({option.command for option in ann.reply.choices}) == 52
    assert sum(len(listing.rows) for listing in blocks(ann, Items)) <= 1


async def test_an_item_has_its_actions_and_their_odds(ann):
    await ann.does("forge b c", "inv")
    reply = await tap(ann, labelled(ann, "Rusty long sword"))
    assert reply.blocks[0].rows == (("Up to 10 dips", "88% to mend, 11% harm, 1% death"),)
    assert [(button.label, button.style) for button in reply.actions] == [
        ("Wield it", Style.PLAIN),
        ("Dip it", Style.PLAIN),
        ("Drop it", Style.DESTROYS),
    ]
    katana = labelled(ann, "Iron katana (new page)")
    assert katana.description == "Uses up the rusty long sword and the long sword"
    assert "forges an iron katana" in (await tap(ann, katana)).summary


@pytest.mark.parametrize(
    ("wishes", "item", "action", "style", "told"),
    [
        (["helmet"], "Helmet", "Wear it", Style.PLAIN, "helmet"),
        (["quarterstaff"], "Quarterstaff", "Burn it", Style.DESTROYS, "quarterstaff"),
        (["potion of polymorph"], "Potion of poly", "Drink it", Style.PLAIN, "polymorph"),
        (["holy water", "katana"], "Potion of holy water", "Katana", Style.PLAIN, "blessed"),
        (["ruby", "katana"], "Ruby", "Katana", Style.PLAIN, "ruby"),
        (["5 arrows"], "5 arrows", "Drop all 5", Style.DESTROYS, "drops 5 arrows"),
    ],
)
async def test_each_kind_of_item_has_its_own_action(ann, wishes, item, action, style, told):
    await ann.does("sandbox on", *(f"wish {wish}" for wish in wishes), "inv")
    await tap(ann, labelled(ann, item))
    button = labelled(ann, action)
    assert button.style is style
    assert told in (await tap(ann, button)).summary


async def test_a_menu_refuses_once_its_item_is_gone(ann, game):
    await Chat(game, "bob").does("inv")
    await ann.does("inv", "inv b")
    (picker,), sword = blocks(ann, MemberPicker), labelled(ann, "Long sword")
    gift = await ann.send(f"{picker.command} bob", guard=picker.guard)
    assert gift.summary == "gives a short sword to bob. It is in bob's pack."
    assert "has changed" in (await ann.send(f"{picker.command} bob", guard=picker.guard)).summary
    assert "has changed" in (await ann.send(sword.command, guard=sword.guard)).summary


@pytest.mark.parametrize(
    "line", ["duel <@9>", "give <@9> dagger", "give e to <@9>", "forge katana with <@9>"]
)
async def test_a_member_who_has_not_played_is_named_and_invited(ann, line):
    reply = await ann.send(line, mentioned={"discord:9": "Zed"})
    assert reply.ok
    assert reply.summary.startswith("invites Zed to the forge.")
    assert reply.invitation.keys == ("discord:9",)
    assert labels(reply.invitation.buttons) == ["Play"]


@pytest.mark.parametrize("line", ["hero <@9>", "cookbook <@9>"])
async def test_a_look_at_one_who_has_not_played_shows_no_id(ann, line):
    assert (await ann.send(line)).summary.startswith("That member has not played here yet")


async def test_a_hint_with_a_long_named_part_keeps_its_button(ann):
    await ann.does("explore")
    variant = ann.hero.variant
    part = replace(
        Item.plain(variant.kinds["short sword"]),
        material=variant.materials["mithril"],
        beatitude=Beatitude.BLESSED,
        quality=Quality.EXCEPTIONAL,
        enchantment=3,
        proofed=True,
    )
    await change_hero(ann, stash=(part,))
    typed = (await ann.send("next", has_buttons=False, prefix="!")).suggestions[0]
    assert len(typed.command) > 60
    button = (await ann.send("next")).actions[0]
    assert button.label == typed.label
    assert (await tap(ann, button)).hero.stash == ()


@pytest.mark.parametrize(("part", "stars"), [("+3 mithril", []), ("blessed +3 mithril", [3])])
async def test_a_piece_of_three_stars_gets_a_picture(ann, part, stars):
    await ann.does("sandbox on", f"wish 2 {part} long swords", "forge b c")
    assert [picture.stars for picture in blocks(ann, Showpiece)] == stars


@pytest.mark.parametrize("variant", ["evilhack", "hackem"])
async def test_every_recipe_is_in_a_menu_of_the_cookbook(ann, variant):
    await ann.does(f"rules {variant}", "inv", "cookbook")
    assert blocks(ann, Shelf)
    recipes = set()
    for chapter in ann.reply.choices:
        reply = await tap(ann, chapter)
        assert len(blocks(ann, Choices)) <= 4
        recipes |= {each.command for each in reply.choices if each.command.startswith("recipe")}
    assert recipes == {f"recipe {variant} {t.name}" for t in ann.hero.variant.cookbook.results}


async def test_taps_have_five_times_the_limit_of_typed_commands(settings):
    async with Game.open(settings.model_copy(update={"commands_per_minute": 2})) as game:
        ann = Chat(game).speaking(prefix=SLASH)
        await ann.does("inv", "inv")
        look = ann.reply.choices[0]
        taps = [(await ann.send(look.command, guard=look.guard)).ok for _ in range(11)]
        assert taps == [True] * 10 + [False]
        assert not (await ann.send("inv")).ok


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("dip sword", "short sword or rusty long sword; pick one from the list"),
        ("dip blessed long sword", "the nearest is rusty long sword."),
        ("drop helmet", "remove helmet"),
        ("use holy water", "use potion of holy water on ITEM"),
        ("quaff", "go ahead only if you are sure."),
    ],
)
async def test_a_refusal_names_items_and_shows_no_letter(ann, line, words):
    await grant(ann, "+3 helmet", "holy water")
    await ann.does("wear helmet", "drop b")
    refusal = await ann.is_refused(line)
    assert words in refusal
    assert not LETTER.search(refusal)


async def test_a_death_names_what_it_curses(ann):
    await grant(ann, *(f"+1 {name}" for name in ("mace", "axe", "flail", "katana", "helmet")))
    assert "a curse lies on the " in await ann.does("quaff")
