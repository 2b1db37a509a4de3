from collections import Counter
from fractions import Fraction

import pytest

from bot.rules.core.dice import Dice, DiceSpec, SeededDice, derive_key
from bot.rules.core.odds import distribution
from bot.rules.forge.dipping import DIP_TABLE


class Loaded(Dice):
    def __init__(self, face):
        self.face = face

    def roll(self, sides, purpose):  # noqa: ARG002
        return self.face


def test_each_row_takes_up_its_faces_of_the_die_in_order():
    rows = [Loaded(face).pick(DIP_TABLE, "dip") for face in range(1, 31)]
    assert rows == [row for row, faces in DIP_TABLE.items() for _ in range(faces)]


def test_a_chance_succeeds_on_the_lowest_faces():
    results = [Loaded(face).chance(Fraction(2, 5), "") for face in range(1, 6)]
    assert results == [True, True, False, False, False]


def test_a_seed_gives_the_same_rolls_in_every_release():
    dice = SeededDice(derive_key("seed", "home", "console:ann", 0, "evilhack", False), 1)
    assert [dice.roll(30, "dip") for _ in range(6)] == [20, 11, 3, 15, 19, 13]


def test_seeded_rolls_are_even():
    faces = Counter(SeededDice(b"key", action).roll(30, "dip") for action in range(30_000))
    chi_square = sum((count - 1000) ** 2 / 1000 for count in faces.values())
    assert set(faces) == set(range(1, 31))
    assert chi_square < 58.3  # 29 degrees of freedom, p = 0.001


def test_the_parts_of_a_key_do_not_run_together():
    assert derive_key("s", "ab", "c") != derive_key("s", "a", "bc") != derive_key("t", "a", "bc")


@pytest.mark.parametrize(
    ("notation", "throw"),
    [("3d8", DiceSpec((8, 8, 8))), ("1d8+1d4", DiceSpec((8, 4))), ("1d6-1", DiceSpec((6,), -1))],
)
def test_notation(notation, throw):
    assert DiceSpec.parse(notation) == throw


def test_enumeration_follows_rolls_that_depend_on_earlier_ones():
    odds = distribution(lambda dice: dice.roll(dice.roll(2, ""), ""))
    assert odds == {1: Fraction(3, 4), 2: Fraction(1, 4)}
