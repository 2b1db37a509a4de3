"""The types for the `[magic]` tables of `data/`, which explain them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from bot.rules.model.catalogue import Category, Kind
from bot.rules.model.effects import Effect


@dataclass(frozen=True, slots=True)
class Curios:
    chance: Fraction = Fraction(0)
    classes: Mapping[Category, int] = field(default_factory=dict)
    least_frequency: int = 1
    never: frozenset[Kind] = frozenset()
    hellish: tuple[Kind, ...] = ()
    hellish_from_depth: int = 0
    hellish_chance: Fraction = Fraction(0)
    most_kept: int = 0


@dataclass(frozen=True, slots=True)
class Magic:
    effects: Mapping[str, Effect]
    """By the name of the kind or the ward."""
    wards: tuple[str, ...] = ()
    curios: Curios = Curios()
    conversions: Mapping[Kind, Kind] = field(default_factory=dict)
    energy: int = 0
    energy_per_level: int = 0
    energy_per_spell_level: int = 0
    minutes_per_energy: int = 1
