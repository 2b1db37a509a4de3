"""Branch and bound over whether a held item, a find or a recipe meets each goal.

The search keeps its own stack and shares the tails of its lists, since it visits thousands of
states. It yields the choices in the order of a walk that takes each second component first.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from bot.features.answers.planning.goals import Goal, Way
from bot.features.answers.planning.shopping import FORGING
from bot.rules.making.routes import least_costs
from bot.rules.model.catalogue import Thing
from bot.rules.model.items import Item

MAX_NODES = 2500

_ROUNDING = 1e-9
Costs = dict[Goal, float]


class Shop(Enum):
    FOR_IT = auto()
    FROM_SCRATCH = auto()
    """Nothing held can help, so the cheapest way to it is known without a search."""


Choice = int | Way | Shop
"""An int is the index of a held stack."""


class _Pending(NamedTuple):
    goal: Goal
    rest: "_Pending | None"
    estimate: float
    """The estimate covers this goal and the rest, as do `below` and `length`."""
    below: int
    length: int


class _Made(NamedTuple):
    choice: Choice
    earlier: "_Made | None"


class _State(NamedTuple):
    pending: _Pending | None
    stock: tuple[int, ...]
    cost: float
    made: _Made | None


class Search:
    """One search for the first goal. With no `prices`, only what is held may be used."""

    def __init__(self, goals: Sequence[Goal], held: Sequence[Item], prices: Costs) -> None:
        self._target = goals[0]
        self._held = held
        self._shopping = bool(prices)
        self._prices = dict.fromkeys(goals, math.inf) | prices
        self._bits_of: dict[Thing, int] = defaultdict(int)
        for goal in goals:
            self._bits_of[goal.need.thing] |= goal.bit
        self._stacks = {
            goal: [
                index
                for index, item in enumerate(held)
                if item.thing is goal.need.thing
                and item.quantity >= goal.need.amount
                and goal.need.accepts(item)
            ]
            for goal in goals
        }
        self._takers = [
            [goal for goal, stacks in self._stacks.items() if index in stacks]
            for index in range(len(held))
        ]
        self._wanted_by = [sum(goal.bit for goal in takers) for takers in self._takers]
        self.from_scratch = _least_costs(goals, self._prices)
        free = {goal: 0.0 for goal, stacks in self._stacks.items() if stacks}
        self._least = _least_costs(goals, self._prices | free)
        self.exhaustive = True

    def best(self) -> list[Choice] | None:
        stock = tuple(item.quantity for item in self._held)
        states = [_State(self._push(self._target, None), stock, 0, None)]
        cheapest, best = math.inf, None
        nodes = 0
        while states:
            state = states.pop()
            if state.cost + (state.pending.estimate if state.pending else 0) >= cheapest:
                continue
            if state.pending is None:
                cheapest, best = state.cost - _ROUNDING, state.made
            else:
                nodes += 1
                if nodes > MAX_NODES:
                    self.exhaustive = False
                    break
                states += reversed(list(self._branches(state, state.pending)))
        choices = []
        while best:
            choices.append(best.choice)
            best = best.earlier
        return choices[::-1] or None

    def _push(self, goal: Goal, rest: _Pending | None) -> _Pending:
        estimate, below, length = rest[2:] if rest else (0, 0, 0)
        return _Pending(goal, rest, estimate + self._least[goal], below | goal.below, length + 1)

    def _branches(self, state: _State, pending: _Pending) -> Iterator[_State]:
        """Yields the states that meet the next goal, the most promising first."""
        goal, rest, stock = pending.goal, pending.rest, state.stock
        left = [index for index, count in enumerate(stock) if count]
        if not any(self._wanted_by[index] & goal.below for index in left):
            cost = state.cost + self.from_scratch[goal]
            yield _State(rest, stock, cost, _Made(Shop.FROM_SCRATCH, state.made))
            return
        if not self._shopping and pending.length > sum(stock):
            return

        for index in self._worth_taking(goal, rest, stock):
            less = (*stock[:index], stock[index] - goal.need.amount, *stock[index + 1 :])
            yield _State(rest, less, state.cost, _Made(index, state.made))
            if not self._has_rival(index, goal, rest):
                return
        # What is cheapest from scratch comes first, so the first plan reached is a fair one.
        price = self._prices[goal]
        found = _State(rest, stock, state.cost + price, _Made(Shop.FOR_IT, state.made))
        forged = [self._forging(state, rest, way) for way in self._worth_forging(goal, left)]
        yield from [found, *forged] if price == self.from_scratch[goal] else [*forged, found]

    def _forging(self, state: _State, rest: _Pending | None, way: Way) -> _State:
        for _ in range(way.times):
            rest = self._push(way.second, self._push(way.first, rest))
        return _State(rest, state.stock, state.cost + way.times * FORGING, _Made(way, state.made))

    def _worth_taking(self, goal: Goal, rest: _Pending | None, stock: tuple[int, ...]) -> list[int]:
        """Picks one of each set of stacks that later goals treat alike, least wanted first."""
        below = rest.below if rest else 0
        distinct: dict[tuple[int, int], int] = {}
        for index in self._stacks[goal]:
            if stock[index] >= goal.need.amount:
                distinct.setdefault((self._wanted_by[index] & below, stock[index]), index)
        return [distinct[key] for key in sorted(distinct, key=lambda key: key[0].bit_count())]

    def _has_rival(self, index: int, goal: Goal, rest: _Pending | None) -> bool:
        """Tells whether a later goal may need this stack, and could not use its replacement."""
        need = goal.need
        return rest is not None and any(
            other.bit & rest.below
            and not (
                other.need.materials >= need.materials
                and other.need.amount == need.amount
                and other.need.plain <= need.plain
            )
            for other in self._takers[index]
        )

    def _worth_forging(self, goal: Goal, left: list[int]) -> list[Way]:
        ways = [
            way
            for way in goal.ways
            if cost_of(way, self._least) < math.inf and self._may_pay(goal, way, left)
        ]
        return sorted(ways, key=lambda w: (cost_of(w, self.from_scratch), cost_of(w, self._least)))

    def _may_pay(self, goal: Goal, way: Way, left: list[int]) -> bool:
        """Without shopping, going round a cycle pays only by using up what is already on it."""
        below, same_thing = way.first.below | way.second.below, self._bits_of[goal.need.thing]
        if self._shopping or not (way.backward and below & same_thing):
            return True
        takers = (taker for index in left for taker in self._takers[index])
        return any(taker.bit & below and taker.below & same_thing for taker in takers)


def cost_of(way: Way, costs: Costs) -> float:
    return way.times * (FORGING + costs[way.first] + costs[way.second])


def _least_costs(goals: Sequence[Goal], prices: Costs) -> Costs:
    ways = [(g, way.first, way.second, way.times) for g in reversed(goals) for way in g.ways]
    return least_costs(prices, ways, FORGING)
