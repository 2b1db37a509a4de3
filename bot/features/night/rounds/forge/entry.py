"""A player's entry: which letters of the hand are forged together, and in what order."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import TypeAlias

from bot.rules.core.outcomes import Refusal
from bot.rules.forge.combining import (
    NoLegalMaterial,
    NoRecipe,
    NotForgeable,
    TooFew,
    inherited,
    recipe_for,
)
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant

BATCH = 3
"""What a recipe for three or four yields: the forging itself is never a gamble."""

Hand: TypeAlias = Mapping[str, Item]
Work: TypeAlias = "str | tuple[Work, Work]"
"""A letter, or the first and second component of a forging."""
Misfit = NoRecipe | NotForgeable | TooFew | NoLegalMaterial


class NotInHand(Refusal):
    letter: str
    last: str


class UsedTwice(Refusal):
    letter: str


class StepFails(Refusal):
    step: str
    cause: Misfit


def written(work: Work) -> str:
    """Writes the work as `(a+b)+c`."""
    if isinstance(work, str):
        return work
    return "+".join(part if isinstance(part, str) else f"({written(part)})" for part in work)


def letters_of(work: Work) -> Iterator[str]:
    if isinstance(work, str):
        yield work
    else:
        for part in work:
            yield from letters_of(part)


def forgings_of(work: Work) -> int:
    return 0 if isinstance(work, str) else 1 + sum(map(forgings_of, work))


def forge_pair(variant: Variant, first: Item, second: Item) -> Item:
    """Forges as with an uncursed hammer. Where Hack'EM would roll a material, it is the usual."""
    recipe = recipe_for(variant, first, second)
    item = inherited(variant, recipe, first, second)
    return item.times(BATCH) if recipe.makes_batch else item


def carry_out(variant: Variant, hand: Hand, work: Work) -> Item:
    for letter, count in Counter(letters_of(work)).items():
        if letter not in hand:
            raise NotInHand(letter, max(hand))
        if count > 1:
            raise UsedTwice(letter)
    return _made(variant, hand, work)


def _made(variant: Variant, hand: Hand, work: Work) -> Item:
    if isinstance(work, str):
        return hand[work]
    first, second = (_made(variant, hand, part) for part in work)
    try:
        return forge_pair(variant, first, second)
    except (NoRecipe, NotForgeable, TooFew, NoLegalMaterial) as cause:
        raise StepFails(written(work), cause) from None
