"""A hero's attributes, with what they wear."""

from bot.rules.model.hero import Hero

MAX_ATTRIBUTE = 25


def dexterity_of(hero: Hero) -> int:
    return min(MAX_ATTRIBUTE, hero.dexterity)
