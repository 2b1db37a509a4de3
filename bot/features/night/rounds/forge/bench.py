"""A player's bench: the hand as their forgings have left it, with a letter for each result."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import permutations
from string import ascii_lowercase
from typing import NamedTuple, Self

from bot.features.night.rounds.forge.entry import (
    Hand,
    NotInHand,
    StepFails,
    Work,
    carry_out,
    letters_of,
    written,
)
from bot.features.night.rounds.forge.reading import read_work
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant
from bot.text.bad_input import BadInput


class Forging(NamedTuple):
    """A forging is two letters of a bench, and what they would make."""

    first: str
    second: str
    item: Item


@dataclass(frozen=True)
class Bench:
    variant: Variant
    hand: Hand
    made: Mapping[str, Work] = field(default_factory=dict)
    """Each result by its letter, in the letters that were dealt. The newest is last."""

    @classmethod
    def from_steps(cls, variant: Variant, hand: Hand, steps: Iterable[str]) -> Self:
        parts = (step.partition("=") for step in steps)
        return cls(variant, hand, {letter: read_work(work) for letter, _, work in parts})

    @property
    def steps(self) -> tuple[str, ...]:
        """Writes it for storage, as in `h=(a+b)+c`."""
        return tuple(f"{letter}={written(work)}" for letter, work in self.made.items())

    @property
    def newest(self) -> str | None:
        return next(reversed([*self.made]), None)

    @cached_property
    def pieces(self) -> dict[str, Item]:
        used = {letter for work in self.made.values() for letter in letters_of(work)}
        left = {letter: item for letter, item in self.hand.items() if letter not in used}
        return left | {
            letter: carry_out(self.variant, self.hand, self.made[letter])
            for letter in sorted(self.made)
        }

    def cleared(self) -> Self:
        return replace(self, made={})

    def as_dealt(self, work: Work) -> Work:
        """Rewrites a forging in the letters that were dealt, which always mean the same."""
        if not isinstance(work, str):
            return self.as_dealt(work[0]), self.as_dealt(work[1])
        if work not in self.hand and work not in self.made:
            raise NotInHand(work, max(self.hand))
        return self.made.get(work, work)

    def forged(self, work: Work) -> Self:
        """Adds a result. Any that shares a part with it is used up, or else taken apart."""
        whole = self.as_dealt(work)
        self._check_parts(work)
        carry_out(self.variant, {**self.hand, **self.pieces}, work)  # A fault is in their letters.
        parts = set(letters_of(whole))
        kept = {k: each for k, each in self.made.items() if parts.isdisjoint(letters_of(each))}
        letter = next(k for k in ascii_lowercase if k not in self.hand and k not in kept)
        return replace(self, made=kept | {letter: whole})

    def forgings(self) -> Iterator[Forging]:
        """Yields every pair of pieces that makes something, in both orders."""
        for first, second in permutations(self.pieces, 2):
            with suppress(StepFails):
                item = carry_out(self.variant, self.pieces, (first, second))
                yield Forging(first, second, item)

    def distinct(self, forgings: Iterable[Forging]) -> list[Forging]:
        """Keeps the first of those that make the same piece from the same things."""
        found: dict[object, Forging] = {}
        for each in forgings:
            parts = frozenset((self.pieces[each.first], self.pieces[each.second]))
            found.setdefault((parts, each.item), each)
        return list(found.values())

    def _check_parts(self, work: Work) -> None:
        named = list(letters_of(work))
        for result in filter(self.made.__contains__, named):
            if inside := next((k for k in letters_of(self.made[result]) if k in named), None):
                raise BadInput(f"{result} was made from {inside}, so they cannot be forged.")
