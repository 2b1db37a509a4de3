"""Lower bounds on the forgings that each goal takes."""

import math
from collections.abc import Callable, Sequence

from bot.rules.planning.goals import Goal, Way

Costs = dict[Goal, float]


def cost_of(way: Way, costs: Costs) -> float:
    return way.times * (1 + costs[way.first] + costs[way.second])


def least_forgings(goals: Sequence[Goal], is_free: Callable[[Goal], bool]) -> Costs:
    """As if whatever is free could be used any number of times. Infinite if out of reach."""
    costs: Costs = {goal: 0 if is_free(goal) else math.inf for goal in goals}
    changed = True
    while changed:
        changed = False
        for goal in reversed(goals):
            for way in goal.ways:
                if (cost := cost_of(way, costs)) < costs[goal]:
                    costs[goal], changed = cost, True
    return costs
