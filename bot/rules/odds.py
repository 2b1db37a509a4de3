"""Exact odds, found by running the rules once for every way that the dice can fall."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from typing import TypeVar

from bot.rules.dice import Dice

T = TypeVar("T")
Result = TypeVar("Result", bound=Hashable)
Path = tuple[int, ...]


class _BranchDice(Dice):
    """Takes the branches in `path`, then always the first, and notes those that it passes by."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._taken: Path = ()
        self.probability = Fraction(1)
        self.untried: list[Path] = []

    def roll(self, sides: int, purpose: str) -> int:
        return self.pick(dict.fromkeys(range(1, sides + 1), 1), purpose)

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


def distribution(experiment: Callable[[Dice], Result]) -> dict[Result, Fraction]:
    """Each result that `experiment` can return, with its probability."""
    odds: dict[Result, Fraction] = defaultdict(Fraction)
    paths: list[Path] = [()]
    while paths:
        dice = _BranchDice(paths.pop())
        result = experiment(dice)
        odds[result] += dice.probability
        paths += dice.untried
    return dict(odds)
