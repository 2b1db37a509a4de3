"""A plan: the tree of forgings that the search chose, with the items that go into each."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from bot.rules.core.outcomes import Refusal
from bot.rules.model.catalogue import Artifact, Material, Thing
from bot.rules.model.cookbook import Recipe
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant
from bot.rules.planning.estimates import Costs, cost_of
from bot.rules.planning.goals import Goal, Need, Way, goals_for, possible_materials
from bot.rules.planning.search import Choice, Search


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
    recipe: Recipe | None = None
    parts: tuple[tuple["Node", "Node"], ...] = ()
    """A first and a second component for each time that the recipe is forged."""
    stage: tuple[int, int] = (0, 0)
    """Later than that of any part: how often the tree goes round a cycle, then its level."""


@dataclass(frozen=True, slots=True)
class Plan:
    root: Node
    is_shortest: bool


def plan(variant: Variant, target: Thing, material: Material | None, held: Sequence[Item]) -> Plan:
    """The fewest forgings that need nothing more, or else the fewest that add found things."""
    materials = frozenset([material]) if material else possible_materials(target)
    goals = goals_for(variant, Need(target, 1, materials, is_target=True))
    exhaustive = True
    for shopping in (False, True):
        search = Search(goals, held, shopping=shopping)
        if not goals[0].ways or search.from_scratch[goals[0]] == math.inf:
            break
        choices = search.best()
        exhaustive &= search.exhaustive
        if choices:
            return Plan(_Builder(held, choices, search.from_scratch).node(goals[0]), exhaustive)
    raise OutOfReach(target, material)


class _Builder:
    def __init__(self, held: Sequence[Item], choices: list[Choice], from_scratch: Costs) -> None:
        self._held = held
        self._choices = iter(choices)
        self._from_scratch = from_scratch
        self._left = [item.quantity for item in held]
        self._spare = [i for i in range(len(held)) if i not in choices]
        self._all_found: dict[Goal, Node] = {}

    def node(self, goal: Goal) -> Node:
        choice = next(self._choices)
        if choice is None:
            return self._from_found_things(goal)
        if isinstance(choice, Way):
            pairs = []
            for _ in range(choice.times):
                second = self.node(choice.second)
                pairs.append((self.node(choice.first), second))
            return _forged(goal, choice, pairs)
        return Node(goal.need.thing, goal.need.amount, self._held[choice].material, held=choice)

    def _from_found_things(self, goal: Goal) -> Node:
        """Held stacks of found things are used as long as they last."""
        if goal in self._all_found:
            return self._all_found[goal]
        before, need = sum(self._left), goal.need
        if goal.ways:
            way = min(goal.ways, key=lambda w: (cost_of(w, self._from_scratch), self._lacks(w)))
            parts = (
                self._from_found_things(g)
                for _ in range(way.times)
                for g in (way.first, way.second)
            )
            node = _forged(goal, way, list(zip(parts, parts, strict=True)))
        elif (index := self._stack_for(need)) is not None:
            self._left[index] -= need.amount
            node = Node(need.thing, need.amount, self._held[index].material, held=index)
        else:
            node = Node(need.thing, need.amount, _commonest(need))
        if sum(self._left) == before:
            self._all_found[goal] = node
        return node

    def _stack_for(self, need: Need) -> int | None:
        stacks = (i for i in self._spare if self._held[i].thing is need.thing)
        return next(
            (i for i in stacks if self._left[i] >= need.amount and need.accepts(self._held[i])),
            None,
        )

    def _lacks(self, way: Way) -> int:
        parts = (way.first, way.second)
        return sum(not part.ways and self._stack_for(part.need) is None for part in parts)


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
        thing, goal.need.amount, material, None, way.recipe, tuple(pairs), (laps, goal.level)
    )


def _commonest(need: Need) -> Material:
    item = Item.plain(need.thing)
    return next(m for m in (item.material, *item.kind.made_of) if m in need.materials)
