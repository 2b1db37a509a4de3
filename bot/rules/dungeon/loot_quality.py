"""Rolls a found item's material and condition. The deeper, the better they are likely to be."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from bot.rules.model.catalogue import Category, Kind, Material, Property, Trait
from bot.rules.model.items import UNERODED, Beatitude, Item, Quality
from bot.rules.model.turn import Turn

_BEATITUDES = {Beatitude.UNCURSED: 8, Beatitude.BLESSED: 1, Beatitude.CURSED: 1}
_EROSION_LEVELS = {1: 6, 2: 3, 3: 1}
_POISONED = Fraction(1, 20)
_HEADS = {1: 8, 2: 6, 3: 3, 4: 2, 5: 1}
_PROOFED = Fraction(1, 100)
# EvilHack's own: one in 80 has a quality.
_QUALITIES = {
    Quality.SUPERIOR: 14,
    Quality.EXCEPTIONAL: 1,
    Quality.INFERIOR: 1,
    Quality.NORMAL: 1264,
}


def specimen(turn: Turn, kind: Kind, materials: Mapping[Material, int]) -> Item:
    dice = turn.dice
    item = Item(kind, _material(turn, materials), charges=kind.max_charges)
    if not kind.enchantable:
        return item
    beatitude = dice.pick(_BEATITUDES, "beatitude")
    proofed = any(item.material.erodes) and dice.chance(_PROOFED, "proofing")
    has_quality = turn.variant.switches.has_quality and kind.is_gear and item.material.forgeable
    return replace(
        item,
        beatitude=beatitude,
        enchantment=_enchantment(turn, beatitude),
        quality=dice.pick(_QUALITIES, "quality") if has_quality else Quality.NORMAL,
        erosion=UNERODED if proofed else _erosion(turn, item.material),
        proofed=proofed,
        object_property=_property(turn, kind),
        poisoned=Trait.POISONABLE in kind.traits and dice.chance(_POISONED, "poison"),
        heads=dice.pick(_HEADS, "heads") if Trait.MANY_HEADED in kind.traits else 1,
    )


def _material(turn: Turn, materials: Mapping[Material, int]) -> Material:
    """The game's odds, and one time in a hundred for each level down, the better of two draws."""
    draws = 2 if turn.dice.chance(Fraction(turn.hero.depth - 1, 100), "second draw") else 1
    drawn = [turn.dice.pick(materials, "material") for _ in range(draws)]
    return max(drawn, key=lambda m: (m.forgeable, m.hardness, not m.rusts))


def _enchantment(turn: Turn, beatitude: Beatitude) -> int:
    depth = min(turn.hero.depth, turn.variant.dungeon.bottom)
    if beatitude is Beatitude.CURSED:
        return 1 - turn.dice.roll(3, "enchantment")
    if turn.dice.chance(Fraction(5 + depth // 2, 100), "enchanted"):
        return turn.dice.roll(1 + depth // 10, "enchantment")
    return 0


def _erosion(turn: Turn, material: Material) -> tuple[int, int]:
    rusts, corrodes = material.erodes
    if not (rusts or corrodes) or not turn.dice.chance(
        turn.variant.dungeon.eroded_chance, "eroded"
    ):
        return UNERODED
    level = turn.dice.pick(_EROSION_LEVELS, "erosion")
    return turn.dice.pick({(level, 0): 3 * rusts, (0, level): int(corrodes)}, "erosion")


def _property(turn: Turn, kind: Kind) -> Property | None:
    """At the games' rates, and only the elements, which suit both weapons and armor."""
    is_weapon = kind.category is Category.WEAPON
    rate = Fraction(turn.hero.depth // 2, 175) if is_weapon else Fraction(1, 150)
    powers = [power for power in turn.variant.properties.values() if power.on_armor and power.found]
    if powers and turn.dice.chance(rate, "property"):
        return turn.dice.choose(powers, "property")
    return None
