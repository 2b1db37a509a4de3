from fractions import Fraction as F  # noqa: N817

import pytest

from bot.rules.character.equipment import Worn
from bot.rules.forge import combining, forging
from bot.rules.forge.forging import Forged, forge
from bot.rules.forge.site import ForgeLost, NoForge
from bot.text.render.item_names import item_name
from tests.rules.workbench import event, happened, odds, play, smith


def made(turn):
    return event(turn, Forged).item


def pack_of(turn):
    return [item_name(item) for _, item in turn.pack][1:]


@pytest.mark.parametrize(
    ("first", "second", "result"),
    [
        ("mithril scimitar", "steel spear", "steel trident"),
        ("steel spear", "mithril scimitar", "mithril trident"),
        ("2 mithril arrows", "copper spear", "mithril dwarvish spear"),
        ("long sword", "long sword", "iron katana"),
        ("plate mail", "saddle", "leather barding"),
        ("blessed dagger", "cursed spear", "cursed axe"),
        ("cursed dagger", "spear", "axe"),
        ("+3 dagger", "-1 spear", "+3 axe"),
        ("+4 dagger", "-2 helmet", "-2 iron small shield"),
        ("+2 war hammer", "+1 knife", "+2 dented pot"),
        ("saddle", "+5 plate mail", "barding"),
        ("+4 pick-axe", "+1 dwarvish short sword", "+1 dwarvish mattock"),
        ("dagger of fire", "spear", "axe of fire"),
        ("dagger of fire", "spear of frost", "axe of frost"),
        ("dagger of fire", "helmet", "iron small shield of fire resistance"),
        ("very rusty dagger", "corroded spear", "axe"),
        ("rustproof dagger", "spear", "axe"),
        ("+2 Sting", "blessed +1 Orcrist", "blessed +2 Glamdring"),
        ("rusty Cleaver", "Mjollnir", "rustproof Tempest"),
        ("+4 Angelslayer", "Hand of Vecna", "+4 Sword of Annihilation"),
        ("+1 Dragonbane", "+5 Grayswandir", "+1 Gauntlets of Purity"),
        ("+7 Sword of Annihilation", "+2 Ashmar", "+2 Armor of Retribution"),
    ],
)
def test_what_the_result_inherits(first, second, result):
    assert odds(smith(first, second), forge, "b", "c", of=lambda t: tuple(pack_of(t))) == {
        (result,): 1
    }


@pytest.mark.parametrize(
    ("hammer", "first", "second", "expected"),
    [
        ("blessed", "inferior +5", "exceptional +5", {"+5 inferior": 1}),
        ("blessed", "exceptional +1", "exceptional", {"+1 exceptional": 1}),
        ("blessed", "superior", "exceptional", {"exceptional": F(1, 10), "superior": F(9, 10)}),
        (
            "blessed",
            "superior +5",
            "superior +5",
            {"+5 exceptional": F(1, 10), "+5 superior": F(9, 10)},
        ),
        ("blessed", "+5", "+6", {"exceptional": 1}),
        ("blessed", "+3", "+5", {"superior": 1}),
        ("blessed", "", "", {"exceptional": F(1, 100), "superior": F(9, 100), "": F(9, 10)}),
        (
            "blessed",
            "+5 superior",
            "+5",
            {"+5 exceptional": F(1, 100), "+5 superior": F(9, 100), "+5": F(9, 10)},
        ),
        (
            "blessed",
            "-1",
            "-1",
            {"-1 exceptional": F(1, 100), "-1 superior": F(9, 100), "-1": F(9, 10)},
        ),
        ("uncursed", "inferior", "", {"inferior": 1}),
        ("uncursed", "-1", "-3", {"-1 inferior": 1}),
        ("uncursed", "-1", "", {"": 1}),
        ("uncursed", "exceptional +5", "exceptional +5", {"+5": 1}),
        ("cursed", "", "superior", {"inferior": F(4, 5), "": F(1, 5)}),
        ("cursed", "-1", "-1", {"-1 inferior": 1}),
    ],
)
def test_the_quality_tables(hammer, first, second, expected):
    hero = smith(f"{first} dagger", f"{second} spear", hammer=hammer)
    results = odds(
        hero, forge, "b", "c", of=lambda t: item_name(made(t)).removesuffix("axe").strip()
    )
    assert results == expected


