"""The practice dummy, and the terms that its damage is told in."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from bot.rules.core.dice import Dice, DiceSpec
from bot.rules.model.dnethack_tables import Foe


class Size(StrEnum):
    SMALL = auto()
    LARGE = auto()


class Nature(StrEnum):
    PLAIN = auto()
    RESISTANT = auto()
    """To poison, and to whatever element strikes it."""
    VULNERABLE = auto()
    """To that element, and to any bane."""


@dataclass(frozen=True, slots=True)
class Dummy:
    size: Size = Size.SMALL
    nature: Nature = Nature.PLAIN
    foe: Foe | None = None

    def die_for(self, small_and_large: tuple[DiceSpec, DiceSpec]) -> DiceSpec:
        return small_and_large[self.size is Size.LARGE]

    @property
    def takes_element(self) -> int:
        """How many times over."""
        return {Nature.RESISTANT: 0, Nature.PLAIN: 1, Nature.VULNERABLE: 2}[self.nature]


class Part(NamedTuple):
    """One term of the damage."""

    source: str
    amount: int
    throw: DiceSpec | None = None


def rolled(dice: Dice, source: str, throw: DiceSpec) -> Part:
    return Part(source, dice.total(throw, "damage"), throw if throw.sides else None)


def total(parts: list[Part]) -> int:
    return sum(part.amount for part in parts)
