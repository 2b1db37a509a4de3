"""Finds every answer to a hand.

Two ways to the same piece from the same letters are as good as each other from then on, so only
one is followed. With eight letters at most, that bounds the search.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from bot.rules.core.outcomes import Refusal
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant
from bot.rules.night.forge_round.commissions import Commission, Workshop
from bot.rules.night.forge_round.entry import Hand, Work, forge_pair, written

_Piece = tuple[frozenset[str], Item]


class Forging(NamedTuple):
    work: tuple[Work, Work]
    item: Item
    is_new: bool
    """No earlier forging made that item from the same letters."""


@dataclass(frozen=True, slots=True)
class Answer:
    work: str
    """As it is written in an entry."""
    item: Item
    worth: int

    @property
    def letters(self) -> frozenset[str]:
        return frozenset(filter(str.isalpha, self.work))


def solve(workshop: Workshop, hand: Hand, commission: Commission) -> list[Answer]:
    """The best first, and of two that are worth the same, the one of fewer forgings."""
    answers = [
        Answer(written(work), item, worth)
        for work, item, is_new in search(workshop.variant, hand)
        if is_new and (worth := commission.worth(workshop, item)) is not None
    ]
    return sorted(answers, key=lambda answer: (-answer.worth, len(answer.letters), answer.work))


def search(variant: Variant, hand: Hand) -> Iterator[Forging]:
    """Every pair of letters comes before any forging of what they make."""
    ways: dict[_Piece, Work] = {(frozenset(letter), item): letter for letter, item in hand.items()}
    pieces = list(ways)
    for index, newer in enumerate(pieces):  # It grows meanwhile.
        for older in pieces[:index]:
            for first, second, made in _forgings(variant, older, newer):
                forging = Forging((ways[first], ways[second]), made[1], is_new=made not in ways)
                if forging.is_new:
                    ways[made] = forging.work
                    pieces.append(made)
                yield forging


def _forgings(variant: Variant, one: _Piece, other: _Piece) -> Iterator[tuple[_Piece, ...]]:
    if one[0].isdisjoint(other[0]) and variant.cookbook.combining(one[1].thing, other[1].thing):
        for first, second in ((one, other), (other, one)):
            with suppress(Refusal):
                yield first, second, (one[0] | other[0], forge_pair(variant, first[1], second[1]))
