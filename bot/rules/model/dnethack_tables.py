"""The shape of dNetHack's tables of Brand forms, latches, class bonuses and smithing."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

from bot.rules.core.dice import DiceSpec
from bot.rules.model.catalogue import Category, Kind
from bot.rules.model.house_rules import Skill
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


@dataclass(frozen=True, slots=True)
class Smithing:
    ingot: Kind
    bonus: Mapping[Skill, int]
    practice_needed: Mapping[Skill, int]
    most_armor: Mapping[Skill, int]
    """The greatest AC plus DR that each level can make. An Expert has no limit."""
    highest: Mapping[str, Skill]
    """The races and roles that are smiths in the real game, and how far each can advance."""
    gunsmith: str
    """The role that can make future technology."""
    old_guns: frozenset[str]
    """Any smith can make these, though the catalogue lists them as future technology."""
    not_of_metal: frozenset[str]
    """These can be made, though they are usually of something else."""
    too_advanced: frozenset[str]
    """A smith's dip does nothing for these."""
    never: Mapping[str, frozenset[str]]
    """The metal things that cannot be made, by the reason."""
    head_start: Mapping[str, int]
    """The practice that a hero of each race begins with."""
    advance_depth: Mapping[Skill, int]
    """How deep a hero must have been for an advance. The real game asks for experience instead."""
    iron_per_scrap: int
    weapon_practice: int
    """The practice in its own skill that a hero gains by making a weapon."""
    wished_ingots: int
    chapters: Mapping[str, tuple[str, ...]]

    def ban_on(self, kind: Kind) -> str | None:
        return next((reason for reason, names in self.never.items() if kind.name in names), None)

    def can_ever_make(self, kind: Kind) -> bool:
        return (
            kind.category in (Category.WEAPON, Category.ARMOR, Category.TOOL)
            and (kind.usual_material.metal or kind.name in self.not_of_metal)
            and not self.ban_on(kind)
            and bool(kind.weight)
        )
