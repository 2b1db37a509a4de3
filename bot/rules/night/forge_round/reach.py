"""What a hand can make, short of its answers: the recipes that a player needs in order to think."""

from collections import defaultdict
from typing import NamedTuple

from bot.rules.model.catalogue import Thing
from bot.rules.model.cookbook import Recipe
from bot.rules.model.variant import Variant
from bot.rules.night.forge_round.entry import Hand, Work
from bot.rules.night.forge_round.solver import search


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


def steps_in_reach(variant: Variant, hand: Hand) -> list[Step]:
    """The first steps lead."""
    made: dict[Work, Thing] = {letter: item.thing for letter, item in hand.items()}
    ways: defaultdict[Recipe, list[tuple[Work, Work]]] = defaultdict(list)
    for (first, second), item, _ in search(variant, hand):
        made[first, second] = item.thing
        if recipe := variant.cookbook.combining(made[first], made[second]):
            ways[recipe].append((first, second))

    def step(recipe: Recipe, pairs: list[tuple[Work, Work]]) -> Step:
        works = {work for pair in pairs for work in pair}
        first, second = (
            _part(side.thing, [work for work in works if made[work] is side.thing])
            for side in (recipe.first, recipe.second)
        )
        is_first = any(isinstance(one, str) and isinstance(other, str) for one, other in pairs)
        return Step(recipe, first, second, is_first)

    return [step(recipe, pairs) for recipe, pairs in ways.items()]


def _part(thing: Thing, works: list[Work]) -> Part:
    letters = tuple(sorted(work for work in works if isinstance(work, str)))
    return Part(thing, letters, can_be_forged=len(letters) < len(works))
