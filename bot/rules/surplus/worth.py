"""The one measure of an item's worth.

It decides what is surplus, what a full stash gives up, which parts are plainest, and what the game
asks about before using it up.
"""

from enum import IntEnum, auto
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from bot.rules.model.catalogue import Category, Kind, Trait
from bot.rules.model.effects import Action, does
from bot.rules.model.forging_rules import QUALITY_BONUS
from bot.rules.model.items import HOLINESS, Item
from bot.rules.model.variant import Variant

FINE_ENCHANTMENT = 3
FINE_METAL = Fraction(3, 100)  # of the finds of a kind: mithril, gold and platinum, as a rule
_WORKED = (Category.WEAPON, Category.ARMOR, Category.TOOL, Category.GEM)


class Grade(IntEnum):
    PLAIN = auto()
    SCARCE = auto()
    """It is an ordinary item of a kind that is seldom found."""
    FINE = auto()
    WISH = auto()
    ARTIFACT = auto()


class Worth(NamedTuple):
    """An item's worth. Two are compared field by field, in this order."""

    grade: Grade
    is_of_use: bool
    """It is fine, or a forge would take it. A lone missile is not, as a recipe takes two."""
    points: int
    forgings: int
    hardness: int
    quantity: int


@lru_cache(maxsize=4096)
def worth(variant: Variant, item: Item) -> Worth:
    quality = QUALITY_BONUS.get(item.quality, 0)
    marks = sum((is_fine_metal(item), item.object_property is not None, item.stud is not None))
    if item.artifact:
        grade = Grade.ARTIFACT
    elif does(item.kind.effect, Action.WISH):
        grade = Grade.WISH
    elif marks or quality > 0 or item.enchantment >= FINE_ENCHANTMENT:
        grade = Grade.FINE
    else:
        grade = Grade.SCARCE if _is_scarce(variant, item.kind) else Grade.PLAIN
    is_a_part = item.forgeable and (item.quantity > 1 or not item.kind.missile)
    condition = HOLINESS[item.beatitude] - max(item.erosion)
    return Worth(
        grade,
        grade >= Grade.FINE or is_a_part,
        marks * FINE_ENCHANTMENT + item.enchantment + quality + condition,
        variant.cookbook.levels.get(item.thing, 0),
        item.material.hardness,
        item.quantity,
    )


def is_fine(variant: Variant, item: Item) -> bool:
    """A fine item is never used up unless the player names it or agrees."""
    return worth(variant, item).grade >= Grade.FINE


def is_plain(variant: Variant, item: Item) -> bool:
    """Only a plain item can be surplus."""
    return worth(variant, item).grade is Grade.PLAIN


def rarity(variant: Variant, kind: Kind) -> Fraction | None:
    """Returns how many times rarer the kind is than the commonest find, if it is found at all."""
    rows = variant.dungeon.loot
    weights = [row.weight for row in rows if kind in row.kinds]
    return Fraction(max(row.weight for row in rows), max(weights)) if weights else None


def is_fine_metal(item: Item) -> bool:
    """Whether its metal is rare for its kind. The commonest never is, so plain parts exist."""
    if item.material.precious is not None:
        return item.material.precious and item.kind.category in _WORKED
    odds = item.kind.made_of
    own = odds.get(item.material, 0)
    is_commonest = own > 0 and all(own >= n for other, n in odds.items() if other.forgeable)
    return item.material.forgeable and not is_commonest and own <= FINE_METAL * sum(odds.values())


def is_fine_but_for_metal(item: Item) -> bool:
    """Whether melting a dNetHack item would lose something fine, as its ingots keep the metal."""
    return item.enchantment >= FINE_ENCHANTMENT


@cache
def _is_scarce(variant: Variant, kind: Kind) -> bool:
    if kind.effect:
        common = (k for row in variant.dungeon.supplies for k in row.kinds)
        return bool(variant.curios) and kind not in (*common, *variant.curios)
    if kind.grants and not kind.is_gear:
        return True
    if variant.switches.marks_random_kinds:
        return Trait.RANDOM not in kind.traits
    return (rarity(variant, kind) or 0) > variant.dungeon.rarest_for_scrap
