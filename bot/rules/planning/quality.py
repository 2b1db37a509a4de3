"""How a plan's last forging can give a quality, found by trying it under the forge's own rules."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from bot.rules.core.odds import distribution
from bot.rules.forge.combining import Combination, recipe_for
from bot.rules.model.catalogue import Thing
from bot.rules.model.items import Beatitude, Item, Quality
from bot.rules.model.quality import BOUGHT_WITH_ENCHANTMENT
from bot.rules.model.variant import Variant
from bot.rules.planning.plan import Node

_AS_GOOD = {Quality.SUPERIOR: {Quality.SUPERIOR, Quality.EXCEPTIONAL}}


class Method(NamedTuple):
    hammer: Beatitude
    chance: Fraction
    enchantment: int = 0
    """What `enchanted` must have, being of normal quality; 0 for the parts as they are."""
    enchanted: tuple[Thing, ...] = ()


def surest_method(variant: Variant, root: Node, held: Sequence[Item], quality: Quality) -> Method:
    """Of those that are equally sure, the one that takes the least enchanting."""
    hammer = Beatitude.CURSED if quality is Quality.INFERIOR else Beatitude.BLESSED
    parts = root.parts[0]

    def chance(first: Item, second: Item) -> Fraction:
        recipe = recipe_for(variant, first, second)
        odds = distribution(Combination(variant, recipe, first, second, hammer).quality)
        return Fraction(sum(odds.get(each, 0) for each in _AS_GOOD.get(quality, {quality})))

    as_they_are = (_specimen(part) if part.held is None else held[part.held] for part in parts)
    methods = [Method(hammer, chance(*as_they_are))]
    enchantable = tuple(part.thing for part in parts if _specimen(part).kind.enchantable)
    methods += [
        Method(hammer, chance(*(_specimen(part, plus) for part in parts)), plus, enchantable)
        for plus in sorted(BOUGHT_WITH_ENCHANTMENT.values())
    ]
    return max(methods, key=lambda method: method.chance)


def _specimen(node: Node, enchantment: int = 0) -> Item:
    item = Item.plain(node.thing)
    return replace(
        item,
        material=node.material or item.material,
        quantity=node.amount,
        enchantment=enchantment * item.kind.enchantable,
    )
