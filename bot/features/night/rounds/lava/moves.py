"""What a seat chose in a round, which with the seed is all that its score depends on."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Move:
    work: str = ""
    """The entry, written as `(a+b)+c`. A seat without one has no part in the lava."""
    stays: int = 0
    """The last beat that the player dips in. They are in every beat up to it, and then bank."""
    quaffs: bool = False
    """The drink follows the round's last beat, whether or not the player is still dipping."""


def trails(seat: int, totals: Mapping[int, int]) -> bool:
    """Tells whether a seat is behind, by the rounds that have closed. Only then may it quaff."""
    return totals.get(seat, 0) < max(totals.values(), default=0)
