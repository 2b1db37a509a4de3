"""Rolls a found item's material and condition, and the merits that earn a forged piece stars."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from functools import cache

from bot.rules.model.catalogue import Category, Kind, Material, Property, Trait
from bot.rules.model.forging_rules import RANDOM_QUALITIES
from bot.rules.model.items import UNERODED, Beatitude, Item, Quality
from bot.rules.model.turn import Turn
from bot.rules.model.variant import Variant
from bot.rules.surplus.worth import is_fine_metal

_EROSION_LEVELS = {1: 6, 2: 3, 3: 1}
_FINE_ENCHANTMENTS = {3: 12, 4: 4, 5: 1}
_POISONED = Fraction(1, 20)
_HEADS = {1: 8, 2: 6, 3: 3, 4: 2, 5: 1}
_PROOFED = Fraction(1, 100)
# EvilHack's own: one in 80 has a quality.
_QUALITIES = RANDOM_QUALITIES | {Quality.NORMAL: 1264}


def random_item(turn: Turn, kind: Kind, materials: Mapping[Material, int]) -> Item:
    dice = turn.dice
    item = Item(kind, _material(turn, materials), charges=kind.max_charges)
    if not kind.enchantable:
        return item
    beatitude = dice.pick(turn.variant.dungeon.beatitudes, "beatitude")
    proofed = any(item.material.erodes) and dice.chance(_PROOFED, "proofing")
    has_quality = turn.variant.switches.has_quality and kind.is_gear and item.material.forgeable
    item = replace(
        item,
        beatitude=beatitude,
        enchantment=_enchantment(turn, beatitude),
        quality=dice.pick(_QUALITIES, "quality") if has_quality else Quality.NORMAL,
        erosion=UNERODED if proofed else _erosion(turn, item, turn.variant.dungeon.eroded_chance),
        proofed=proofed,
        object_property=_property(turn, _natural_property_chance(turn, kind)),
        poisoned=Trait.POISONABLE in kind.traits and dice.chance(_POISONED, "poison"),
        heads=dice.pick(_HEADS, "heads") if Trait.MANY_HEADED in kind.traits else 1,
    )
    return _with_merits(turn, item, materials) if item.material.forgeable else item


@cache
def heirlooms_of(variant: Variant, kind: Kind, beatitude: Beatitude) -> list[Item]:
    """Returns the kind, enchanted enough for a star, in each fine metal or else as it is."""
    plus = variant.house.enchantment_for_star
    item = replace(Item.plain(kind), enchantment=plus, beatitude=beatitude)
    fine = [replace(item, material=metal) for metal in _fine_metals(item, kind.made_of)]
    return (fine or [item] * item.forgeable) if kind.enchantable and not kind.missile else []


def _fine_metals(item: Item, materials: Mapping[Material, int]) -> dict[Material, int]:
    return {m: n for m, n in materials.items() if is_fine_metal(replace(item, material=m))}


def _with_merits(turn: Turn, plain: Item, materials: Mapping[Material, int]) -> Item:
    dice, merits, item = turn.dice, turn.variant.dungeon.merits, plain
    if smithy := turn.variant.smithing:  # What a smith can make may be of any metal.
        materials = {m: 1 for m in smithy.ingot.made_of if smithy.can_ever_make(item.kind)}
    metals = _fine_metals(item, materials)
    if metals and dice.chance(merits.metal, "fine metal"):
        item = replace(item, material=dice.pick(metals, "fine metal"))
    if dice.chance(merits.enchantment, "well enchanted"):
        item = replace(item, enchantment=dice.pick(_FINE_ENCHANTMENTS, "well enchanted"))
    if item.kind.is_gear and dice.chance(merits.workmanship, "well made"):
        if turn.variant.switches.has_quality:
            item = replace(item, quality=Quality.SUPERIOR)
        else:
            item = replace(item, proofed=True)
    if power := _property(turn, merits.power):
        item = replace(item, object_property=power)
    if item is plain:
        return plain
    return replace(item, erosion=UNERODED if item.proofed else _erosion(turn, item, merits.eroded))


def _material(turn: Turn, materials: Mapping[Material, int]) -> Material:
    """Draws a material. With a 1% chance for each level down, it takes the better of two draws."""
    draws = 2 if turn.dice.chance(Fraction(turn.hero.depth - 1, 100), "second draw") else 1
    drawn = [turn.dice.pick(materials, "material") for _ in range(draws)]
    return max(drawn, key=lambda m: (m.forgeable, m.hardness, not m.rusts))


def _enchantment(turn: Turn, beatitude: Beatitude) -> int:
    dungeon = turn.variant.dungeon
    depth = min(turn.hero.depth, dungeon.bottom)
    if beatitude is Beatitude.CURSED:
        return 1 - turn.dice.roll(3, "enchantment")
    if turn.dice.chance(Fraction(5 + depth // 2, 100), "enchanted"):
        return turn.dice.roll(1 + depth // dungeon.levels_per_plus, "enchantment")
    return 0


def _erosion(turn: Turn, item: Item, chance: Fraction) -> tuple[int, int]:
    rusts, corrodes = item.material.erodes
    if not ((rusts or corrodes) and turn.dice.chance(chance, "eroded")):
        return UNERODED
    level = turn.dice.pick(_EROSION_LEVELS, "erosion")
    return turn.dice.pick({(level, 0): 3 * rusts, (0, level): int(corrodes)}, "erosion")


def _natural_property_chance(turn: Turn, kind: Kind) -> Fraction:
    """Returns the games' own rate, except that a dungeon may let it grow more slowly."""
    steps = turn.hero.depth // turn.variant.dungeon.levels_per_power
    return Fraction(steps, 175) if kind.category is Category.WEAPON else Fraction(1, 150)


def _property(turn: Turn, rate: Fraction) -> Property | None:
    """Rolls a property, among the elements that suit weapons and armor."""
    powers = [power for power in turn.variant.properties.values() if power.on_armor and power.found]
    if powers and turn.dice.chance(rate, "property"):
        return turn.dice.choose(powers, "property")
    return None
