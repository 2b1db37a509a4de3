"""A hero's powers, attributes and spell energy, counting what they wear and carry."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from bot.rules.model.bestiary import Attribute, Knack, Power
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item

MIN_ATTRIBUTE, MAX_ATTRIBUTE = 3, 25
USUAL_CHARISMA = 10
_NEITHER_NIMBLE_NOR_CLUMSY = 11


class HeldPower(NamedTuple):
    power: Power
    source: Item | None
    """The item that gives the power, or None if a scroll or a spell lent it."""


def held_powers(hero: Hero) -> Iterator[HeldPower]:
    return (held for held in _all(hero) if not (held.power.unless and hero.has(held.power.unless)))


def knacks_of(hero: Hero) -> frozenset[Knack]:
    return frozenset(knack for power, _ in held_powers(hero) for knack in power.gives)


def _all(hero: Hero) -> Iterator[HeldPower]:
    table = hero.variant.combat.powers
    yield from (HeldPower(table[name], None) for name in hero.boons)
    for item in hero.pack.in_use:
        yield from (HeldPower(table[name], item) for name in item.powers if name in table)
        power = table.get(item.object_property.name) if item.object_property else None
        if power and (item.kind.slot or not power.strikes):
            yield HeldPower(power, item)
    for item in hero.pack.items.values():
        if item.artifact or item.kind.powers:
            carried = (table.get(name) for name in item.powers)
            yield from (HeldPower(power, item) for power in carried if power and power.carried)


def dexterity_of(hero: Hero) -> int:
    return _raised(hero, Attribute.DEXTERITY, hero.dexterity)


def charisma_of(hero: Hero) -> int:
    return _raised(hero, Attribute.CHARISMA, USUAL_CHARISMA)


def dexterity_ac(hero: Hero) -> int:
    """Returns dNetHack's bonus or penalty to AC for dexterity."""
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


def max_energy(hero: Hero) -> int:
    """Sins lower a hero's maximum energy, but never below a beginner's."""
    magic = hero.variant.magic
    return magic.energy + max(0, magic.energy_per_level * hero.level - hero.sins)


def energy(hero: Hero) -> int:
    return max(0, max_energy(hero) - hero.energy_spent)


def energized(hero: Hero, change: int) -> Hero:
    return replace(hero, energy_spent=max(0, min(max_energy(hero), hero.energy_spent - change)))
