"""Scrap: smelting all surplus at once, and what scrap buys."""

import math

from bot.rules.character.equipment import Dropped
from bot.rules.model.catalogue import Kind
from bot.rules.model.hero import Hero
from bot.rules.model.turn import Turn
from bot.rules.model.variant import Variant
from bot.rules.surplus.ranking import surplus
from bot.rules.surplus.room import smelt
from bot.rules.surplus.worth import rarity


def scrap_price(variant: Variant, hero: Hero, kind: Kind) -> int | None:
    """The price of one, if it is an ingredient that is common at a depth the hero has reached."""
    dungeon, times_rarer = variant.dungeon, rarity(variant, kind)
    is_reached = any(kind in row.kinds and row.from_depth <= hero.deepest for row in dungeon.loot)
    is_ingredient = bool(variant.cookbook.using(kind))
    if not (times_rarer and is_reached and is_ingredient) or times_rarer > dungeon.rarest_for_scrap:
        return None
    return math.ceil(times_rarer * (dungeon.missile_price if kind.missile else dungeon.scrap_price))


def smelt_surplus(turn: Turn) -> None:
    items = []
    for letter in surplus(turn.hero):
        items.append(turn.pack[letter])
        turn.pack = turn.pack.take(letter)
    turn.report(Dropped(tuple(items)))
    smelt(turn, items, on_request=True)
