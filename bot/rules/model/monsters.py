"""Monsters, and the rows that say what a weapon's blow gains or loses against them."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from bot.rules.core.dice import DiceSpec
from bot.rules.model.items import Beatitude, Item


class MonsterTrait(StrEnum):
    UNDEAD = auto()
    DEMON = auto()
    ANGEL = auto()
    AASIMAR = auto()
    WOODEN = auto()
    PLANT = auto()
    SKELETAL = auto()
    THICK_SKINNED = "thick-skinned"
    INCORPOREAL = auto()


@dataclass(frozen=True, slots=True)
class Monster:
    name: str
    ac: int = 10
    """Its armor class without equipment, at its usual level."""
    large: bool = False
    hates: tuple[str, ...] = ()
    """The names of the materials that hurt it."""
    traits: tuple[MonsterTrait, ...] = ()
    symbol: str | None = None
    """It is set only for a were-creature, whose two forms share a name."""
    random: bool = False
    """Each game generates this monster anew, so its figures mean nothing."""

    # The rest is known only for answers about a real game. It follows from the name.
    level: int = field(default=10, compare=False)
    size: str = field(default="medium", compare=False)
    mr: int = field(default=0, compare=False)
    """Its percentage to resist magic."""
    resists: tuple[str, ...] = field(default=(), compare=False)
    weak_to: tuple[str, ...] = field(default=(), compare=False)
    tags: tuple[str, ...] = field(default=(), compare=False)
    """Its alignment, and whatever else a row of `attacks.toml` may pick it by."""


SMALL_FOE = Monster("small monster")
LARGE_FOE = Monster("large monster", large=True, size="large")


@dataclass(frozen=True, slots=True)
class Modifier:
    """A bonus or penalty to damage, for a weapon that meets every condition that the row states."""

    damage: tuple[DiceSpec, ...]
    """One of these, each as likely as the next."""
    penalty: bool = False
    cause: str | None = None
    """The modifier's name in a reply. By default it is the weapon's material."""
    materials: tuple[str, ...] = ()
    damage_types: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    but_not: tuple[str, ...] = ()
    """The names of the kinds that are excepted."""
    beatitude: Beatitude | None = None
    against: tuple[MonsterTrait, ...] = ()

    def suits(self, weapon: Item) -> bool:
        kind = weapon.kind
        return (
            (not self.materials or weapon.material.name in self.materials)
            and (not self.damage_types or any(t in self.damage_types for t in kind.damage_types))
            and (not self.skills or kind.skill in self.skills)
            and kind.name not in self.but_not
            and self.beatitude in (None, weapon.beatitude)
        )


@dataclass(frozen=True, slots=True)
class BlowRules:
    by_material: tuple[Modifier, ...]
    by_foe: tuple[Modifier, ...]
    hated: dict[str, tuple[DiceSpec, ...]]
    """What each material adds against a monster that hates it: one of these dice."""
    soft: frozenset[str]
    """The materials that do nothing to thick skin."""
    ghost_materials: tuple[str, ...]
    ghost_enchantment: int
    ghost_artifacts: tuple[str, ...]
    """An incorporeal monster feels only these materials, this enchantment or these artifacts."""
