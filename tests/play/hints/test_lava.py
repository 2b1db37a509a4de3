from dataclasses import replace

import pytest

from bot.play.hints.advice import advice
from bot.play.hints.lava import blessing_a_piece, blessing_first, daring_drink, ritual
from bot.rules.forge.combining import recipe_for
from bot.rules.forge.forging import forge
from bot.rules.making.pieces import piece_of
from bot.rules.making.routes import Held, Route
from bot.rules.model.catalogue import Kind
from bot.rules.model.hero import Deed
from bot.rules.model.items import Item
from bot.rules.model.known_map import DungeonFeature
from tests.rules.dungeon.test_features import near
from tests.rules.workbench import play, smith
from tests.support.granting import change_hero, grant


def veteran(*items, **settings):
    hero = smith(*items, sandbox=False, **settings)
    return replace(hero, deeds={Deed.EXPLORE: 30}, torches=0)


def said(hints):
    return [hint.text("!") for hint in hints]


async def test_a_potion_leads_to_three_drinks_for_luck(ann):
    await ann.does("forge b c", "forge d h")
    await grant(ann, "potion of polymorph")
    await ann.does("next")
    leads = []
    while (hint := ann.reply.suggestions[0]).command.startswith("quaff"):
        leads.append(hint.lead)
        await ann.does(hint.command)
    assert leads == [
        "Turn fiery, to drink lava for Luck:",
        "Drink for Luck (85%; 10% a fight, 5% a flood that burns things):",
        *["Again, for Luck:"] * 2,
    ]


@pytest.mark.parametrize("settings", [{"unchanging": "on"}, {"forge": "off"}, {"luck": 13}])
def test_no_potion_is_drunk_for_nothing(settings):
    assert said(ritual(veteran("potion of polymorph", **settings))) == []


def test_a_drink_that_may_kill_is_only_an_aside():
    hero = veteran()
    hero = hero.in_form(hero.variant.forms["fire vortex"], drinks=3)
    assert said(ritual(hero)) == []
    assert said(daring_drink(hero)) == ["Lava pays in this form (5% death): !quaff"]


@pytest.mark.parametrize(
    ("part", "settings", "stakes"),
    [
        ("+3 short sword", {}, ["(57%; 32% harm, 2% death): !dip d 20"]),
        ("+3 short sword", {"fire_resistance": "on"}, ["(93%; 5% harm): !dip d 50"]),
        ("+3 short sword", {"hp": 19}, []),
        ("+3 short sword", {"luck": 5}, []),
        ("blessed +3 short sword", {}, []),
        ("+2 short sword", {}, []),
    ],
)
def test_a_starred_piece_is_blessed_if_the_risk_is_small(part, settings, stakes):
    hero = play(veteran("short sword", part, **{"luck": 6} | settings), forge, "b", "c").hero
    assert said(blessing_a_piece(hero, least=2)) == [
        f"Bless the long sword, for ★★ {s}" for s in stakes
    ]


MEND = "Mend the short sword first, for a star (89%; 11% harm, 1% death): !dip d 20"


def test_mending_comes_first_for_a_piece_of_four_stars():
    part = "blessed rusty +3 short sword of fire"
    hero = veteran("+5 two-handed sword", "blessed mithril short sword", part)
    mend, as_it_is = said(advice(hero))
    assert mend == MEND
    assert as_it_is.startswith("Or as it is, ")


@pytest.mark.parametrize(
    ("part", "settings", "hints"),
    [
        ("blessed rusty +3 short sword", {}, [MEND]),
        ("rusty +3 short sword", {}, []),
        ("blessed rusty +3 short sword", {"luck": -1}, []),
        ("blessed rusty +3 short sword", {"hp": 10}, []),
    ],
)
def test_a_part_is_mended_for_a_second_star_unless_that_is_rash(part, settings, hints):
    hero = veteran("+5 two-handed sword", "short sword", part, **settings)
    assert [hint for hint in said(advice(hero)) if "!dip" in hint] == hints


