"""The protection that armor gives."""

from typing import NamedTuple

from bot.rules.character.attributes import dexterity_ac, knacks_of
from bot.rules.model.bestiary import Knack
from bot.rules.model.catalogue import Category, Slot, Trait
from bot.rules.model.forging_rules import QUALITY_BONUS
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant


class Defence(NamedTuple):
    """dNetHack's armor class, damage reduction and magic cancellation."""

    ac: int = 0
    dr: int = 0
    mc: int = 0


def defence_of(item: Item) -> Defence:
    kind, enchantment = item.kind, item.enchantment
    if kind.category is not Category.ARMOR:
        return Defence()
    if Trait.CRYSTAL in kind.traits:
        to_ac = to_dr = enchantment
    elif kind.slot is Slot.SHIELD:
        to_ac, to_dr = enchantment, 0
    else:
        to_dr = int(enchantment / 2)
        to_ac = enchantment - to_dr
    worn_away = min(max(item.erosion), max(0, kind.armor))
    return Defence(kind.armor - worn_away + to_ac, kind.dr + to_dr, kind.mc)


def total_defence(hero: Hero) -> Defence:
    """AC and DR add up over the worn pieces, and the best MC counts."""
    nimbleness = dexterity_ac(hero) if hero.variant.switches.has_damage_reduction else 0
    pieces = [Defence(ac=nimbleness), *(defence_of(hero.pack[letter]) for letter in hero.pack.worn)]
    ac, dr, mc = zip(*pieces, strict=True)
    return Defence(sum(ac), sum(dr), max(mc))


def armor_of(variant: Variant, item: Item) -> int:
    """Returns an item's armor as one number. Where there are AC and DR, it is their mean."""
    kind = item.kind
    if kind.category is not Category.ARMOR:
        return 0
    if variant.switches.has_damage_reduction:
        ac, dr, _ = defence_of(item)
        return (ac + dr + 1) // 2
    return armor_points(item)


def armor_points(item: Item, material_extra: int = 0) -> int:
    """Returns the armor of a piece or of barding, in a game where its material matters."""
    shifted = item.kind.armor + item.material.hardness - item.kind.usual_material.hardness
    base = max(shifted, 1 if item.material.metal else 0) + material_extra
    return max(0, base - max(item.erosion)) + item.enchantment + QUALITY_BONUS.get(item.quality, 0)


def protection(hero: Hero) -> int:
    protected = any(item.artifact and item.artifact.protects for item in hero.pack.in_use)
    return hero.variant.house.protection if protected else 0


def total_armor(hero: Hero) -> int:
    worn = (armor_of(hero.variant, hero.pack[letter]) for letter in hero.pack.worn)
    return sum(worn) + protection(hero)


def halved(damage: int) -> int:
    """Half damage rounds up, as in the games."""
    return (damage + 1) // 2


def softened(hero: Hero, blow: int) -> int:
    """A trap's blow loses a point for every three of armor, before any halving."""
    damage = max(0, blow - max(0, total_armor(hero)) // 3)
    return halved(damage) if Knack.HALF_PHYSICAL in knacks_of(hero) else damage
