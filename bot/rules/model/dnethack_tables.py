"""The shape of dNetHack's tables of Brand forms, latches and class bonuses."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

from bot.rules.core.dice import DiceSpec
from bot.rules.model.catalogue import Kind
from bot.rules.model.roles import CharacterType, Requirement


class BrandSource(StrEnum):
    """A way for a Brand to come by its form."""

    GIFT = auto()
    WISH = auto()
    SHAPE = auto()


@dataclass(frozen=True, slots=True)
class BrandForm:
    open_to: Mapping[BrandSource, tuple[Requirement, ...]]

    def allows(self, route: BrandSource, calling: CharacterType) -> bool:
        return any(requirement.is_met_by(calling) for requirement in self.open_to[route])


@dataclass(frozen=True, slots=True)
class Latch:
    whole: Kind
    parts: tuple[Kind, ...]


class Foe(StrEnum):
    """A group of monsters that a class of weapon has a bonus against."""

    KEBABABLE = auto()
    SWIMMING = auto()
    SNAKE = auto()
    PLANT = auto()
    WOODEN = auto()
    XORN = auto()


@dataclass(frozen=True, slots=True)
class ClassBonus:
    skill: str
    foes: tuple[Foe, ...]
    to_hit: int = 0
    damage: DiceSpec | None = None
    doubles: bool = False
