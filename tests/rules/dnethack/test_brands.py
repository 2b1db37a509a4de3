from dataclasses import replace
from fractions import Fraction as F  # noqa: N817

import pytest

from bot.rules.core.dice import SeededDice
from bot.rules.core.odds import distribution
from bot.rules.dnethack.brands import gifted_brand, perhaps_a_brand
from bot.rules.dnethack.reshaping import NoOtherForm, offer_forms
from bot.rules.dungeon.exploring import explore
from bot.rules.inventory.stowing import Found
from bot.rules.inventory.wishing import wish
from bot.rules.model.catalogue import Trait
from bot.store.documents import dump_hero, load_hero
from tests.rules.workbench import dnethack, event, item, play


def wished(text, **settings):
    return play(dnethack(**settings), wish, item(text, "dnethack"), 1).hero


def chance_of_a_brand(hero, name):
    found = item(name, "dnethack")
    return 1 - distribution(lambda dice: perhaps_a_brand(hero, found, dice))[found]


@pytest.mark.parametrize(
    ("name", "each"),
    [
        ("dagger", F(1, 240)),
        ("long sword", F(1, 180)),
        ("spear", F(1, 160)),
        ("halberd", F(1, 150)),
        ("elven scimitar", F(1, 180) / 4),
        ("ring of nothing", 0),
        ("odachi", 0),
        ("helmet", 0),
    ],
)
def test_a_random_find_may_be_either_brand(name, each):
    hero = dnethack(role="Kensei", race="elf")
    assert chance_of_a_brand(hero, name) == 1 - (1 - each) ** 2


def test_the_twin_comes_only_in_the_first_brands_form():
    hero = wished("axe named Fire Brand")
    assert (chance_of_a_brand(hero, "axe"), chance_of_a_brand(hero, "spear")) == (F(1, 20), 0)
    twin = item("axe named Frost Brand", "dnethack")
    assert distribution(lambda dice: gifted_brand(hero, dice)) == {twin: 1}
    assert gifted_brand(play(hero, wish, twin, 1).hero, SeededDice(b"", 1)) is None


def test_loot_is_only_what_generates_at_random():
    hero = replace(dnethack(depth=39), sandbox=False)
    turns = (play(hero, explore, dice=SeededDice(b"test", number)) for number in range(1500))
    found = [thing for turn in turns for _, thing in event(turn, Found).taken]
    gear = {thing.kind for thing in found if thing.kind.is_gear}
    assert all(Trait.RANDOM in kind.traits and Trait.FUTURE not in kind.traits for kind in gear)
    assert not {"tsurugi", "athame", "crystal helm", "pistol"} & {kind.name for kind in gear}
    assert len(gear) > 120
    assert {"Fire Brand", "Frost Brand"} <= {thing.thing.name for thing in found}


def test_a_brand_with_no_other_form_stays_and_says_why():
    with pytest.raises(NoOtherForm):
        play(dnethack("smithing hammer named Fire Brand"), offer_forms, "b")


def test_a_dnethack_hero_is_stored_whole():
    hero = wished("+2 odachi named Frost Brand", role="Samurai", insight=7)
    for text in ("poisoned 4-headed viperwhip", "solar moon axe"):
        hero = play(hero, wish, item(text, "dnethack"), 1).hero
    assert load_hero(hero.variant, dump_hero(hero)) == hero
