"""Works out what an item is from a line that the edge of its window has cut short."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from itertools import islice, takewhile

from bot.gamedata.reference import load_appearances
from bot.rules.model.catalogue import Artifact, Category, Kind
from bot.rules.model.variant import Variant
from bot.text.grammar import plural, prefixes
from bot.text.parse.adjectives import adjective_prefixes, adjective_starts
from bot.text.parse.inventory_line import FREE_TEXT
from bot.text.parse.item import read_item

_OPEN_NOTE = re.compile(r"\([^()]*$")
_CUT_IN_A_NAME = re.compile(r" (?:n|na|nam|name|named(?: (?P<given>.*))?)$")
_MOST_WORDS_LEFT = 12
_MOST_SPELLINGS = 8
"""More than one thing has that begin alike, so a longer run is not worth looking through."""

Spelling = tuple[str, Category]


def has_open_note(text: str) -> bool:
    return _OPEN_NOTE.search(text) is not None


def completions(variant: Variant, text: str, category: Category | None) -> list[str]:
    """Returns whole lines that begin as this one does, and differ in the item's name."""
    if has_open_note(text):
        return [f"{text})"]
    if text.endswith(")") or FREE_TEXT.search(text):
        return [text]
    words, found = text.casefold().split(), []
    for start in adjective_starts(variant, words):
        rest = " ".join(words[start:])
        if rest in adjective_prefixes(variant):
            return []  # Anything could follow.
        if len(words) - start <= _MOST_WORDS_LEFT:
            lead = words[:start]
            found += [" ".join([*lead, name]) for name in _names_from(variant, rest, category)]
    return found


def _names_from(variant: Variant, rest: str, category: Category | None) -> Iterator[str]:
    """Yields the names that begin with `rest`, and those that it has gone on past."""
    spellings = _spellings(variant)
    start = bisect_left(spellings, (rest,))
    longer = takewhile(lambda each: each[0].startswith(rest), spellings[start:])
    yield from islice((name for name, of in longer if category in (None, of)), _MOST_SPELLINGS)
    for space in re.finditer(" ", rest):
        words = rest[space.end() :]
        if words in _suffix_prefixes(variant) or words.startswith("containing "):
            yield rest[: space.start()]


def may_name_an_artifact(variant: Variant, text: str) -> bool:
    """Tells whether the line is cut within an artifact's name, which alone identifies it."""
    cut = _CUT_IN_A_NAME.search(text.casefold())
    if cut is None:
        return False
    base, given = read_item(variant, text[: cut.start()]), cut["given"] or ""
    return any(
        name.casefold().startswith(given) and name.casefold() != given
        for name, artifact in variant.artifacts.items()
        if artifact.kind is base.thing or artifact.kind.name in base.candidates
    )


@cache
def _suffix_prefixes(variant: Variant) -> frozenset[str]:
    powers = variant.properties.values()
    words = [word for power in powers for word in (power.name, power.on_armor) if word]
    properties = (f"{link} {word} and" for word in words for link in ("of", "and"))
    return prefixes((*properties, "versus stone", "named", "called", "containing"))


@cache
def _spellings(variant: Variant) -> list[Spelling]:
    """Returns every name that the game prints, in alphabetical order."""
    named: list[tuple[str, Kind | Artifact]] = [*variant.things.items(), *variant.aliases.items()]
    for look, names in load_appearances(variant).items():
        # The wiki's rules lack many of the real game's items.
        named += [(look, variant.kinds[name]) for name in names if name in variant.kinds][:1]
    return sorted(
        {
            (form.casefold().removeprefix("the "), _category(thing))
            for name, thing in named
            for form in (name, plural(name))
        }
    )


def _category(thing: Kind | Artifact) -> Category:
    return thing.kind.category if isinstance(thing, Artifact) else thing.category
