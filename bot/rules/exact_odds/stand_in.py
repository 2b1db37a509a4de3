"""The hero on whom odds are played out."""

from dataclasses import replace
from datetime import UTC, datetime

from bot.rules.model.hero import Hero, new_hero
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant

_UNKILLABLE = 999


def stand_in(variant: Variant, *items: Item) -> Hero:
    """At a forge, with the hammer wielded as `a` and the items as `b` and `c`."""
    hero = new_hero(variant, datetime.fromtimestamp(0, UTC), sandbox=True)
    pack = replace(hero.pack, wielded="a")
    for letter, item in zip("bc", items, strict=False):
        pack = pack.put(letter, item)
    return replace(hero, pack=pack, hp=_UNKILLABLE, max_hp=_UNKILLABLE)
