"""What a dNetHack smith can do, as rules over any dNetHack ruleset's tables.

Nothing here needs a hero, so play and answers about a real game share it. `smithy.py` plays it.
"""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from bot.errors import ForgebotError
from bot.rules.dnethack.build import weight_of
from bot.rules.model.catalogue import Category, Kind, Material, Trait
from bot.rules.model.dnethack_tables import Smithing
from bot.rules.model.house_rules import Skill
from bot.rules.model.items import UNERODED, Beatitude, Item
from bot.rules.model.variant import Variant

PRACTICE_FOR_A_PLUS = 2
PRACTICE_FOR_A_PRODUCT = 2
PRACTICE_FOR_EACH_PLUS_MADE = 4


@dataclass(frozen=True, slots=True)
class Smith:
    skill: Skill | None
    """None for someone who cannot learn smithing, and can still make the simplest things."""
    skilled_in: frozenset[str] = frozenset()
    """The weapon skills that are at Skilled or better."""
    patterns: frozenset[Kind] = frozenset()
    """The kinds carried."""
    role: str | None = None


class Work(NamedTuple):
    """An item after all the mending and improving that one dip allows."""

    item: Item
    mended: int
    """The levels of erosion removed."""
    improved: int
    practice: int


class WontMelt(Enum):
    NO_SMITH = auto()
    NOT_METAL = auto()
    INGOT = auto()
    ARTIFACT = auto()
    PROPERTY = auto()
    ENCHANTED = auto()
    TOO_ADVANCED = auto()
    WEIGHTLESS = auto()
    """The tables give it no weight."""


class WontMake(Enum):
    NEVER = auto()
    FUTURE = auto()
    TOO_STRONG = auto()
    """It is armor beyond the smith's skill."""
    UNFAMILIAR = auto()
    """It is a weapon that the smith is not Skilled with, and cannot copy."""


def tables_of(variant: Variant) -> Smithing:
    if variant.smithing is None:
        raise ForgebotError(f"{variant.title} has no smithy")
    return variant.smithing


def highest_skill(variant: Variant, race: str | None, role: str | None) -> Skill | None:
    """Returns how far a real character can advance unaided, or None if they are no smith."""
    highest = tables_of(variant).highest
    return max((highest[name] for name in (race, role) if name and name in highest), default=None)


def skill_from(variant: Variant, practice: int) -> Skill:
    levels = tables_of(variant).practice_needed.items()
    return max((level for level, need in levels if practice >= need), default=Skill.UNSKILLED)


def bonus(variant: Variant, skill: Skill | None) -> int:
    """Returns the enchantment that the smith makes things with, and improves them to."""
    return 0 if skill is None else tables_of(variant).bonus[skill]


def metals(variant: Variant) -> list[Material]:
    return list(tables_of(variant).ingot.made_of)


def worked(variant: Variant, skill: Skill | None, item: Item) -> Work:
    """Mends the item, and then improves it to the smith's bonus. Neither can fail."""
    is_refused = item.kind.name in tables_of(variant).too_advanced
    if skill is None or is_refused or not item.material.metal:
        return Work(item, 0, 0, 0)
    levels = sum(item.erosion)
    gain = max(0, bonus(variant, skill) - item.enchantment) if item.kind.enchantable else 0
    # Each repair teaches one point, and one more for each level that is still left.
    practice = levels * (levels + 1) // 2 + PRACTICE_FOR_A_PLUS * gain
    better = replace(item, erosion=UNERODED, enchantment=item.enchantment + gain)
    return Work(better, levels, gain, practice)


def wont_melt(variant: Variant, skill: Skill | None, item: Item) -> WontMelt | None:
    tables = tables_of(variant)
    reasons = {
        WontMelt.NO_SMITH: skill is None,
        WontMelt.ARTIFACT: item.artifact is not None,
        WontMelt.NOT_METAL: item.material not in tables.ingot.made_of,
        WontMelt.INGOT: item.kind is tables.ingot,
        WontMelt.TOO_ADVANCED: item.kind.name in tables.too_advanced,
        WontMelt.PROPERTY: item.object_property is not None,
        WontMelt.ENCHANTED: item.enchantment >= max(1, bonus(variant, skill)),
        WontMelt.WEIGHTLESS: not item.kind.weight,
    }
    return next((reason for reason, holds in reasons.items() if holds), None)


def melted(variant: Variant, skill: Skill | None, item: Item) -> Item:
    """Returns the ingots of a stack that will melt. Only an Expert's keep its beatitude."""
    beatitude = item.beatitude if skill is Skill.EXPERT else Beatitude.UNCURSED
    return Item(tables_of(variant).ingot, item.material, weight_of(item), beatitude)


def is_future(variant: Variant, kind: Kind) -> bool:
    return Trait.FUTURE in kind.traits and kind.name not in tables_of(variant).old_guns


def armor_skill(variant: Variant, kind: Kind) -> Skill | None:
    """Returns the least skill that makes the armor, or None if it takes no smith at all."""
    strength, limits = kind.armor + kind.dr, tables_of(variant).most_armor
    able = (level for level, most in limits.items() if strength <= most)
    return min(able, default=Skill.EXPERT) if strength > 0 else None


def wont_make(variant: Variant, smith: Smith, kind: Kind) -> WontMake | None:
    """Returns why the hammer does not offer the kind. In a real game it must be identified too."""
    tables = tables_of(variant)
    if not tables.can_ever_make(kind):
        return WontMake.NEVER
    if is_future(variant, kind) and smith.role != tables.gunsmith:
        return WontMake.FUTURE
    if kind.category is Category.ARMOR:
        needed = armor_skill(variant, kind)
        if needed is not None and (smith.skill is None or smith.skill < needed):
            return WontMake.TOO_STRONG
    elif kind.skill and kind.skill not in smith.skilled_in:
        can_copy = smith.skill is not None and smith.skill >= Skill.SKILLED
        if not (can_copy and kind in smith.patterns):
            return WontMake.UNFAMILIAR
    return None


def makeable(variant: Variant, smith: Smith) -> list[Kind]:
    return [kind for kind in variant.kinds.values() if not wont_make(variant, smith, kind)]


def ingots_needed(kind: Kind, metal: Material) -> int:
    return weight_of(Item(kind, metal))


def product(
    variant: Variant,
    skill: Skill | None,
    kind: Kind,
    ingots: Item,
    hammer: Beatitude = Beatitude.UNCURSED,
) -> Item:
    """Returns what the hammer makes of the ingots. A blessing and a curse cancel."""
    marks = {hammer, ingots.beatitude} - {Beatitude.UNCURSED}
    return Item(
        kind,
        ingots.material,
        beatitude=marks.pop() if len(marks) == 1 else Beatitude.UNCURSED,
        enchantment=bonus(variant, skill) if kind.enchantable else 0,
        charges=None if kind.max_charges is None else 0,
    )


def practice_for(made: Item) -> int:
    return PRACTICE_FOR_A_PRODUCT + PRACTICE_FOR_EACH_PLUS_MADE * made.enchantment
