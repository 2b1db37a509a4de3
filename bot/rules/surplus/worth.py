"""Which items are rare, and which of two is the better to keep."""

from fractions import Fraction
from functools import cache, lru_cache

from bot.rules.model.catalogue import Kind, Trait
from bot.rules.model.effects import Action, does
from bot.rules.model.items import Item, Quality
from bot.rules.model.quality import QUALITY_BONUS
from bot.rules.model.variant import Variant

NOTABLE_ENCHANTMENT = 3
RARE_METAL = Fraction(3, 100)  # of the finds of a kind: mithril, gold and platinum, as a rule


def is_rare(variant: Variant, item: Item) -> bool:
    odds = item.kind.made_of
    share = Fraction(odds.get(item.material, 0), sum(odds.values()))
    return (
        item.artifact is not None
        or item.object_property is not None
        or item.stud is not None
        or item.enchantment >= NOTABLE_ENCHANTMENT
        or item.quality in (Quality.SUPERIOR, Quality.EXCEPTIONAL)
        or (item.material.forgeable and share <= RARE_METAL)
        or _is_rare_kind(variant, item.kind)
    )


@lru_cache(maxsize=1024)
def merit(variant: Variant, item: Item) -> tuple[int, ...]:
    return (
        item.artifact is not None,
        does(item.kind.effect, Action.WISH),
        is_rare(variant, item),
        item.forgeable,
        item.quantity > 1,  # A recipe may take two from one stack.
        item.enchantment + QUALITY_BONUS.get(item.quality, 0),
        item.material.hardness,
        -sum(item.erosion),
        item.quantity,
    )


def rarity(variant: Variant, kind: Kind) -> Fraction | None:
    """How many times rarer a find it is than the commonest, if it is found at all."""
    rows = variant.dungeon.loot
    weights = [row.weight for row in rows if kind in row.kinds]
    return Fraction(max(row.weight for row in rows), max(weights)) if weights else None


@cache
def _is_rare_kind(variant: Variant, kind: Kind) -> bool:
    if kind.effect:
        common = (k for row in variant.dungeon.supplies for k in row.kinds)
        is_found = kind in (*common, *variant.curios) or not variant.curios
        return does(kind.effect, Action.WISH) or not is_found
    if kind.grants and not kind.is_gear:
        return True
    if variant.switches.marks_random_kinds:
        return Trait.RANDOM not in kind.traits
    return (rarity(variant, kind) or 0) > variant.dungeon.rarest_for_scrap
