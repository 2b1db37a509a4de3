"""The figures behind an answer to a real player, for scripts that would not parse its words."""

from dataclasses import dataclass
from fractions import Fraction


class Answer:
    """Unlike an event, it tells of nothing that happened to a hero."""


@dataclass(frozen=True, slots=True)
class StockTaken(Answer):
    makes: tuple[str, ...]
    unread: int


@dataclass(frozen=True, slots=True)
class DamageCounted(Answer):
    monster: str
    least: int
    most: int
    mean: Fraction
