"""A plan: the tree of forgings that the search chose, and how its last can give a quality."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from bot.features.answers.planning.goals import (
    Goal,
    Need,
    Way,
    goals_for,
    workable_materials,
)
from bot.features.answers.planning.search import Choice, Costs, Search, Shop, cost_of
from bot.features.answers.planning.shopping import Supply
from bot.rules.core.odds import distribution
from bot.rules.core.outcomes import Refusal
from bot.rules.forge.combining import Combination, recipe_for
from bot.rules.making.routes import possible_materials
from bot.rules.model.catalogue import Artifact, Material, Thing
from bot.rules.model.cookbook import Recipe
from bot.rules.model.forging_rules import BOUGHT_WITH_ENCHANTMENT
from bot.rules.model.items import Beatitude, Item, Quality
from bot.rules.model.variant import Variant

_AS_GOOD = {Quality.SUPERIOR: {Quality.SUPERIOR, Quality.EXCEPTIONAL}}


class OutOfReach(Refusal):
    """No chain of recipes carries that material to the target."""

    thing: Thing
    material: Material | None


@dataclass(frozen=True, slots=True, eq=False)
class Node:
    """An item that is held, to be found, or forged from `parts`."""

    thing: Thing
    amount: int
    material: Material | None
    """None where the forge rolls it."""
    held: int | None = None
    """Its place in the list of what is held."""
    any_metal: bool = False
    """It is to be found, and `material` is only the likeliest of those that would do."""
    recipe: Recipe | None = None
    parts: tuple[tuple["Node", "Node"], ...] = ()
    """A first and a second component for each time that the recipe is forged."""
    stage: tuple[int, int] = (0, 0)
    """Orders a step after its parts: by the laps of a cycle below it, then by its level."""


@dataclass(frozen=True, slots=True)
class Plan:
    root: Node
    is_best: bool


def plan(supply: Supply, target: Thing, material: Material | None, held: Sequence[Item]) -> Plan:
    """Finds the fewest forgings that need nothing more, or else the easiest shopping."""
    materials = frozenset([material]) if material else possible_materials(target)
    goals = goals_for(supply.variant, Need(target, 1, materials, is_target=True))
    for_sale = {goal: supply.price(goal.need) for goal in goals if goal.need.thing is not target}
    # An indestructible item keeps its place in the list, but there is none of it to take.
    unusable = supply.variant.forging.indestructible
    held = [item.times(0) if item in unusable else item for item in held]
    exhaustive = True
    for prices in ({}, for_sale):
        search = Search(goals, held, prices)
        choices = search.best()
        exhaustive &= search.exhaustive
        if choices:
            builder = _Builder(held, choices, prices, search.from_scratch)
            return Plan(builder.node(goals[0]), exhaustive)
    raise OutOfReach(target, material)


class _Builder:
    def __init__(
        self, held: Sequence[Item], choices: list[Choice], prices: Costs, from_scratch: Costs
    ) -> None:
        self._held = held
        self._choices = iter(choices)
        self._prices = prices
        self._costs = from_scratch

    def node(self, goal: Goal) -> Node:
        match next(self._choices):
            case Shop.FOR_IT:
                return _found(goal.need)
            case Shop.FROM_SCRATCH:
                return self._from_scratch(goal)
            case Way() as way:
                pairs = []
                for _ in range(way.times):
                    second = self.node(way.second)
                    pairs.append((self.node(way.first), second))
                return _forged(goal, way, pairs)
            case index:
                return Node(goal.need.thing, goal.need.amount, self._held[index].material, index)

    def _from_scratch(self, goal: Goal) -> Node:
        if self._prices.get(goal) == self._costs[goal]:
            return _found(goal.need)
        way = min(goal.ways, key=lambda way: cost_of(way, self._costs))
        pairs = [
            (self._from_scratch(way.first), self._from_scratch(way.second))
            for _ in range(way.times)
        ]
        return _forged(goal, way, pairs)


def _found(need: Need) -> Node:
    any_metal = len(need.materials) > 1 and need.materials == workable_materials(need.thing)
    return Node(need.thing, need.amount, need.likeliest.material, any_metal=any_metal)


def _forged(goal: Goal, way: Way, pairs: list[tuple[Node, Node]]) -> Node:
    thing, (first, second) = goal.need.thing, pairs[0]
    if isinstance(thing, Artifact):
        material: Material | None = thing.material
    else:
        passed_on = (
            m for m in (second.material, first.material) if m is None or m in thing.made_of
        )
        material = next(passed_on, None)
    laps = way.backward + max(part.stage[0] for pair in pairs for part in pair)
    return Node(
        thing,
        goal.need.amount,
        material,
        recipe=way.recipe,
        parts=tuple(pairs),
        stage=(laps, goal.level),
    )


class Method(NamedTuple):
    hammer: Beatitude
    chance: Fraction
    enchantment: int = 0
    """What `enchanted` must have, being of normal quality; 0 for the parts as they are."""
    enchanted: tuple[Thing, ...] = ()


def surest_method(variant: Variant, root: Node, held: Sequence[Item], quality: Quality) -> Method:
    """Returns the surest method, and of equals the one that takes the least enchanting."""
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
