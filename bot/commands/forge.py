"""The `forge` command."""

import re
from dataclasses import replace
from functools import partial

from bot.commands.context import Context
from bot.commands.declaration import Argument, Group, Shape, command
from bot.commands.hints import best_pairing
from bot.commands.pairs import Pair, pair_among, pair_making, pair_of, preview, splits
from bot.commands.picking import find_mention, is_letter
from bot.commands.status import welcome
from bot.reply import Reply, Section, Suggestion
from bot.rules import forging
from bot.rules.forging import pairings
from bot.text.grammar import counted
from bot.text.item_names import a_thing, the_item
from bot.text.item_parser import read_item
from bot.text.typed import BadInput, echo
from bot.text.vocabulary import things_like

_SPACE = re.compile(" ")


@command(
    "forge",
    Group.FORGE,
    Argument("first", "An item by letter or name, or the thing to make"),
    Argument("second", "The other item; its material and beatitude win", Shape.OPTION_ONLY),
    does="Forge two items into a new one. Alone, list what the pack can make.",
    aliases=("craft",),
    examples=("forge", "forge dagger + spear", "forge long sword", "forge b c"),
)
def forge(context: Context, first: str = "", second: str = "") -> Reply:
    if first and second:
        pair = pair_among(context, [(first, second)])
    elif is_letter(first or second):
        return _options(context, find_mention(context, first or second).letters[0])
    elif first or second:
        pair = _pair_from_text(context, first or second)
    else:
        return _options(context)
    return context.act(partial(forging.forge, first=pair[0], second=pair[1]))


def _pair_from_text(context: Context, text: str) -> Pair:
    hero = context.hero
    whole = read_item(hero.variant, text)
    if whole.thing is None:
        if readings := splits(text) or _splits_at_a_space(context, text):
            return pair_among(context, readings)
        guesses = things_like(hero.variant, whole.name)
        advice = f"{context.prefix}forge {guesses[0].name}" if len(guesses) == 1 else None
        raise BadInput(
            f"{echo(text)} is neither two items in the pack nor a thing to make; "
            f"try {advice or f'two letters, as {context.prefix}inv lists them'}."
        )
    if whole.count == 2 and hero.variant.cookbook.combining(whole.thing, whole.thing):
        both = replace(find_mention(context, text), count=None)
        return pair_of(hero, both, both)
    if whole.thing not in hero.variant.cookbook.results:
        raise BadInput(
            f"No recipe makes {a_thing(whole.thing)}; to forge with it, name a second item."
        )
    if whole.count not in (None, 1) or not whole.is_bare:
        raise BadInput(
            f"To make {a_thing(whole.thing)}, give just that name; "
            "to choose what goes into it, name two items."
        )
    return pair_making(context, whole.thing)


def _splits_at_a_space(context: Context, text: str) -> list[Pair]:
    def names_an_item(half: str) -> bool:
        return is_letter(half) or read_item(context.variant, half).thing is not None

    return [pair for pair in splits(text, _SPACE) if all(map(names_an_item, pair))]


def _options(context: Context, letter: str | None = None) -> Reply:
    hero = context.hero
    if context.made_hero and not letter and not hero.sandbox:
        return welcome(hero)
    found = [p for p in pairings(hero) if letter is None or letter in p[:2]]
    if not found:
        lack = f"with {the_item(hero.pack[letter])}" if letter else "yet"
        return Reply(
            f"Nothing in the pack can be forged {lack}.",
            suggestions=(Suggestion("For the recipes:", "cookbook"),),
        )
    # One way to each result is enough to list, with those new to the cookbook first.
    ways = {recipe.result: (first, second) for first, second, recipe in reversed(found)}
    entries = [
        f"{a} {b}: {preview(hero, (a, b))}{'' if result.name in hero.discoveries else ' (new)'}"
        for result, (a, b) in sorted(
            ways.items(), key=lambda w: (w[0].name in hero.discoveries, w[1])
        )
    ]
    first, second, _ = found[0] if letter else best_pairing(hero) or found[0]
    source = f"With {the_item(hero.pack[letter])}, the pack" if letter else "The pack"
    return Reply(
        f"{source} can make {counted(len(entries), 'thing')}.",
        (Section("Pairs", tuple(entries)),),
        (Suggestion("Try", f"forge {first} {second}"),),
    )
