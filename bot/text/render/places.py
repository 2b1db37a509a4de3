"""Words for places: the features on a hero's map, and where the things that they lack lie."""

from collections.abc import Iterable

from bot.rules.model.items import Item, census
from bot.rules.model.known_map import Site
from bot.rules.model.variant import Variant
from bot.text.grammar import listed
from bot.text.render.item_names import an_item


def site_name(site: Site) -> str:
    where = f"in {site.place}" if site.place else f"at depth {site.depth}"
    return f"{feature_name(site)} {where}"


def feature_name(site: Site) -> str:
    return site.feature if site.lit else f"dark {site.feature}"


_SHOWN = 4  # as many as the farthest artifact takes


def wants(variant: Variant, items: Iterable[Item], depth: int) -> str:
    """Lists the items, and where any lie that `depth` lacks: `a helmet (from depth 13)`."""
    counts = census(items).items()
    phrases = (an_item(item.times(n)) + _where(variant, item, depth) for item, n in counts)
    return listed(phrases, at_most=_SHOWN)


def _where(variant: Variant, item: Item, depth: int) -> str:
    first = variant.dungeon.first_depths.get(item.kind)
    if item.artifact:
        return " (from an altar)"
    if first is None:
        return " (by a wish)"
    return f" (from depth {first})" * (first > depth)
