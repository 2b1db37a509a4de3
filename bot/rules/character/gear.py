"""What a weapon is worth, whatever the foe, and what counts as a hero's own work."""

from fractions import Fraction
from functools import lru_cache

from bot.rules.model.catalogue import Category, Trait
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item
from bot.rules.model.quality import QUALITY_BONUS


def damage_bonus(weapon: Item) -> int:
    return weapon.enchantment + QUALITY_BONUS.get(weapon.quality, 0) - max(weapon.erosion)


def is_own_work(hero: Hero, item: Item) -> bool:
    """Items carry no maker's mark, or stacks would not merge. So the cookbook stands witness."""
    if hero.variant.switches.any_gear_counts:
        return item.kind.is_gear
    return item.thing.name in hero.discoveries


@lru_cache(maxsize=1024)
def might_of(weapon: Item) -> Fraction:
    """Its mean damage, over small and large monsters."""
    if weapon.kind.damage is None or weapon.kind.missile or weapon.kind.category is Category.BALL:
        return Fraction(0)
    mean = sum((throw.mean for throw in weapon.kind.damage), Fraction(0)) / 2 + damage_bonus(weapon)
    if Trait.REACH_ONLY in weapon.kind.traits:
        mean /= 2  # Against all but slow foes, it mostly bashes.
    if artifact := weapon.artifact:
        dice = artifact.brand.elemental if artifact.brand else artifact.extra_damage
        extra = mean * bool(artifact.doubles or artifact.brand) + (dice.mean if dice else 0)
        # A bane's bonus counts against few monsters.
        mean += extra / 4 if artifact.bane_of else extra
    return mean
