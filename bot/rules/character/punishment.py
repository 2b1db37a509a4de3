"""The ball and chain."""

from dataclasses import replace

from bot.rules.model.catalogue import Category
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item


def punished(hero: Hero) -> Hero:
    """The hero chained to a ball: one that they carry already, or else a new one."""
    pack = hero.pack
    ball = next(kind for kind in hero.variant.kinds.values() if kind.category is Category.BALL)
    letter = pack.chained or next((letter for letter, item in pack if item.thing is ball), None)
    if letter is None:
        pack, letter = pack.add(Item.plain(ball))
    return replace(hero, pack=replace(pack, chained=letter))


def unchained(hero: Hero) -> Hero:
    return replace(hero, pack=replace(hero.pack, chained=None))
