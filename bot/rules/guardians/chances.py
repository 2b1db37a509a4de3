"""A hero's chance in a fight, from playing the real fight many times on dice of no consequence."""

from functools import lru_cache

from bot.rules.combat.encounter import braced
from bot.rules.combat.fight import fight
from bot.rules.combat.fighters import Fighter, hero_fighter
from bot.rules.combat.readied import Match, with_readied
from bot.rules.core.dice import QuickDice
from bot.rules.guardians.challenge import rested
from bot.rules.model.hero import Hero
from bot.rules.model.variant import Variant

TRIALS = 300
"""Good to about three points either way."""


def contender(hero: Hero, level: int) -> Fighter:
    """As they would step up, with the weapon that is in their hand."""
    return hero_fighter(braced(rested(hero)), level)


def chance_of(hero: Hero, level: int, foe: Fighter, trials: int = TRIALS) -> float:
    """With the weapon in hand, and whatever is readied."""
    match = with_readied(hero.variant, hero.readied, level, Match(contender(hero, level), foe))
    return chance(hero.variant, *match, trials)


def chance(variant: Variant, ours: Fighter, foe: Fighter, trials: int = TRIALS) -> float:
    return _wins(variant, ours, foe, (ours.hp, ours.max_hp, foe.hp), trials) / trials


@lru_cache(maxsize=128)
def _wins(variant: Variant, ours: Fighter, foe: Fighter, _hp: object, trials: int) -> int:
    """The seed is the same for everyone, so it tells nothing of a hero's own dice."""
    dice = QuickDice(0)
    return sum(fight(variant, ours, foe, dice).won for _ in range(trials))
