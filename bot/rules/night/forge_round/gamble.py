"""The dips that an entry may add. Only the row of the dip table counts, whatever the piece."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from bot.rules.core.dice import Dice
from bot.rules.forge.dipping import DIP_TABLE, DipRow

MAX_DIPS = 10
DISASTERS = frozenset((DipRow.DEMON, DipRow.LAVA))
DISASTER_CHANCE = Fraction(sum(DIP_TABLE[row] for row in DISASTERS), sum(DIP_TABLE.values()))
REPAIR_CHANCE = Fraction(DIP_TABLE[DipRow.REPAIR], sum(DIP_TABLE.values()))


class Stakes(NamedTuple):
    """In percent of the entry's points."""

    gain: int
    """For each repair."""
    loss: int
    """For a disaster, which also takes back every gain. So each dip risks more than the last."""


STAKES = (Stakes(4, 20), Stakes(5, 20), Stakes(6, 18), Stakes(6, 15), Stakes(6, 12), Stakes(5, 8))


def roll_dips(dice: Dice, dips: int) -> list[DipRow]:
    rows: list[DipRow] = []
    while len(rows) < dips and not is_disaster(rows):
        rows.append(dice.pick(DIP_TABLE, "dip"))
    return rows


def is_disaster(rows: Sequence[DipRow]) -> bool:
    return bool(rows) and rows[-1] in DISASTERS


def percent_won(stakes: Stakes, rows: Sequence[DipRow]) -> int:
    return -stakes.loss if is_disaster(rows) else stakes.gain * rows.count(DipRow.REPAIR)


def expected_percent(stakes: Stakes, dips: int) -> Fraction:
    safe = 1 - DISASTER_CHANCE
    repairs_if_safe = dips * REPAIR_CHANCE / safe
    return safe**dips * repairs_if_safe * stakes.gain - (1 - safe**dips) * stakes.loss


def best_dips(stakes: Stakes) -> int:
    return max(range(MAX_DIPS + 1), key=lambda dips: expected_percent(stakes, dips))
