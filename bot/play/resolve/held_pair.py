"""Works out which two items a player means to forge, and in which order."""

import re
from collections.abc import Hashable, Iterable, Iterator
from functools import partial
from itertools import chain, product

from bot.framework.context import Context
from bot.play.resolve.held_item import (
    Mention,
    ambiguous,
    find_mention,
    held_mention,
    is_letter,
    noted,
)
from bot.rules.core.odds import distribution
from bot.rules.core.outcomes import Refusal
from bot.rules.forge.combining import combine, inherited
from bot.rules.forge.forging import hammer_beatitude, hammers, recipe_in_pack
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant
from bot.text.bad_input import BadInput, echo
from bot.text.parse.item import read_item
from bot.text.render.item_names import ingredients_of, item_name

Pair = tuple[str, str]

# A sign that touches a digit is an enchantment, unless it touches the word before it too.
SEPARATOR = re.compile(r"\+(?![0-9])|(?<=[a-z])\+|[,&]|\b(?:and|with)\b", re.IGNORECASE)
_SPACE = re.compile(" ")
# Each cut costs a reading of the whole text, so only those near an end are tried. The shorter
# of two items, even as a game prints it, has fewer separators and fewer words than these.
_MOST_SEPARATORS = 8
_MOST_WORDS = 32


def splits(text: str, separator: re.Pattern[str] = SEPARATOR) -> list[Pair]:
    return _cut_near_an_end(text, separator, _MOST_SEPARATORS)


def pair_readings(variant: Variant, text: str) -> list[Pair]:
    """Cuts the text at each separator or, failing any, between the names of two items."""
    return splits(text) or splits_at_a_space(variant, text)


def splits_at_a_space(variant: Variant, text: str) -> list[Pair]:
    def names_an_item(half: str) -> bool:
        return is_letter(half) or read_item(variant, half).thing is not None

    readings = _cut_near_an_end(text, _SPACE, _MOST_WORDS)
    return [pair for pair in readings if all(map(names_an_item, pair))]


def _cut_near_an_end(text: str, separator: re.Pattern[str], reach: int) -> list[Pair]:
    text = text.strip()
    cuts = [cut for cut in separator.finditer(text) if cut.start() and cut.end() < len(text)]
    del cuts[reach:-reach]
    return [(text[: cut.start()].strip(), text[cut.end() :].strip()) for cut in cuts]


def pair_among(context: Context, readings: list[Pair]) -> Pair:
    """Returns the pair meant, given that exactly one of the readings must name two held items."""
    hero = context.hero
    understood: list[tuple[Mention, Mention]] = []
    for one, other in readings:
        if (first := held_mention(hero, one)) and (second := held_mention(hero, other)):
            understood.append((first, second))
            if [first.letters, second.letters] != [m.letters for m in understood[0]]:
                raise BadInput(
                    "That can be read in more than one way; name the two items by letter."
                )
    # Failing that, the first reading is the one whose fault is told.
    meant = understood[0] if understood else [find_mention(context, half) for half in readings[0]]
    return pair_of(hero, *(noted(context, mention) for mention in meant))


def pair_of(hero: Hero, first: Mention, second: Mention) -> Pair:
    possible = sorted(product(first.letters, second.letters), key=lambda pair: pair[0] == pair[1])
    ways = _distinct(hero, possible)
    way = next(ways, None)
    if way is None:
        return possible[0]  # The rules will say what is wrong with it.
    if rival := next(ways, None):
        first_differs = any(pair[0] != way[0] for pair in chain([rival], ways))
        unclear = first if first_differs else second
        raise ambiguous(hero.pack, unclear.text, unclear.letters)
    for mention, letter in zip((first, second), way, strict=True):
        _check_count(hero, way, mention, letter)
    return way


def preview(hero: Hero, pair: Pair) -> str:
    """Names the result, leaving out whatever depends on the dice."""
    first, second = (hero.pack[letter] for letter in pair)
    hammer = hammer_beatitude(hero)
    certain, *others = distribution(partial(combine, hero.variant, first, second, hammer))
    recipe = recipe_in_pack(hero, *pair)
    return item_name(inherited(hero.variant, recipe, first, second) if others else certain)


def _satisfies_recipe(hero: Hero, pair: Pair) -> bool:
    try:
        recipe_in_pack(hero, *pair)
    except Refusal:
        return False
    return True


def _distinct(hero: Hero, pairs: Iterable[Pair]) -> Iterator[Pair]:
    """Yields the pairs that satisfy a recipe, less those that use up and make the same things.

    A pack of one kind has thousands of pairs and a preview is dear, so they come as asked for.
    """
    in_use = {*hero.pack.letters_in_use, *hammers(hero)[:1]}
    numbers: dict[Item, int] = {}
    likeness = {k: numbers.setdefault(item.times(1), len(numbers)) for k, item in hero.pack}
    previewed: set[tuple[int, int]] = set()
    ways: set[Hashable] = set()
    for pair in sorted(pairs, key=lambda pair: len(in_use.intersection(pair))):
        used = likeness[pair[0]], likeness[pair[1]]
        if used not in previewed and _satisfies_recipe(hero, pair):
            previewed.add(used)
            if (way := (frozenset(used), preview(hero, pair))) not in ways:
                ways.add(way)
                yield pair


def _check_count(hero: Hero, pair: Pair, mention: Mention, letter: str) -> None:
    """Refuses a count that is neither what the recipe takes nor the size of the stack."""
    recipe, stack = recipe_in_pack(hero, *pair), hero.pack[letter]
    if mention.count not in (None, recipe.needs(stack.thing), stack.quantity):
        raise BadInput(
            f"The recipe is {ingredients_of(recipe)}, not {echo(mention.text)}; "
            "leave out the count."
        )


_LINK = re.compile(r"\b(?:to|onto|into|(?<!weapon )in|on)\b(?![^(]*\))", re.IGNORECASE)


def gem_readings(variant: Variant, text: str) -> list[Pair]:
    """Splits an affixing in two: `ruby + katana`, `ruby to katana` or `ruby katana`."""
    return [*splits(text), *splits(text, _LINK)] or splits_at_a_space(variant, text)