@pytest.mark.parametrize(("variant", "dips"), [("evilhack", ["dip a 20"]), ("hackem", [])])
def test_the_hammer_is_worth_blessing_in_a_game_with_quality(variant, dips):
    parts = ("short sword", "blessed +3 short sword of fire")
    hints = advice(veteran("+5 two-handed sword", *parts, luck=6, variant=variant))
    assert [hint.command for hint in hints[1:] if hint.command.startswith("dip")] == dips


async def test_the_advice_goes_on_after_a_batch_but_not_after_one_dip(ann):
    await ann.does("forge b c", "forge d h", "explore", "dip a")
    assert ann.reply.suggestions == ()
    await ann.does("dip a 2")
    assert ann.reply.suggestions


@pytest.mark.parametrize(
    ("cure", "command"), [("scroll of remove curse", "use b"), ("holy water", "use b on a")]
)
def test_a_cursed_hammer_gets_its_cure(cure, command):
    assert [hint.command for hint in advice(veteran(cure, hammer="cursed"))] == [command]
    assert advice(veteran(cure)) == ()


def test_an_artifact_is_called_by_its_name():
    hero = veteran("+2 Sting", "potion of polymorph", luck=6)
    assert said(ritual(hero)) == ["Turn fiery, to drink lava for +1 on Sting: !quaff c"]


@pytest.mark.parametrize(
    ("parts", "rust", "leads"),
    [
        (("Fire Brand", "Frost Brand"), 0, ["Or first bless Frost Brand"]),
        (("spear", "+3 mithril scimitar of fire"), 0, ["Or first bless the hammer"]),
        (("spear", "+3 mithril scimitar of fire"), 1, []),  # The dips would stop at the mending.
    ],
)
def test_a_blessing_is_hinted_at_only_with_fair_odds(parts, rust, leads):
    hero = veteran(*parts, luck=6)
    hero = replace(hero, pack=hero.pack.put("a", replace(hero.pack["a"], erosion=(rust, 0))))
    first, second = (Held(letter, hero.pack[letter]) for letter in "bc")
    recipe = recipe_for(hero.variant, first.item, second.item)
    route = Route(recipe, first, second, Item.plain(recipe.result))
    hints = blessing_first(hero, route, piece_of(hero, route))
    assert [hint.lead.split(",")[0] for hint in hints] == leads


async def test_the_last_drink_leads_to_a_blessing_while_the_form_lasts(ann):
    await ann.does("forge f g", "drop b c d e")
    await grant(ann, "potion of polymorph", "mithril short sword", "short sword")
    await ann.does("forge long sword confirm")
    await change_hero(ann, luck=6)
    await ann.does("next")
    while (hint := ann.reply.suggestions[0]).command.startswith("quaff"):
        await ann.does(hint.command)
    assert hint.lead.startswith("Bless the long sword, for ★★")
    assert hint.lead.endswith("(93%; 5% harm):")


@pytest.mark.parametrize(("deepest", "commands"), [(14, []), (15, ["offer d"])])
def test_an_altar_is_hinted_at_from_the_depth_where_artifacts_lie(deepest, commands):
    hero = near(DungeonFeature.ALTAR, veteran("+5 katana", "+5 tsurugi", "guisarme"))
    known = {thing.name for thing in hero.variant.cookbook.results if isinstance(thing, Kind)}
    hero = replace(hero, deepest=deepest, discoveries=frozenset(known))
    assert [hint.command for hint in advice(hero)] == commands


async def test_a_drink_that_was_passed_over_gives_way_until_the_next_search(ann):
    await ann.does("forge b c", "forge d h")
    await grant(ann, "potion of polymorph", "2 maces", "2 daggers")
    await ann.does("next")
    assert [hint.command.split()[0] for hint in ann.reply.suggestions[:2]] == ["quaff", "forge"]
    assert "Turn fiery" not in await ann.does(ann.reply.suggestions[1].command)
    assert "Turn fiery" in await ann.does("explore")
