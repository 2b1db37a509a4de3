"""The odds of each amount of damage, in floats, since a ranking works out hundreds of attacks."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache

from bot.rules.combat.blow import Term, ways_to_roll
from bot.rules.core.dice import DiceSpec

Odds = Mapping[int, float]
"""The chance of each amount. The chances add up to 1, or to the share of hits that they cover."""


def from_ways(ways: Mapping[int, int]) -> Odds:
    total = sum(ways.values())
    return {amount: count / total for amount, count in ways.items()}


@cache
def one_of(*throws: DiceSpec) -> Odds:
    return from_ways(ways_to_roll(Term("", throws)))


def mixed(*parts: tuple[float, Odds]) -> Odds:
    """Adds up the parts, each scaled by its own chance."""
    odds: defaultdict[int, float] = defaultdict(float)
    for share, part in parts:
        for amount, chance in part.items() if share else ():
            odds[amount] += share * chance
    return odds


def changed(odds: Odds, change: Callable[[int], int]) -> Odds:
    result: defaultdict[int, float] = defaultdict(float)
    for amount, chance in odds.items():
        result[change(amount)] += chance
    return result


def added(odds: Odds, more: Odds) -> Odds:
    return mixed(*((c, {a + extra: p for a, p in odds.items()}) for extra, c in more.items()))


def share(odds: Odds) -> float:
    return sum(odds.values())


def expected(odds: Odds) -> float:
    return sum(amount * chance for amount, chance in odds.items())
