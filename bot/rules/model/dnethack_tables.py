"""The shape of dNetHack's tables of Brand forms, latches and class bonuses."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

from bot.rules.core.dice import DiceSpec
from bot.rules.model.catalogue import Kind
from bot.rules.model.roles import CharacterType, Requirement


class Route(StrEnum):
    """A way for a Brand to come by its form."""

    GIFT = auto()
    WISH = auto()
    SHAPE = auto()


@dataclass(frozen=True, slots=True)
class BrandForm:
    open_to: Mapping[Route, tuple[Requirement, ...]]

    def allows(self, route: Route, calling: CharacterType) -> bool:
        return any(requirement.is_met_by(calling) for requirement in self.open_to[route])


@dataclass(frozen=True, slots=True)
class Latch:
    whole: Kind
    parts: tuple[Kind, ...]


class Foe(StrEnum):
    """What a dummy can stand in for."""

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
