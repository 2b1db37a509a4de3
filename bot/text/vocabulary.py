"""Every name by which a variant's things are known, and the nearest ones to a misspelling."""

import re
from collections.abc import Mapping
from functools import cache
from typing import TypeVar

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.rules.catalogue import Thing
from bot.rules.variant import Variant
from bot.text.grammar import plural
from bot.text.typed import name_key

T = TypeVar("T")

_MOST_SLIPS = 3
_RESPELLINGS = {
    "armour": "armor",
    "drow": "dark elven",
    "dwarven": "dwarvish",
    "elfin": "elven",
    "elvish": "elven",
    "sabre": "saber",
    "sabres": "sabers",
}


def thing_key(name: str) -> str:
    """A `name_key` in which a leading `the` and other spellings do not count either."""
    words = (_RESPELLINGS.get(word, word) for word in name.casefold().split())
    return name_key(" ".join(words).removeprefix("the "))


def thing_named(variant: Variant, name: str) -> Thing | None:
    key = thing_key(name)
    return _index(variant).get(key) or _inverted_index(variant).get(key)


def is_plural(variant: Variant, name: str) -> bool:
    return thing_key(name) in _plurals(variant)


def is_own_name(name: str, thing: Thing) -> bool:
    """Rather than an alias."""
    return thing_key(name) in (thing_key(thing.name), thing_key(plural(thing.name)))


def is_short_for(words: str, name: str) -> bool:
    """Whether `words` are what the name is a kind of (`sword`), or what follows its `of`."""
    for form in (name.casefold(), plural(name).casefold()):
        head, _, tail = form.partition(" of ")
        if words in (tail, head) or head.endswith((f" {words}", f"-{words}")):
            return bool(words)
    return False


def things_like(variant: Variant, name: str) -> list[Thing]:
    """What a name that means nothing may have meant: those it is part of, else the nearest."""
    things: list[Thing] = [*variant.kinds.values(), *variant.artifacts.values()]
    if partial := [thing for thing in things if is_part_of(name, thing.name)]:
        return sorted(partial, key=lambda thing: len(thing.name))
    guess = nearest(thing_key(name), _index(variant))
    return [guess] if guess else []


def is_part_of(words: str, name: str) -> bool:
    """Whether `words` are whole words of the name, as `sword` is of `long sword`."""
    wanted = _words(words)
    return bool(wanted) and any(wanted <= _words(form) for form in (name, plural(name)))


def nearest(word: str, options: Mapping[str, T]) -> T | None:
    """The option within a slip or two of the finger, more for a longer word."""
    slips = min(_MOST_SLIPS, (len(name_key(word)) + 2) // 4)
    match = process.extractOne(
        word, list(options), scorer=OSA.distance, processor=name_key, score_cutoff=slips
    )
    return options[match[0]] if match else None


def _words(text: str) -> set[str]:
    return {name_key(word) for word in re.split(r"[\s-]+", text)} - {"", "the", "of"}


def _names(variant: Variant) -> dict[str, Thing]:
    return {**variant.aliases, **variant.kinds, **variant.artifacts}


@cache
def _index(variant: Variant) -> dict[str, Thing]:
    names = _names(variant).items()
    return {thing_key(form): thing for name, thing in names for form in (plural(name), name)}


@cache
def _inverted_index(variant: Variant) -> dict[str, Thing]:
    """The games' wishes take `reflection shield` for `shield of reflection`."""
    halves = (
        (name.removeprefix("The ").partition(" of "), t) for name, t in _names(variant).items()
    )
    return {thing_key(f"{tail} {head}"): thing for (head, _, tail), thing in halves if tail}


@cache
def _plurals(variant: Variant) -> frozenset[str]:
    return frozenset(_index(variant).keys() - map(thing_key, _names(variant)))
