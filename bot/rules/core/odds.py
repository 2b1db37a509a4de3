"""Exact odds, found by running the rules once for every way that the dice can fall."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from functools import cache
from itertools import product
from operator import add
from typing import TypeVar

from bot.rules.core.dice import Dice, DiceSpec

T = TypeVar("T")
Result = TypeVar("Result", bound=Hashable)
Path = tuple[int, ...]


class _BranchDice(Dice):
    """These dice follow `path`, then always take the first branch, and note the ones not taken."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._taken: Path = ()
        self.probability = Fraction(1)
        self.untried: list[Path] = []

    def roll(self, sides: int, purpose: str) -> int:
        return self.pick(dict.fromkeys(range(1, sides + 1), 1), purpose)

    def total(self, throw: DiceSpec, purpose: str) -> int:
        """Branches once for each sum, rather than once for each way of rolling it."""
        return self.pick(ways_to_throw(throw), purpose)

    def pick(self, table: Mapping[T, int], purpose: str) -> T:  # noqa: ARG002
        rows = [row for row, faces in table.items() if faces]
        if len(self._taken) < len(self._path):
            branch = self._path[len(self._taken)]
        else:
            branch = 0
            self.untried += [(*self._taken, other) for other in range(1, len(rows))]
        self._taken += (branch,)
        self.probability *= Fraction(table[rows[branch]], sum(table.values()))
        return rows[branch]


@cache
def ways_to_throw(throw: DiceSpec) -> Counter[int]:
    ways = Counter({throw.bonus: 1})
    for sides in throw.sides:
        ways = combine_ways(ways, Counter(range(1, sides + 1)))
    return ways


def combine_ways(
    first: Mapping[int, int], second: Mapping[int, int], join: Callable[[int, int], int] = add
) -> Counter[int]:
    """Counts the ways to reach each result of joining two independent numbers."""
    ways: Counter[int] = Counter()
    for (one, count), (other, times) in product(first.items(), second.items()):
        ways[join(one, other)] += count * times
    return ways


def distribution(experiment: Callable[[Dice], Result]) -> dict[Result, Fraction]:
    """Returns each result that `experiment` can give, with its probability."""
    odds: dict[Result, Fraction] = defaultdict(Fraction)
    paths: list[Path] = [()]
    while paths:
        dice = _BranchDice(paths.pop())
        result = experiment(dice)
        odds[result] += dice.probability
        paths += dice.untried
    return dict(odds)
