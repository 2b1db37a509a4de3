"""The least that each goal can cost, were there no end to what is held or found."""

from collections.abc import Sequence

from bot.rules.planning.goals import Goal, Way
from bot.rules.planning.shopping import FORGING

Costs = dict[Goal, float]


def cost_of(way: Way, costs: Costs) -> float:
    return way.times * (FORGING + costs[way.first] + costs[way.second])


def least_costs(goals: Sequence[Goal], prices: Costs) -> Costs:
    """Each goal is had at its price, or forged if that is cheaper. Infinite if out of reach."""
    costs = dict(prices)
    changed = True
    while changed:
        changed = False
        for goal in reversed(goals):
            for way in goal.ways:
                if (cost := cost_of(way, costs)) < costs[goal]:
                    costs[goal], changed = cost, True
    return costs
