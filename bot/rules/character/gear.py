"""Which of a hero's gear is the best, and how deep it takes them."""

from fractions import Fraction
from functools import lru_cache

from bot.rules.character.defence import armor_of, protection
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


@lru_cache(maxsize=4096)
def might_of(weapon: Item) -> Fraction:
    """Its mean damage, over small and large monsters."""
    if weapon.kind.damage is None or weapon.kind.missile:
        return Fraction(0)
    mean = sum((throw.mean for throw in weapon.kind.damage), Fraction(0)) / 2 + damage_bonus(weapon)
    if artifact := weapon.artifact:
        dice = artifact.brand.elemental if artifact.brand else artifact.extra_damage
        extra = mean * bool(artifact.doubles or artifact.brand) + (dice.mean if dice else 0)
        # A bane's bonus counts against few monsters.
        mean += extra / 4 if artifact.bane_of else extra
    return mean


def best_weapon(hero: Hero) -> str | None:
    """The mightiest forged weapon or artifact that the hero has hands for."""
    pack = hero.pack
    mights = {
        letter: might
        for letter, item in pack
        if counts_for_depth(hero, item)
        and not (pack.has_shield_on and item.kind.two_handed)
        and (might := might_of(item)) > 0
    }
    return max(mights, key=mights.__getitem__, default=None)


def might_of_gear(hero: Hero) -> Fraction:
    """The best forged weapon's mean damage, and the forged armor that is worn."""
    pack, weapon = hero.pack, best_weapon(hero)
    worn = (pack[letter] for letter in pack.worn)
    armor = sum(armor_of(hero.variant, item) for item in worn if counts_for_depth(hero, item))
    return (might_of(pack[weapon]) if weapon else Fraction(0)) + armor + protection(hero)


def depth_limit(hero: Hero) -> int:
    """How deep the hero's forged gear will take them."""
    dungeon = hero.variant.dungeon
    depth = int((might_of_gear(hero) - dungeon.might_for_nothing) * dungeon.depth_per_might)
    return max(1, min(dungeon.bottom, depth))


def counts_for_depth(hero: Hero, item: Item) -> bool:
    return item.artifact is not None or is_own_work(hero, item)
