"""A plan: the tree of forgings that the search chose, with the items that go into each."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.rules.core.outcomes import Refusal
from bot.rules.model.catalogue import Artifact, Material, Thing
from bot.rules.model.cookbook import Recipe
from bot.rules.model.items import Item
from bot.rules.planning.estimates import Costs, cost_of
from bot.rules.planning.goals import (
    Goal,
    Need,
    Way,
    goals_for,
    possible_materials,
    workable_materials,
)
from bot.rules.planning.search import Choice, Search, Shop
from bot.rules.planning.shopping import Supply


@dataclass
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
    """Later than that of any part: how often the tree goes round a cycle, then its level."""


@dataclass(frozen=True, slots=True)
class Plan:
    root: Node
    is_best: bool


def plan(supply: Supply, target: Thing, material: Material | None, held: Sequence[Item]) -> Plan:
    """The fewest forgings that need nothing more, or else the plan that is easiest to shop for."""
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
