"""Scores an entry with dips of its own, as the first two night rulesets do."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from bot.rules.core.dice import Dice, SeededDice, derive_key
from bot.rules.forge.dipping import DIP_TABLE, DipRow

MAX_DIPS = 10
DISASTERS = frozenset((DipRow.DEMON, DipRow.LAVA))
DISASTER_CHANCE = Fraction(sum(DIP_TABLE[row] for row in DISASTERS), sum(DIP_TABLE.values()))
REPAIR_CHANCE = Fraction(DIP_TABLE[DipRow.REPAIR], sum(DIP_TABLE.values()))


class DipStakes(NamedTuple):
    """Stakes are in percent of the entry's points."""

    gain: int
    """For each repair."""
    loss: int
    """For a disaster, which also takes back every gain. So each dip risks more than the last."""


STAKES = (
    DipStakes(4, 20),
    DipStakes(5, 20),
    DipStakes(6, 18),
    DipStakes(6, 15),
    DipStakes(6, 12),
    DipStakes(5, 8),
)


def roll_dips(dice: Dice, dips: int) -> list[DipRow]:
    rows: list[DipRow] = []
    while len(rows) < dips and not is_disaster(rows):
        rows.append(dice.pick(DIP_TABLE, "dip"))
    return rows


def is_disaster(rows: Sequence[DipRow]) -> bool:
    return bool(rows) and rows[-1] in DISASTERS


def percent_won(stakes: DipStakes, rows: Sequence[DipRow]) -> int:
    return -stakes.loss if is_disaster(rows) else stakes.gain * rows.count(DipRow.REPAIR)


def rows_rolled(seed: str, number: int, seat: int, dips: int) -> list[DipRow]:
    """Rolls a seat's dips. Its dice are fixed for the round, so entering again changes nothing."""
    return roll_dips(SeededDice(derive_key(seed, "dips", seat), number), dips)


def points_for(worth: int, best_worth: int, stakes: DipStakes, rows: list[DipRow]) -> int:
    """The best worth scores 100, and others in proportion, to the nearest point."""
    return (2 * worth * (100 + percent_won(stakes, rows)) + best_worth) // (2 * best_worth)
