"""The powers that a hero has, and where each comes from."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.rules.model.bestiary import Power
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item


class HeldPower(NamedTuple):
    power: Power
    source: Item | None
    """None for one that is lent."""


def held_powers(hero: Hero) -> Iterator[HeldPower]:
    return (held for held in _all(hero) if not (held.power.unless and hero.has(held.power.unless)))


def _all(hero: Hero) -> Iterator[HeldPower]:
    table = hero.variant.combat.powers
    yield from (HeldPower(table[name], None) for name in hero.boons)
    for item in hero.pack.in_use:
        names = [*item.kind.powers, *(item.artifact.powers if item.artifact else ())]
        yield from (HeldPower(table[name], item) for name in names if name in table)
        power = table.get(item.object_property.name) if item.object_property else None
        if power and (item.kind.slot or not power.strikes):
            yield HeldPower(power, item)
    for item in hero.pack.items.values():
        if item.artifact:
            carried = (table.get(name) for name in item.artifact.powers)
            yield from (HeldPower(power, item) for power in carried if power and power.carried)