@pytest.mark.parametrize(
    ("hero", "result"),
    [
        (smith("-1 dagger", "-1 spear", variant="hackem", hammer="cursed"), "-1 axe"),
        (smith("Sting", "Orcrist", hammer="cursed"), "Glamdring"),
        (smith("rustproof dagger", "spear", variant="hackem"), "rustproof axe"),
        (smith("dagger", "spear", variant="hackem", stunned="on", strength=3), "axe"),
        (smith("dagger", "spear", charges=0, strength=4, blind="on"), "axe"),
        (smith("dagger", "spear", wielded="b"), "axe"),
    ],
)
def test_what_makes_no_difference(hero, result):
    assert odds(hero, forge, "b", "c", of=lambda turn: item_name(made(turn))) == {result: 1}


def test_hackem_rolls_a_material_when_neither_is_legal():
    hero = smith("scimitar", "long sword", variant="hackem")
    results = odds(hero, forge, "b", "c", of=lambda turn: made(turn).material.name)
    assert {name: chance * 100 for name, chance in results.items()} == {
        "silver": 70, "gold": 15, "mithril": 5, "steel": 4, "copper": 4, "platinum": 2,
    }  # fmt: skip


def test_a_batch_joins_a_stack_like_it():
    hero = smith("2 darts", "dagger", "10 shuriken")
    assert odds(hero, forge, "b", "c", of=lambda turn: tuple(pack_of(turn))) == {
        ("13 shuriken",): F(3, 4),
        ("14 shuriken",): F(1, 4),
    }


@pytest.mark.parametrize("order", ["bc", "cb"])
def test_the_rest_of_a_stack_stays(order):
    assert pack_of(play(smith("5 arrows", "dagger"), forge, *order)) == ["3 arrows", "spear"]


def test_two_may_come_from_one_stack():
    turn = play(smith("3 dark elven daggers", lit="off"), forge, "b", "b")
    assert pack_of(turn) == ["dark elven dagger", "dark elven mace"]


@pytest.mark.parametrize(
    ("hero", "cools"),
    [
        (smith("dagger", "spear"), 0),
        (smith("dagger of fire", "spear"), F(1, 6)),
        (smith("Sting", "Orcrist"), 1),
        (smith("Key of Law", "Key of Chaos", variant="hackem"), 1),
    ],
)
def test_cooling(hero, cools):
    results = odds(hero, forge, "b", "c", of=lambda t: (happened(ForgeLost)(t), t.hero.atlas.forge))
    assert results.get((True, None), 0) == cools
    assert results.get((False, hero.atlas.forge), 0) == 1 - cools


def test_only_an_artifact_spends_a_charge():
    hero = smith("Sting", "Orcrist", "dagger", "spear")
    assert play(hero, forge, "d", "e").pack["a"].charges == 5
    turn = play(hero, forge, "b", "c")
    assert turn.pack["a"].charges == 4


def test_a_second_hammer_frees_the_first():
    turn = play(smith("heavy war hammer", "knife", variant="hackem", wielded="a"), forge, "a", "c")
    assert (made(turn).kind.name, "b" in turn.pack) == ("dented pot", True)


@pytest.mark.parametrize(
    ("hero", "pair", "refusal"),
    [
        (smith("dagger", "spear", forge="off"), "bc", NoForge),
        (smith("dagger", "spear", stunned="on"), "bc", forging.Unsteady),
        (smith("dagger", "spear", confused="on"), "bc", forging.Unsteady),
        (smith("dagger", "spear", strength=3), "bc", forging.TooWeak),
        (smith("dagger", "katana"), "bc", combining.NoRecipe),
        (smith("Sting", "2 mithril elven arrows"), "bc", combining.NoRecipe),
        (smith("Sting", "Mjollnir"), "bc", combining.NoRecipe),
        (smith("club", "dagger"), "bc", combining.NotForgeable),
        (smith("dagger", "glass spear"), "bc", combining.NotForgeable),
        (smith("arrow", "dagger"), "bc", combining.TooFew),
        (smith("long sword"), "bb", combining.TooFew),
        (smith("dark elven dagger", lit="off"), "bb", combining.TooFew),
        (smith("2 copper arrows", "copper spear"), "bc", combining.NoLegalMaterial),
        (smith("helmet", "dagger", worn="b"), "bc", Worn),
        (smith("knife", variant="hackem"), "ab", forging.HammerInUse),
        (smith("2 dark elven daggers"), "bb", forging.NeedsDarkness),
        (smith("Sting", "Orcrist", charges=0), "bc", forging.NoCharges),
    ],
)
def test_refusals(hero, pair, refusal):
    with pytest.raises(refusal):
        play(hero, forge, *pair)


def test_a_full_pack_can_forge_what_frees_a_letter():
    assert "spear" in pack_of(play(smith("2 arrows", "5 daggers", *["axe"] * 49), forge, "b", "c"))
