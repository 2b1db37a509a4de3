"""How a real game's forging departs from the pages. Every default is the pages' rule."""

from dataclasses import dataclass
from fractions import Fraction

from bot.rules.model.catalogue import Artifact, Category, Kind, Property
from bot.rules.model.items import Item


@dataclass(frozen=True, slots=True)
class Indestructibles:
    """What blows a forge up, whatever it is paired with."""

    kinds: frozenset[Kind] = frozenset()
    artifacts: frozenset[Artifact] = frozenset()
    properties: frozenset[Property] = frozenset()

    def __contains__(self, item: Item) -> bool:
        return (
            item.kind in self.kinds
            or item.artifact in self.artifacts
            or item.object_property in self.properties
        )


@dataclass(frozen=True, slots=True)
class StrayQuality:
    chance: Fraction
    never_on: frozenset[Kind]


@dataclass(frozen=True, slots=True)
class StrayProperty:
    chance: Fraction
    among: tuple[Property, ...]
    on_kinds: frozenset[Kind] = frozenset()
    on_category: Category | None = None
    needs_one_in_parts: bool = False
    on_weapons_per_level: Fraction = Fraction(0)
    """It grows with depth, which a forecast does not know, and so is only mentioned."""


@dataclass(frozen=True, slots=True)
class ForgingRules:
    """The real games generate the result as they would a find, and then overwrite most of it.

    A stray trait is one that was generated and is not overwritten.
    """

    parts_must_be_free: bool = False
    """Neither wielded nor quivered, and from two separate stacks."""
    picked_first: frozenset[Kind] = frozenset()
    """If any are named, only a pair that starts with one is excused from being metal."""
    enchantment_keeps_to_class: bool = False
    """Only a part of the result's class passes it on. With none, armor keeps a stray one."""
    barding_inherits_property: bool = True
    judges_gear_alone: bool = False
    """Quality goes by the parts that are gear, on whatever they make, even if one is superior."""
    indestructible: Indestructibles = Indestructibles()
    stray_quality: StrayQuality | None = None
    stray_property: StrayProperty | None = None
