from fractions import Fraction as F  # noqa: N817

import pytest

from bot.rules.combat.striking import Dummy, DummySize, Nature, Struck, strike
from tests.rules.workbench import event, odds, smith

STEEL = F(4, 3)  # what it adds to an edge, on average


def blows(weapon, size="small", nature="plain", skill="basic", of="damage"):
    hero, dummy = smith(weapon, wielded="b", skill=skill), Dummy(DummySize(size), Nature(nature))
    return odds(hero, strike, dummy, of=lambda turn: getattr(event(turn, Struck).blows[0], of))


@pytest.mark.parametrize(
    ("weapon", "target", "lowest", "highest", "mean"),
    [
        ("long sword", "small plain", 1, 8, F(9, 2)),
        ("tsurugi", "large plain", 4, 22, F(23, 2) + STEEL),
        ("rusty +3 exceptional long sword", "large plain", 5, 16, F(21, 2)),
        ("-7 inferior dagger", "small plain", 1, 1, 1),
        ("dagger of fire", "small plain", 2, 10, 6),
        ("dagger of fire", "small resistant", 1, 4, F(5, 2)),
        ("+1 Fire Brand", "small plain", 6, 18, 9 + 2 * STEEL),
        ("+1 Fire Brand", "small resistant", 3, 9, F(9, 2) + STEEL),
        ("+1 Fire Brand", "small vulnerable", 9, 27, F(27, 2) + 3 * STEEL),
        ("Mjollnir", "small plain", 3, 33, 18),
        ("Grayswandir", "small resistant", 2, 16, 9),
        ("Sting", "small plain", 3, 7, 5),
        ("Sting", "small vulnerable", 6, 14, 10),
        ("helmet", "small plain", 1, 2, F(3, 2)),
    ],
)
def test_damage(weapon, target, lowest, highest, mean):
    damage = blows(weapon, *target.split())
    assert (min(damage), max(damage)) == (lowest, highest)
    assert sum(amount * chance for amount, chance in damage.items()) == mean


def test_to_hit():
    assert blows("+2 exceptional dagger", skill="expert", of="to_hit") == {2 + 2 + 1 + 3: 1}
    assert blows("axe", skill="unskilled", of="to_hit") == {0: 1}
    assert blows("Cleaver", of="to_hit") == {2: 1}


def test_each_part_of_a_blow_but_the_weapons_own_dice_names_its_source():
    parts = blows("rusty +3 iron long sword", of="parts")
    assert {tuple(part.source for part in each) for each in parts} == {
        ("", "enchantment", "erosion")
    }
