"""Every name by which a variant's things are known, and the nearest ones to a misspelling."""

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import TypeVar

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.rules.model.catalogue import Thing
from bot.rules.model.variant import Variant
from bot.text.grammar import plural
from bot.text.parse.cleanup import name_key

T = TypeVar("T")

_MOST_SLIPS = 3
_FEWEST_INITIALS = 3
_RESPELLINGS = {
    "2h": "two-handed",
    "2-handed": "two-handed",
    "xbow": "crossbow",
    "grey": "gray",
    "armour": "armor",
    "drow": "dark elven",
    "dwarven": "dwarvish",
    "elfin": "elven",
    "elvish": "elven",
    "sabre": "saber",
    "sabres": "sabers",
}


@lru_cache(maxsize=4096)
def thing_key(name: str) -> str:
    """Returns a `name_key` in which a leading `the` and other spellings do not count either."""
    words = (_RESPELLINGS.get(word, word) for word in name.casefold().split())
    return name_key(" ".join(words).removeprefix("the "))


def thing_named(variant: Variant, name: str) -> Thing | None:
    key = thing_key(name)
    return _index(variant).get(key) or _inverted_index(variant).get(key)


def things_with_initials(variant: Variant, word: str) -> list[Thing]:
    """Returns what initials may stand for: `GoP` is gauntlets of power, or of protection."""
    return _initials(variant).get(word.casefold(), []) if variant.switches.reads_initials else []


def is_plural(variant: Variant, name: str) -> bool:
    return thing_key(name) in _plurals(variant)


def is_own_name(name: str, thing: Thing) -> bool:
    """Whether `name` is the thing's own name, and not an alias."""
    return thing_key(name) in (thing_key(thing.name), thing_key(plural(thing.name)))


def is_short_for(words: str, name: str) -> bool:
    """Whether `words` are what the name is a kind of (`sword`), or what follows its `of`."""
    for form in (name.casefold(), plural(name).casefold()):
        head, _, tail = form.partition(" of ")
        if words in (tail, head) or head.endswith((f" {words}", f"-{words}")):
            return bool(words)
    return False


def things_like(variant: Variant, name: str) -> list[Thing]:
    """Guesses at an unknown name: the things that it is part of, or else the nearest."""
    if partial := [thing for thing in variant.things.values() if is_part_of(name, thing.name)]:
        return sorted(partial, key=lambda thing: len(thing.name))
    guess = nearest_thing(variant, name)
    return [guess] if guess else []


def nearest_thing(variant: Variant, name: str) -> Thing | None:
    return nearest_key(thing_key(name), _spelt_out(variant))


def is_part_of(words: str, name: str) -> bool:
    """Whether `words` are whole words of the name, as `sword` is of `long sword`."""
    wanted = _words(words)
    return bool(wanted) and (wanted <= _words(name) or wanted <= _words(plural(name)))


def nearest(word: str, options: Mapping[str, T]) -> T | None:
    """Returns the option within a slip or two of the finger, more for a longer word."""
    return nearest_key(name_key(word), {name_key(name): each for name, each in options.items()})


def nearest_key(key: str, options: Mapping[str, T]) -> T | None:
    """Works as `nearest`, but quicker, for a word and options that have been through `name_key`."""
    slips = min(_MOST_SLIPS, (len(key) + 2) // 4)
    match = process.extractOne(key, list(options), scorer=OSA.distance, score_cutoff=slips)
    return options[match[0]] if match else None


@lru_cache(maxsize=4096)
def _words(text: str) -> frozenset[str]:
    return frozenset(map(name_key, re.split(r"[\s-]+", text))) - {"", "the", "of"}


def _names(variant: Variant) -> dict[str, Thing]:
    """Returns every name and alias. In play, shorthand of two letters would be two slots."""
    shorthand = {
        word: thing
        for word, thing in variant.shorthand.items()
        if len(word) > 2 or variant.switches.reads_initials
    }
    return {**shorthand, **variant.aliases, **variant.things}


@cache
def _initials(variant: Variant) -> dict[str, list[Thing]]:
    things: defaultdict[str, list[Thing]] = defaultdict(list)
    for name, thing in variant.things.items():
        words = name.casefold().removeprefix("the ").split()
        if len(words) >= _FEWEST_INITIALS:
            things["".join(word[0] for word in words)].append(thing)
    return dict(things)


@cache
def _index(variant: Variant) -> dict[str, Thing]:
    names = _names(variant).items()
    # A name beats another's plural: dNetHack's stilettos are shoes.
    plurals = {thing_key(plural(name)): thing for name, thing in names}
    return plurals | {thing_key(name): thing for name, thing in names}


@cache
def _spelt_out(variant: Variant) -> dict[str, Thing]:
    """Returns the names that a typo may be for. Shorthand is a slip away from too many words."""
    short = {thing_key(form) for word in variant.shorthand for form in (word, plural(word))}
    return {
        key: thing for key, thing in _index(variant).items() if key not in short or len(key) > 5
    }


@cache
def _inverted_index(variant: Variant) -> dict[str, Thing]:
    """Indexes `shield of reflection` as `reflection shield`, as the games' wishes do."""
    halves = (
        (name.removeprefix("The ").partition(" of "), t) for name, t in _names(variant).items()
    )
    return {thing_key(f"{tail} {head}"): thing for (head, _, tail), thing in halves if tail}


@cache
def _plurals(variant: Variant) -> frozenset[str]:
    return frozenset(_index(variant).keys() - map(thing_key, _names(variant)))
