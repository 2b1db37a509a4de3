"""Works out which two items a player means to forge, and in which order."""

import re
from collections.abc import Hashable, Iterable
from functools import partial
from itertools import permutations, product

from bot.commands.context import Context
from bot.commands.picking import Mention, ambiguous, find_mention, is_letter
from bot.rules.catalogue import Thing
from bot.rules.combining import combine, inherited
from bot.rules.forging import hammers, pairings, recipe_in_pack
from bot.rules.hero import Hero
from bot.rules.items import Beatitude
from bot.rules.odds import distribution
from bot.rules.outcomes import Refusal
from bot.rules.variant import Variant
from bot.text.grammar import capitalised, listed
from bot.text.item_names import a_thing, ingredients_of, item_name
from bot.text.item_parser import read_item
from bot.text.typed import BadInput, echo

Pair = tuple[str, str]

# A sign that touches a digit is an enchantment, unless it touches the word before it too.
SEPARATOR = re.compile(r"\+(?![0-9])|(?<=[a-z])\+|[,&]|\b(?:and|with)\b", re.IGNORECASE)


def splits(text: str, separator: re.Pattern[str] = SEPARATOR) -> list[Pair]:
    """Every way to cut the text in two."""
    halves = (
        (text[: m.start()].strip(), text[m.end() :].strip()) for m in separator.finditer(text)
    )
    return [pair for pair in halves if all(pair)]


def splits_at_a_space(variant: Variant, text: str) -> list[Pair]:
    def names_an_item(half: str) -> bool:
        return is_letter(half) or read_item(variant, half).thing is not None

    return [pair for pair in splits(text, re.compile(" ")) if all(map(names_an_item, pair))]


def pair_among(context: Context, readings: list[Pair]) -> Pair:
    """The pair meant, given that exactly one of the readings must name two held items."""
    understood, complaints = [], []
    for first, second in readings:
        try:
            understood.append((find_mention(context, first), find_mention(context, second)))
        except BadInput as complaint:
            complaints.append(complaint)
    if not understood:
        raise complaints[0]
    if len({(tuple(a.letters), tuple(b.letters)) for a, b in understood}) > 1:
        raise BadInput("That can be read in more than one way; name the two items by letter.")
    return pair_of(context.hero, *understood[0])


def pair_of(hero: Hero, first: Mention, second: Mention) -> Pair:
    possible = sorted(product(first.letters, second.letters), key=lambda pair: pair[0] == pair[1])
    ways = _distinct(hero, (pair for pair in possible if _satisfies_recipe(hero, pair)))
    if not ways:
        return possible[0]  # The rules will say what is wrong with it.
    if len(ways) > 1:
        unclear = first if len({pair[0] for pair in ways}) > 1 else second
        raise ambiguous(hero.pack, unclear.text, unclear.letters)
    for mention, letter in zip((first, second), ways[0], strict=True):
        _check_count(hero, ways[0], mention, letter)
    return ways[0]


def pair_making(context: Context, thing: Thing) -> Pair:
    hero, prefix = context.hero, context.prefix
    found = [(a, b) for a, b, recipe in pairings(hero) if recipe.result is thing]
    ways = _distinct(hero, [*found, *((b, a) for a, b in found)])
    if not ways:
        for (a, one), (b, other) in permutations(hero.pack, 2):
            recipe = hero.variant.cookbook.combining(one.thing, other.thing)
            if recipe and recipe.result is thing:
                return a, b  # The rules will say what is wrong with it.
        needs = listed(map(ingredients_of, hero.variant.cookbook.making(thing)), "or")
        raise BadInput(
            f"{capitalised(a_thing(thing))} takes {needs}, and the pack has no such pair; "
            f"{prefix}forge alone lists what it can make."
        )
    if len(ways) > 1:
        options = (f"{prefix}forge {a} {b} ({preview(hero, (a, b))})" for a, b in ways)
        raise BadInput(
            f"There is more than one way to make {a_thing(thing)}; "
            f"choose {listed(options, 'or', at_most=4)}."
        )
    return ways[0]


def preview(hero: Hero, pair: Pair) -> str:
    """The result's name, as far as it does not hang on the dice."""
    first, second = (hero.pack[letter] for letter in pair)
    hammer = next((hero.pack[letter].beatitude for letter in hammers(hero)), Beatitude.UNCURSED)
    certain, *others = distribution(partial(combine, hero.variant, first, second, hammer))
    recipe = recipe_in_pack(hero, *pair)
    return item_name(inherited(hero.variant, recipe, first, second) if others else certain)


def _satisfies_recipe(hero: Hero, pair: Pair) -> bool:
    try:
        recipe_in_pack(hero, *pair)
    except Refusal:
        return False
    return True


def _distinct(hero: Hero, pairs: Iterable[Pair]) -> list[Pair]:
    """One pair for each that differs in what it uses up or in what it makes."""
    in_use = {hero.pack.wielded, *hammers(hero)[:1]}
    ways: dict[Hashable, Pair] = {}
    for pair in sorted(pairs, key=lambda pair: len(in_use.intersection(pair))):
        used = frozenset(hero.pack[letter].times(1) for letter in pair)
        ways.setdefault((used, preview(hero, pair)), pair)
    return list(ways.values())


def _check_count(hero: Hero, pair: Pair, mention: Mention, letter: str) -> None:
    """A count may be what the recipe takes, or the size of the stack as the pack lists it."""
    recipe, stack = recipe_in_pack(hero, *pair), hero.pack[letter]
    if mention.count not in (None, recipe.needs(stack.thing), stack.quantity):
        raise BadInput(
            f"The recipe is {ingredients_of(recipe)}, not {echo(mention.text)}; "
            "leave out the count."
        )
