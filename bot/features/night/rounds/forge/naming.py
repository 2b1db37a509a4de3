"""Reads a forging at a bench: by letters, by the names of two pieces, or by its result's name."""

import re
from collections.abc import Mapping

from bot.features.night.rounds.forge.bench import Bench, Forging
from bot.features.night.rounds.forge.entry import Work
from bot.features.night.rounds.forge.reading import is_in_letters, read_work
from bot.play.resolve.held_pair import splits
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant
from bot.text.bad_input import BadInput, echo
from bot.text.commands import as_private_command
from bot.text.grammar import listed
from bot.text.parse.item import read_item
from bot.text.render.item_names import item_name
from bot.text.vocabulary import is_short_for

_SPACE = re.compile(" ")
_WAYS_LISTED = 4


def read_forging(bench: Bench, text: str) -> Work:
    """Names mean the pieces as they stand, or failing that, the hand as it was dealt."""
    if is_in_letters(text):
        return read_work(text)
    for each in (bench, bench.cleared()):
        if ways := each.distinct(_forgings_named(each, text)):
            return _only(text, ways)
    if pairs := _pairs_named(bench, text):
        return pairs[0]  # Forging it says why it fails.
    raise BadInput(
        f"{echo(text)} is neither two pieces of the hand nor a thing that two of them make; "
        f"{as_private_command('forge')} shows both."
    )


def letters_named(variant: Variant, pieces: Mapping[str, Item], text: str) -> list[str]:
    if len(text) == 1:
        return [text] if text in pieces else []
    try:
        wanted = read_item(variant, text)
    except BadInput:
        return []
    fitting = {letter: item for letter, item in pieces.items() if wanted.fits(item)}
    if wanted.thing:
        return [letter for letter, item in fitting.items() if item.thing is wanted.thing]
    return [letter for letter, item in fitting.items() if is_short_for(wanted.name, item.kind.name)]


def _forgings_named(bench: Bench, text: str) -> list[Forging]:
    possible = {each.first + each.second: each for each in bench.forgings()}
    results = {pair: each.item for pair, each in possible.items()}
    pairs = letters_named(bench.variant, results, text) or map("".join, _pairs_named(bench, text))
    return [possible[pair] for pair in pairs if pair in possible]


def _pairs_named(bench: Bench, text: str) -> list[tuple[str, str]]:
    return [
        (first, second)
        for one, other in splits(text) or splits(text, _SPACE)
        for first in letters_named(bench.variant, bench.pieces, one)
        for second in letters_named(bench.variant, bench.pieces, other)
        if first != second
    ]


def _only(text: str, ways: list[Forging]) -> Work:
    """Returns the one way, and refuses several: choosing among them is the puzzle."""
    if len(ways) > 1:
        named = (f"{way.first} {way.second} ({item_name(way.item)})" for way in ways)
        raise BadInput(
            f"{echo(text)} could be {listed(named, 'or', at_most=_WAYS_LISTED)}; give the letters."
        )
    return ways[0].first, ways[0].second
