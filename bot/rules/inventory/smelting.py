"""Scrap: what surplus is smelted into, and what it buys."""

import math

from bot.rules.model.catalogue import Kind
from bot.rules.model.hero import Hero
from bot.rules.model.variant import Variant


def scrap_price(variant: Variant, hero: Hero, kind: Kind) -> int | None:
    """The price of one, if it is an ingredient that is common at a depth the hero has reached."""
    dungeon = variant.dungeon
    weights = [r.weight for r in dungeon.loot if kind in r.kinds and r.from_depth <= hero.deepest]
    if not (weights and variant.cookbook.using(kind)):
        return None
    rarity = max(row.weight for row in dungeon.loot) / max(weights)
    if rarity > dungeon.rarest_for_scrap:
        return None
    return math.ceil(rarity * (dungeon.missile_price if kind.missile else dungeon.scrap_price))
