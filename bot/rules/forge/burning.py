"""Which items lava destroys."""

from math import comb

from bot.rules.character.harm import Incinerated, scorch_pack
from bot.rules.core.dice import DiceSpec
from bot.rules.model.catalogue import Category
from bot.rules.model.items import Item
from bot.rules.model.turn import Turn
from bot.rules.model.variant import Lava


def is_spared(lava: Lava, item: Item) -> bool:
    return (
        item.kind in lava.spared_kinds
        or item.artifact in lava.spared_artifacts
        or item.object_property in lava.spared_properties
        or (item.artifact is not None and not lava.artifacts_burn)
    )


def burns(lava: Lava, item: Item) -> bool:
    return item.flammable and not is_spared(lava, item)


def bursting_damage(lava: Lava, item: Item) -> DiceSpec | None:
    """What a fragile item does to its holder as it goes. None for any other."""
    return lava.fragile.get(item.kind.name) or lava.fragile.get(item.kind.category)


def burst(turn: Turn, letter: str, *, at_least: int) -> None:
    """Each of a fragile stack has one chance in three of going."""
    stack = turn.pack[letter]
    size = stack.quantity
    ways = {count: comb(size, count) * 2 ** (size - count) for count in range(size + 1)}
    if lost := max(at_least, turn.dice.pick(ways, "burst")):
        turn.report(Incinerated(stack.times(lost)))
        turn.pack = turn.pack.take(letter, lost)


def blast_pack(turn: Turn) -> None:
    """What an exploding forge does to the pack."""
    lava = turn.variant.lava
    if not lava.fragile:
        scorch_pack(turn)
        return
    for letter, item in turn.pack:
        is_sleeved = item.proofed and item.kind.category is Category.SCROLL
        is_safe = item.artifact or is_sleeved or is_spared(lava, item)
        if bursting_damage(lava, item) and not is_safe:
            burst(turn, letter, at_least=0)
