"""A hero's attributes, with what they wear."""

from bot.rules.character.powers import held_powers
from bot.rules.model.bestiary import Attribute
from bot.rules.model.hero import Hero

MIN_ATTRIBUTE, MAX_ATTRIBUTE = 3, 25
USUAL_CHARISMA = 10
_NEITHER_NIMBLE_NOR_CLUMSY = 11


def dexterity_of(hero: Hero) -> int:
    return _raised(hero, Attribute.DEXTERITY, hero.dexterity)


def charisma_of(hero: Hero) -> int:
    return _raised(hero, Attribute.CHARISMA, USUAL_CHARISMA)


def dexterity_ac(hero: Hero) -> int:
    """dNetHack's bonus to AC, or penalty."""
    bonus = int((dexterity_of(hero) - _NEITHER_NIMBLE_NOR_CLUMSY) / 2)
    stiffness = [power.stiffness for power, _ in held_powers(hero) if power.stiffness is not None]
    return min(0, bonus - sum(stiffness)) if stiffness else bonus


def _raised(hero: Hero, attribute: Attribute, own: int) -> int:
    gain = sum(
        power.by + (power.per_enchantment * source.enchantment if source else 0)
        for power, source in held_powers(hero)
        if power.raises is attribute
    )
    return max(MIN_ATTRIBUTE, min(MAX_ATTRIBUTE, own + gain))
