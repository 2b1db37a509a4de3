"""The rules of forging in which games differ, and EvilHack's tables of quality."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from bot.rules.model.catalogue import Artifact, Category, Kind, Property
from bot.rules.model.items import Beatitude, Item, Quality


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
            or not self.properties.isdisjoint(item.properties)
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
    """This chance grows with depth, which a forecast does not know, so it is only mentioned."""


@dataclass(frozen=True, slots=True)
class ForgingRules:
    """How a real game's forging departs from the wiki's. Every default is the wiki's rule.

    The real games generate the result like a random find, and then overwrite most of it. A stray
    trait is one that was generated and is not overwritten.
    """

    parts_must_be_free: bool = False
    """The parts must be two separate stacks, neither wielded nor quivered."""
    picked_first: frozenset[Kind] = frozenset()
    """If any are named, only a pair that starts with one of them need not be metal."""
    enchantment_keeps_to_class: bool = False
    """Only a part of the result's class passes it on. With none, armor's enchantment is stray."""
    barding_inherits_property: bool = True
    judges_gear_alone: bool = False
    """Only the parts that are gear decide quality, which any result can then have."""
    indestructible: Indestructibles = Indestructibles()
    stray_quality: StrayQuality | None = None
    stray_property: StrayProperty | None = None


QUALITY_BONUS = {Quality.INFERIOR: -2, Quality.SUPERIOR: 1, Quality.EXCEPTIONAL: 2}
"""What a quality adds to damage or to armor."""
BOUGHT_WITH_ENCHANTMENT = {Quality.EXCEPTIONAL: 5, Quality.SUPERIOR: 3}
"""The enchantment that both parts need for a blessed hammer to trade it for the quality."""
RANDOM_QUALITIES = {Quality.SUPERIOR: 14, Quality.EXCEPTIONAL: 1, Quality.INFERIOR: 1}
"""The odds among generated objects that have a quality."""

_FROM_SUPERIOR_PARTS = {Quality.EXCEPTIONAL: 1, Quality.SUPERIOR: 9}
_FROM_BLESSED_HAMMER = {Quality.EXCEPTIONAL: 1, Quality.SUPERIOR: 9, Quality.NORMAL: 90}
_FROM_CURSED_HAMMER = {Quality.INFERIOR: 4, Quality.NORMAL: 1}


class Workmanship(NamedTuple):
    odds: Mapping[Quality, int]
    spends_enchantment: bool = False


PLAIN_WORK = Workmanship({Quality.NORMAL: 1})


def workmanship(rules: ForgingRules, first: Item, second: Item, hammer: Beatitude) -> Workmanship:
    parts = [part for part in (first, second) if part.kind.is_gear or not rules.judges_gear_alone]
    if any(part.quality is Quality.INFERIOR for part in parts):
        return Workmanship({Quality.INFERIOR: 1})
    if hammer is Beatitude.BLESSED:
        return _with_blessed_hammer(rules, parts)
    if all(part.enchantment < 0 for part in parts):
        return Workmanship({Quality.INFERIOR: 1})
    return Workmanship(_FROM_CURSED_HAMMER) if hammer is Beatitude.CURSED else PLAIN_WORK


def _with_blessed_hammer(rules: ForgingRules, parts: Sequence[Item]) -> Workmanship:
    qualities = {part.quality for part in parts}
    if qualities == {Quality.EXCEPTIONAL}:
        return Workmanship({Quality.EXCEPTIONAL: 1})
    if Quality.NORMAL not in qualities:
        return Workmanship(_FROM_SUPERIOR_PARTS)
    if qualities == {Quality.NORMAL} or rules.judges_gear_alone:
        for quality, price in BOUGHT_WITH_ENCHANTMENT.items():
            if all(part.enchantment >= price for part in parts):
                return Workmanship({quality: 1}, spends_enchantment=True)
    return Workmanship(_FROM_BLESSED_HAMMER)
