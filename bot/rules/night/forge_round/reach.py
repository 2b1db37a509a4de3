"""What a hand can make, short of its answers: the recipes that a player needs in order to think."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from bot.rules.model.catalogue import Thing
from bot.rules.model.cookbook import Recipe
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant
from bot.rules.night.forge_round.entry import Hand, Work, forgings_of
from bot.rules.night.forge_round.solver import search

_HANDS_KEPT = 512
_Pair = tuple[Work, Work]


class Part(NamedTuple):
    """One side of a recipe, and where the hand can get it."""

    thing: Thing
    letters: tuple[str, ...]
    can_be_forged: bool


class Step(NamedTuple):
    recipe: Recipe
    first: Part
    second: Part
    is_first: bool
    """Two letters will do for it."""


class Reach(NamedTuple):
    steps: tuple[Step, ...]
    """The first steps lead."""
    pieces: Mapping[Item, Work]
    """Each with its way of fewest forgings."""


def reach_of(variant: Variant, hand: Hand) -> Reach:
    return _reach(variant, tuple(hand.items()))


# An open hand is shown and asked about again and again, and a rare one is slow to search.
@lru_cache(maxsize=_HANDS_KEPT)
def _reach(variant: Variant, hand: tuple[tuple[str, Item], ...]) -> Reach:
    things: dict[Work, Thing] = {letter: item.thing for letter, item in hand}
    pairs: defaultdict[Recipe, list[_Pair]] = defaultdict(list)
    ways: defaultdict[Item, list[Work]] = defaultdict(list)
    for (first, second), item, _ in search(variant, dict(hand)):
        things[first, second] = item.thing
        ways[item].append((first, second))
        if recipe := variant.cookbook.combining(things[first], things[second]):
            pairs[recipe].append((first, second))
    return Reach(
        tuple(_step(recipe, pairs[recipe], things) for recipe in pairs),
        {item: min(ways[item], key=forgings_of) for item in ways},
    )


def _step(recipe: Recipe, pairs: list[_Pair], things: Mapping[Work, Thing]) -> Step:
    works = {work for pair in pairs for work in pair}
    first, second = (
        _part(side.thing, [work for work in works if things[work] is side.thing])
        for side in (recipe.first, recipe.second)
    )
    return Step(recipe, first, second, is_first=any(forgings_of(pair) == 1 for pair in pairs))


def _part(thing: Thing, works: list[Work]) -> Part:
    letters = tuple(sorted(work for work in works if isinstance(work, str)))
    return Part(thing, letters, can_be_forged=len(letters) < len(works))
