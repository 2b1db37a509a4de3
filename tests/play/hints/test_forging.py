from datetime import timedelta

import pytest

from bot.rules.character.afflictions import punished
from bot.rules.forge.forging import Forged
from bot.rules.model.catalogue import Condition
from bot.rules.model.hero import Deed
from bot.text.render.item_names import a_piece
from tests.support.chat import Chat
from tests.support.granting import change_hero, grant


async def smith(chat, *items, knows=None):
    """Leaves a hero with a hammer, a katana and the items. They know every page, if not told."""
    await chat.does("forge b c", "forge d h", "drop e f g")
    await grant(chat, *items)
    pages = knows or {thing.name for thing in chat.hero.variant.cookbook.results}
    await change_hero(
        chat, discoveries=frozenset(pages), torches=0, deeds={Deed.EXPLORE: 30, Deed.FORGE: 9}
    )
    return chat


def hints(chat):
    return [hint.text("!") for hint in chat.reply.suggestions]


async def test_a_fine_part_is_offered_several_ways_and_goes_only_one(ann):
    await smith(ann, "+3 mithril scimitar", "spear", "short sword")
    await ann.does("next")
    assert hints(ann) == [
        "Scimitar and short sword make a +3 mithril broadsword ★★ (beats yours): !forge l j",
        "Or scimitar and spear make a +3 mithril trident ★★ (beats yours): !forge k j",
    ]
    offered = hints(ann)
    await ann.does("forge")
    assert (hints(ann), ann.reply.sections) == (offered, ())
    await ann.does("forge k j")
    assert not (await ann.send("forge l j")).ok


async def test_a_record_names_its_holder_and_a_tie_is_no_reason(ann, game):
    bob = await smith(Chat(game, "bob"), "+3 scimitar", "spear")
    await bob.does("forge k j")
    await smith(ann, "+3 scimitar", "spear", "+3 scimitar", "spear")
    assert "a +3 trident ★ (beats yours)" in await ann.does("forge")
    assert "trident ★ (" not in await ann.does(ann.reply.suggestions[0].command)
    await grant(ann, "+4 scimitar")
    assert "a +4 trident ★ (takes bob's record)" in await ann.does("forge")


async def test_the_best_weapon_is_offered_only_for_one_as_good(ann):
    await smith(ann, "+5 saber", "spear")
    assert "fauchard" not in await ann.does("next")
    await grant(ann, "+7 katana")
    assert "a +5 fauchard ★" in await ann.does("next")


@pytest.mark.parametrize("is_stashed", [False, True])
async def test_a_hint_gives_its_piece_when_the_partner_must_be_bought(ann, is_stashed):
    hero = (await (await smith(ann, "+3 mithril scimitar")).send("inv")).hero
    if is_stashed:
        await change_hero(ann, pack=hero.pack.take("j"), stash=(hero.pack["j"],))
    await change_hero(ann, scrap=40)
    await ann.does("next")
    hint = ann.reply.suggestions[0]
    assert hint.command.endswith(" from +3 mithril scimitar" if is_stashed else " from j")
    assert " scrap." in await ann.does(hint.command)
    *_, last = (event for event in ann.reply.events if isinstance(event, Forged))
    assert (last.stars, a_piece(last.piece) in hint.lead) == (2, True)


async def test_a_part_that_would_better_its_page_only_if_mended_is_mended_first(ann):
    await smith(ann, "+3 scimitar", "spear")
    await ann.does("forge k j", "drop trident confirm")
    await grant(ann, "blessed rusty +3 scimitar", "spear")
    await ann.does("next")
    assert ann.reply.suggestions[0].lead.startswith("Mend the scimitar first, for a star")


async def test_forging_by_name_makes_known_parts_and_says_what_went_in(ann):
    await smith(ann, "3 short swords", "mithril short sword", knows={"long sword", "katana"})
    assert "!forge mithril katana confirm" in await ann.is_refused("forge mithril katana")
    text = await ann.does("forge mithril katana confirm")
    assert "a mithril katana ★" in text
    assert "In went a mithril short sword and 3 short swords." in text


async def test_forging_by_name_takes_plain_parts_in_the_order_that_earns_a_star(ann):
    await smith(ann, "blessed dagger", "+3 dagger", "spear", "+1 spear")
    assert "a blessed axe ★" in await ann.does("forge axe")
    assert "+3 dagger" in await ann.does("inv")


async def test_slime_is_cured_from_a_fountain_and_without_a_hammer(ann):
    await ann.does("rules dnethack", "wish Frost Brand", "drop a", "goto fountain")
    await change_hero(ann, conditions={Condition.SLIMED: None}, deeds={Deed.EXPLORE: 1})
    await ann.does("next")
    assert hints(ann) == ["Lava kills slime: !goto forge"]
    await ann.does("goto forge")
    assert hints(ann) == ["Lava kills slime (2% death): !dip c"]
    await ann.does("dip c")
    assert not ann.hero.has(Condition.SLIMED)


@pytest.mark.parametrize("variant", ["evilhack", "dnethack"])
async def test_a_chain_is_broken_by_one_who_was_left_without_a_hammer(ann, variant):
    await ann.does(f"rules {variant}", "inv", "drop a")
    hero = punished(ann.hero)
    await change_hero(ann, pack=hero.pack, wishes=0, deeds={Deed.EXPLORE: 1})
    await ann.does("next")
    for _ in range(8):
        if ann.hero.pack.chained:
            await ann.does(ann.reply.suggestions[0].command)
    assert ann.hero.pack.chained is None


async def test_the_daily_and_game_night_follow_the_forges_work(ann):
    await Chat(ann.game, "opal").hosting().does("night schedule fri 8pm")
    await smith(ann, "dagger", "spear", knows={"katana"})
    assert "!daily" not in await ann.does("next")
    await ann.does("forge axe")
    await ann.does("next")
    assert [hint.command for hint in ann.reply.suggestions][-2:] == ["daily", "night"]
    assert ann.reply.suggestions[-1].lead.startswith("Game night is in ")


async def test_the_daily_is_hinted_at_until_the_days_hand_is_seen(ann, clock):
    await smith(ann, "ruby", knows={"katana"})
    assert "!daily" in await ann.does("next")
    assert "!daily" not in await ann.does("daily", "next")
    clock.now += timedelta(days=1)
    await ann.does("drop j")
    await change_hero(ann, torches=0)
    assert "!daily" in await ann.does("next")


async def test_an_ignored_daily_is_hinted_at_only_once_a_week(ann, clock):
    await smith(ann, "ruby", knows={"katana"})
    await ann.does("daily")
    hinted = []
    for day in range(1, 9):
        clock.now += timedelta(days=1)
        await ann.does("inv")
        await change_hero(ann, torches=0, deeds={Deed.EXPLORE: 37})
        hinted += [day] * ("!daily" in await ann.does("next"))
    assert hinted == [1, 2, 7]


async def test_a_fine_part_that_the_piece_does_not_take_after_is_named_in_full(ann):
    await smith(ann, "+3 scimitar", "mithril spear", "+3 knife")
    await ann.does("next")
    assert hints(ann)[0] == (
        "+3 knife and spear make a +3 mithril spetum ★★ (beats yours): !forge l k"
    )


async def test_a_hint_says_if_it_takes_the_weapon_in_hand(ann):
    await ann.does("inv", "drop b c d e f g")
    await grant(ann, "+5 long sword", "long sword")
    await change_hero(ann, deeds={Deed.EXPLORE: 30})
    await ann.does("wield +5 long sword", "wield auto", "next")
    assert "(new page, uses up your weapon)" in hints(ann)[0]
