"""Branch and bound over which held item, or which recipe, meets each goal.

The search keeps its own stack and shares the tails of its lists, since a tree may have a thousand
nodes. It yields the choices in the order of a walk that takes each second component first.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.rules.model.catalogue import Thing
from bot.rules.model.items import Item
from bot.rules.planning.estimates import cost_of, least_forgings
from bot.rules.planning.goals import Goal, Way

MAX_NODES = 2500

Choice = int | Way | None
"""The index of a held stack, a way to forge, or None for the best way from found things alone."""


class _Pending(NamedTuple):
    goal: Goal
    rest: "_Pending | None"
    estimate: float
    """Of this goal and the rest; likewise `below` and `length`."""
    below: int
    length: int


class _Made(NamedTuple):
    choice: Choice
    earlier: "_Made | None"


class _State(NamedTuple):
    pending: _Pending | None
    stock: tuple[int, ...]
    forgings: float
    made: _Made | None


class Search:
    """With `shopping`, the things that no recipe makes are to be had in any number."""

    def __init__(self, goals: Sequence[Goal], held: Sequence[Item], *, shopping: bool) -> None:
        self._target = goals[0]
        self._held = held
        self._shopping = shopping
        self._bits_of: dict[Thing, int] = defaultdict(int)
        for goal in goals:
            self._bits_of[goal.need.thing] |= goal.bit
        # When shopping, found things cost no forging, so who gets the held ones is settled later.
        self._stacks = {
            goal: [
                index
                for index, item in enumerate(held)
                if item.thing is goal.need.thing
                and item.quantity >= goal.need.amount
                and goal.need.accepts(item)
            ]
            for goal in goals
            if goal.ways or not shopping
        }
        self._takers = [
            [goal for goal, stacks in self._stacks.items() if index in stacks]
            for index in range(len(held))
        ]
        self._wanted_by = [sum(goal.bit for goal in takers) for takers in self._takers]
        self.from_scratch = least_forgings(goals, lambda goal: not goal.ways)
        self._least = least_forgings(
            goals, lambda goal: bool(self._stacks.get(goal)) or (shopping and not goal.ways)
        )
        self.exhaustive = True

    def best(self) -> list[Choice] | None:
        stock = tuple(item.quantity for item in self._held)
        states = [_State(self._push(self._target, None), stock, 0, None)]
        fewest, best = math.inf, None
        nodes = 0
        while states:
            state = states.pop()
            if state.pending is None:
                if state.forgings < fewest:
                    fewest, best = state.forgings, state.made
            elif state.forgings + state.pending.estimate < fewest:
                nodes += 1
                # Shopping always leads to a plan, so that search goes on until it has one.
                if nodes > MAX_NODES and (best or not self._shopping):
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
        """The most promising first."""
        goal, rest, stock = pending.goal, pending.rest, state.stock
        left = [index for index, count in enumerate(stock) if count]
        if self._shopping and not any(self._wanted_by[index] & goal.below for index in left):
            cost = state.forgings + self.from_scratch[goal]
            yield _State(rest, stock, cost, _Made(None, state.made))
            return
        if not self._shopping and pending.length > sum(stock):
            return

        for index in self._worth_taking(goal, rest, stock):
            less = (*stock[:index], stock[index] - goal.need.amount, *stock[index + 1 :])
            yield _State(rest, less, state.forgings, _Made(index, state.made))
            if not self._has_rival(index, goal, rest):
                return
        for way in self._worth_forging(goal, left):
            more = rest
            for _ in range(way.times):
                more = self._push(way.second, self._push(way.first, more))
            yield _State(more, stock, state.forgings + way.times, _Made(way, state.made))

    def _worth_taking(self, goal: Goal, rest: _Pending | None, stock: tuple[int, ...]) -> list[int]:
        """One of each set of stacks that the other goals cannot tell apart, least wanted first."""
        below = rest.below if rest else 0
        distinct: dict[tuple[int, int], int] = {}
        for index in self._stacks[goal]:
            if stock[index] >= goal.need.amount:
                distinct.setdefault((self._wanted_by[index] & below, stock[index]), index)
        return [distinct[key] for key in sorted(distinct, key=lambda key: key[0].bit_count())]

    def _has_rival(self, index: int, goal: Goal, rest: _Pending | None) -> bool:
        """Whether a later goal may need this stack, and could not use its replacement."""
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
        ways.sort(key=lambda way: (cost_of(way, self._least), cost_of(way, self.from_scratch)))
        all_found = not any(way.first.ways or way.second.ways for way in ways)
        return ways[:1] if self._shopping and all_found else ways

    def _may_pay(self, goal: Goal, way: Way, left: list[int]) -> bool:
        """Going round a cycle pays only by using up something that is already on it."""
        below, same_thing = way.first.below | way.second.below, self._bits_of[goal.need.thing]
        if not (way.backward and below & same_thing):
            return True
        takers = (taker for index in left for taker in self._takers[index])
        return any(taker.bit & below and taker.below & same_thing for taker in takers)
