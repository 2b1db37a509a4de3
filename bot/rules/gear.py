"""What a hero's weapons and armor are worth."""

from fractions import Fraction

from bot.rules.catalogue import Category, Slot
from bot.rules.hero import Hero
from bot.rules.items import Item, Quality

QUALITY_BONUS = {Quality.INFERIOR: -2, Quality.SUPERIOR: 1, Quality.EXCEPTIONAL: 2}


def damage_bonus(weapon: Item) -> int:
    return weapon.enchantment + QUALITY_BONUS.get(weapon.quality, 0) - max(weapon.erosion)


def armor_of(item: Item) -> int:
    kind = item.kind
    if kind.category is not Category.ARMOR:
        return 0
    shifted = kind.armor + item.material.hardness - kind.usual_material.hardness
    base = max(shifted, 1 if item.material.metal else 0)
    return max(0, base - max(item.erosion)) + item.enchantment + QUALITY_BONUS.get(item.quality, 0)


def total_armor(hero: Hero) -> int:
    return sum(armor_of(hero.pack[letter]) for letter in hero.pack.worn) + _protection(hero)


def softened(hero: Hero, blow: int) -> int:
    """A blow loses a point to every three of armor, and may be halved by an artifact."""
    damage = max(0, blow - max(0, total_armor(hero)) // 3)
    halved = any(item.artifact and item.artifact.halves_blows for item in hero.pack.in_use)
    return damage // 2 if halved else damage


def is_own_work(hero: Hero, item: Item) -> bool:
    """Items carry no maker's mark, or stacks would not merge. So the cookbook stands witness."""
    return item.thing.name in hero.discoveries


def might_of(weapon: Item) -> Fraction:
    """Its mean damage, over small and large monsters."""
    if weapon.kind.damage is None or weapon.kind.missile:
        return Fraction(0)
    mean = sum((throw.mean for throw in weapon.kind.damage), Fraction(0)) / 2 + damage_bonus(weapon)
    if artifact := weapon.artifact:
        extra = mean * artifact.doubles + (
            artifact.extra_damage.mean if artifact.extra_damage else 0
        )
        # A bane's bonus counts against few monsters.
        mean += extra / 4 if artifact.bane_of else extra
    return mean


def best_weapon(hero: Hero) -> str | None:
    """The mightiest forged weapon or artifact that the hero has hands for."""
    pack = hero.pack
    has_shield = any(pack[letter].kind.slot is Slot.SHIELD for letter in pack.worn)
    mights = {
        letter: might
        for letter, item in pack
        if _counts(hero, item)
        and not (has_shield and item.kind.two_handed)
        and (might := might_of(item)) > 0
    }
    return max(mights, key=mights.__getitem__, default=None)


def armor_upgrades(hero: Hero) -> list[str]:
    """For each slot, the unworn piece that would take the hero deepest, if any would."""
    best: dict[Slot, tuple[int, bool, str]] = {}
    for letter, item in hero.pack:
        if item.kind.slot and _counts(hero, item) and armor_of(item) > 0:
            rank = (armor_of(item), letter in hero.pack.worn, letter)
            best[item.kind.slot] = max(rank, best.get(item.kind.slot, rank))
    return [letter for _, worn, letter in best.values() if not worn]


def depth_limit(hero: Hero) -> int:
    """How deep the hero's forged gear will take them."""
    dungeon, pack = hero.variant.dungeon, hero.pack
    weapon = best_weapon(hero)
    armor = sum(armor_of(pack[letter]) for letter in pack.worn if _counts(hero, pack[letter]))
    might = (might_of(pack[weapon]) if weapon else 0) + armor + _protection(hero)
    depth = int((might - dungeon.might_for_nothing) * dungeon.depth_per_might)
    return max(1, min(dungeon.bottom, depth))


def _counts(hero: Hero, item: Item) -> bool:
    return item.artifact is not None or is_own_work(hero, item)


def _protection(hero: Hero) -> int:
    protected = any(item.artifact and item.artifact.protects for item in hero.pack.in_use)
    return hero.variant.house.protection if protected else 0
