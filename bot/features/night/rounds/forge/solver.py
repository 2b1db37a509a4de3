"""Finds every answer to a hand, and every recipe that it can reach.

Two ways to the same piece from the same letters are as good as each other from then on, so only
one is followed. With eight letters at most, that bounds the search.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from bot.features.night.rounds.forge.commissions import Commission, NightRuleset
from bot.features.night.rounds.forge.entry import Hand, Work, forge_pair, forgings_of, written
from bot.rules.core.outcomes import Refusal
from bot.rules.model.catalogue import Thing
from bot.rules.model.cookbook import Recipe
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant

_Piece = tuple[frozenset[str], Item]
_HANDS_KEPT = 512
_Pair = tuple[Work, Work]


class FoundForging(NamedTuple):
    work: tuple[Work, Work]
    item: Item
    is_new: bool
    """No earlier forging made that item from the same letters."""


@dataclass(frozen=True, slots=True)
class Solution:
    work: str
    """As it is written in an entry."""
    item: Item
    worth: int

    @property
    def letters(self) -> frozenset[str]:
        return frozenset(filter(str.isalpha, self.work))


def solve(ruleset: NightRuleset, hand: Hand, commission: Commission) -> list[Solution]:
    """Returns every answer, the best first. Of two equals, the one of fewer forgings leads."""
    answers = [
        Solution(written(work), item, worth)
        for work, item, is_new in search(ruleset.variant, hand)
        if is_new and (worth := commission.worth(ruleset, item)) is not None
    ]
    return sorted(answers, key=lambda answer: (-answer.worth, len(answer.letters), answer.work))


def search(variant: Variant, hand: Hand) -> Iterator[FoundForging]:
    """Yields every forging. Each pair of letters comes before any forging of what they make."""
    ways: dict[_Piece, Work] = {(frozenset(letter), item): letter for letter, item in hand.items()}
    pieces = list(ways)
    for index, newer in enumerate(pieces):  # It grows meanwhile.
        for older in pieces[:index]:
            for first, second, made in _forgings(variant, older, newer):
                forging = FoundForging(
                    (ways[first], ways[second]), made[1], is_new=made not in ways
                )
                if forging.is_new:
                    ways[made] = forging.work
                    pieces.append(made)
                yield forging


def _forgings(variant: Variant, one: _Piece, other: _Piece) -> Iterator[tuple[_Piece, ...]]:
    if one[0].isdisjoint(other[0]) and variant.cookbook.combining(one[1].thing, other[1].thing):
        for first, second in ((one, other), (other, one)):
            with suppress(Refusal):
                yield first, second, (one[0] | other[0], forge_pair(variant, first[1], second[1]))


class RecipeSide(NamedTuple):
    """A side is one ingredient of a recipe, with the ways in which the hand can get it."""

    thing: Thing
    letters: tuple[str, ...]
    can_be_forged: bool


class RecipeStep(NamedTuple):
    recipe: Recipe
    first: RecipeSide
    second: RecipeSide


class HandReach(NamedTuple):
    steps: tuple[RecipeStep, ...]
    """The first steps lead."""
    pieces: Mapping[Item, Work]
    """Each with its way of fewest forgings."""


def reach_of(variant: Variant, hand: Hand) -> HandReach:
    return _reach(variant, tuple(hand.items()))


# An open hand is shown and asked about again and again, and a rare one is slow to search.
@lru_cache(maxsize=_HANDS_KEPT)
def _reach(variant: Variant, hand: tuple[tuple[str, Item], ...]) -> HandReach:
    things: dict[Work, Thing] = {letter: item.thing for letter, item in hand}
    pairs: defaultdict[Recipe, list[_Pair]] = defaultdict(list)
    ways: defaultdict[Item, list[Work]] = defaultdict(list)
    for (first, second), item, _ in search(variant, dict(hand)):
        things[first, second] = item.thing
        ways[item].append((first, second))
        if recipe := variant.cookbook.combining(things[first], things[second]):
            pairs[recipe].append((first, second))
    return HandReach(
        tuple(_step(recipe, pairs[recipe], things) for recipe in pairs),
        {item: min(ways[item], key=forgings_of) for item in ways},
    )


def _step(recipe: Recipe, pairs: list[_Pair], things: Mapping[Work, Thing]) -> RecipeStep:
    works = {work for pair in pairs for work in pair}
    first, second = (
        _part(side.thing, [work for work in works if things[work] is side.thing])
        for side in (recipe.first, recipe.second)
    )
    return RecipeStep(recipe, first, second)


def _part(thing: Thing, works: list[Work]) -> RecipeSide:
    letters = tuple(sorted(work for work in works if isinstance(work, str)))
    return RecipeSide(thing, letters, can_be_forged=len(letters) < len(works))
