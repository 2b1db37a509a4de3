"""The figures behind an answer to a real player, for scripts that would not parse its words."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction


class Answer:
    """Unlike an event, it tells of nothing that happened to a hero."""


@dataclass(frozen=True, slots=True)
class StockTaken(Answer):
    makes: tuple[str, ...]
    unread: int


@dataclass(frozen=True, slots=True)
class ItemMeasured(Answer):
    name: str
    weight: int | None
    cost: int | None
    armor: int | None
    damage: tuple[tuple[int, int, Fraction], ...]
    """The least, most and mean against a small and then a large monster, where that is known."""


@dataclass(frozen=True, slots=True)
class DamageCounted(Answer):
    monster: str
    least: int
    most: int
    mean: Fraction


@dataclass(frozen=True, slots=True)
class ForgingForecast(Answer):
    ruleset: str
    chances: Mapping[str, Mapping[str, Fraction]]
    """For each trait of the result, the chance of each value."""


@dataclass(frozen=True, slots=True)
class DipForecast(Answer):
    ruleset: str
    repaired: Fraction
    blessed: Fraction
    lost: Fraction
    """Of a stack, one item or more."""
    hurt: Fraction
    exploded: Fraction
