"""The tree of forgings that the search chose."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.features.answers.planning.goals import Goal, Need, Way, goals_for, workable_materials
from bot.features.answers.planning.search import Choice, Costs, Search, Shop, cost_of
from bot.features.answers.planning.shopping import Supply
from bot.rules.model.cookbook import Recipe
from bot.rules.model.items import Item


@dataclass(frozen=True, slots=True, eq=False)
class Leaf:
    """An item that is held or is to be found, in the amount that is used."""

    item: Item
    held: int | None = None
    """Its place in the list of what is held."""
    price: float = 0
    any_metal: bool = False
    """It is to be found, and its material is only the likeliest of those that would do."""


@dataclass(frozen=True, slots=True, eq=False)
class Branch:
    """An item that is forged."""

    recipe: Recipe
    amount: int
    parts: tuple[tuple["Node", "Node"], ...]
    """A first and a second component for each time that the recipe is forged."""
    stage: tuple[int, int]
    """Orders a step after its parts: by the laps of a cycle below it, then by its level."""


Node = Leaf | Branch


class FoundTree(NamedTuple):
    root: Branch
    exhaustive: bool


def leaves(node: Node) -> Iterator[Leaf]:
    if isinstance(node, Leaf):
        yield node
        return
    for pair in node.parts:
        for part in pair:
            yield from leaves(part)


def find_tree(supply: Supply, target: Need, held: Sequence[Item]) -> FoundTree | None:
    """Finds the fewest forgings that need nothing more, or else the easiest shopping."""
    goals = goals_for(supply.variant, target)
    for_sale = {g: supply.price(g.need) for g in goals if g.need.thing is not target.thing}
    exhaustive = True
    for prices in ({}, for_sale):
        search = Search(goals, held, prices)
        choices = search.best()
        exhaustive &= search.exhaustive
        root = choices and _Builder(held, choices, prices, search.from_scratch).node(goals[0])
        if isinstance(root, Branch):
            return FoundTree(root, exhaustive)
    return None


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
                return self._to_find(goal)
            case Shop.FROM_SCRATCH:
                return self._from_scratch(goal)
            case Way() as way:
                pairs = []
                for _ in range(way.times):
                    second = self.node(way.second)
                    pairs.append((self.node(way.first), second))
                return _forged(goal, way, pairs)
            case index:
                return Leaf(self._held[index].times(goal.need.amount), index)

    def _from_scratch(self, goal: Goal) -> Node:
        if self._prices.get(goal) == self._costs[goal]:
            return self._to_find(goal)
        way = min(goal.ways, key=lambda way: cost_of(way, self._costs))
        pairs = [
            (self._from_scratch(way.first), self._from_scratch(way.second))
            for _ in range(way.times)
        ]
        return _forged(goal, way, pairs)

    def _to_find(self, goal: Goal) -> Leaf:
        need = goal.need
        any_metal = len(need.materials) > 1 and need.materials == workable_materials(need.thing)
        return Leaf(need.likeliest, price=self._prices[goal], any_metal=any_metal)


def _forged(goal: Goal, way: Way, pairs: list[tuple[Node, Node]]) -> Branch:
    below = (part.stage[0] for pair in pairs for part in pair if isinstance(part, Branch))
    laps = way.backward + max(below, default=0)
    return Branch(way.recipe, goal.need.amount, tuple(pairs), (laps, goal.level))
