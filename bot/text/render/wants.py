"""Words for what a hero lacks, and for where it lies."""

from collections import Counter
from collections.abc import Iterable

from bot.rules.model.items import Item
from bot.rules.model.variant import Variant
from bot.text.grammar import listed
from bot.text.render.item_names import an_item

_SHOWN = 3


def wants(variant: Variant, items: Iterable[Item], depth: int) -> str:
    """`2 maces and a helmet (from depth 13)`. What can be found at that depth needs no note."""
    counts = Counter[Item]()
    for item in items:
        counts[item.times(1)] += item.quantity
    phrases = (an_item(item.times(n)) + _where(variant, item, depth) for item, n in counts.items())
    return listed(phrases, at_most=_SHOWN)


def _where(variant: Variant, item: Item, depth: int) -> str:
    first = variant.dungeon.first_depths.get(item.kind)
    if item.artifact:
        return " (from an altar)"
    if first is None:
        return " (by a wish)"
    return f" (from depth {first})" * (first > depth)
