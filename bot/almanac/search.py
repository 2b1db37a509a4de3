"""Finds what a name, an appearance or a group's name means in one almanac."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from bot.almanac.entries import Almanac, Entry, Group
from bot.rules.model.catalogue import Category
from bot.text.grammar import plural
from bot.text.parse.cleanup import name_key
from bot.text.parse.item import read_item
from bot.text.vocabulary import is_part_of, nearest

_ARTICLE = re.compile(r"^(?:an?|the|some) ", re.IGNORECASE)
_KNOWN_BY_WHAT_THEY_DO = (Category.SCROLL, Category.SPELLBOOK, Category.POTION, Category.WAND)


@dataclass(frozen=True, slots=True)
class Match:
    almanac: Almanac
    label: str
    """The name or appearance that matched, as the almanac spells it."""
    entries: tuple[Entry, ...]
    """Several, if the label is ambiguous or a group's."""
    group: Group | None = None
    """That the label names, or is one of the shuffled looks of."""
    guessed: bool = False


def find(almanac: Almanac, text: str) -> Match | None:
    """What the text spells, articles and adjectives apart."""
    index = _index(almanac)
    for name in (text, _ARTICLE.sub("", text)):
        if match := index.get(name_key(name)):
            return match
    described = read_item(almanac.variant, text)
    material = described.material
    if material and (match := index.get(name_key(material.name + described.name))):
        return match
    match = index.get(name_key(described.thing.name if described.thing else described.name))
    if match is None or material is None:
        return match
    # Leather armor is not some other armor of leather. The figures are of the usual material.
    possible = any(material in entry.kind.made_of for entry in match.entries)
    return replace(match, guessed=True) if possible and not match.group else None


def guess(almanac: Almanac, text: str) -> Match | None:
    """What a text that spells nothing may mean: the names it is part of, else the nearest."""
    names = (_ARTICLE.sub("", text), read_item(almanac.variant, text).name)
    for name in dict.fromkeys(names):
        if partial := [e for e in almanac.entries.values() if is_part_of(name, e.name)]:
            partial.sort(key=lambda entry: len(entry.name))
            alone = len(partial) == 1
            return Match(almanac, partial[0].name if alone else name, tuple(partial), guessed=alone)
        if match := nearest(name, _index(almanac)):
            return replace(match, guessed=True)
    return None


def lookalikes(almanac: Almanac, entry: Entry) -> list[Entry]:
    """The other things that go by this one's name until they are identified."""
    key = name_key(entry.name.removeprefix("The "))
    return [
        other
        for other in almanac.entries.values()
        if other is not entry and key in map(name_key, other.facts.looks)
    ]


@cache
def _index(almanac: Almanac) -> dict[str, Match]:
    """Later layers win: `stilettos` are shoes, `spears` a group, and a `dagger` is not droven."""
    names = _gathered(almanac, _names(almanac))
    looks = [*_gathered(almanac, _looks(almanac)), *_shuffled_looks(almanac)]
    plurals = {name_key(plural(match.label)): match for match in (*looks, *names)}
    layers = (*_groups(almanac), *_gathered(almanac, _bare_names(almanac)), *looks, *names)
    return plurals | {name_key(match.label): match for match in layers}


def _gathered(almanac: Almanac, labelled: Iterator[tuple[str, Entry]]) -> list[Match]:
    by_label: defaultdict[str, dict[str, Entry]] = defaultdict(dict)
    for label, entry in labelled:
        by_label[label][entry.name] = entry
    return [Match(almanac, label, tuple(found.values())) for label, found in by_label.items()]


def _names(almanac: Almanac) -> Iterator[tuple[str, Entry]]:
    for alias, kind in almanac.variant.aliases.items():
        yield alias, almanac.entries[kind.name]
    for entry in almanac.entries.values():
        for name in (*entry.facts.aliases, entry.name.removeprefix("The "), entry.name):
            yield name, entry
        if entry.name.startswith("droven "):
            # Or `drow` would be respelled as EvilHack's `dark elven`.
            yield entry.name.replace("droven", "drow"), entry


def _bare_names(almanac: Almanac) -> Iterator[tuple[str, Entry]]:
    for entry in almanac.entries.values():
        if entry.kind.category in _KNOWN_BY_WHAT_THEY_DO:
            yield entry.name.partition(" of ")[2], entry


def _looks(almanac: Almanac) -> Iterator[tuple[str, Entry]]:
    for entry in almanac.entries.values():
        for look in filter(None, (*entry.facts.looks, entry.facts.as_band)):
            yield look, entry
        if entry.artifact and entry.artifact.brand:
            yield from _brand_looks(almanac, entry, entry.artifact.brand.runes)


def _brand_looks(almanac: Almanac, brand: Entry, runes: str) -> Iterator[tuple[str, Entry]]:
    yield runes, brand
    for kind in almanac.variant.brand_forms:
        form = almanac.entries[kind.name]
        facts = replace(brand.facts, weight=form.facts.brand_weight)
        shaped = replace(brand, kind=kind, facts=facts, groups=form.groups)
        # A look that is another form's name means that form, as it does without the runes.
        looks = (look for look in form.facts.looks if look not in almanac.entries)
        for name in (form.name, *looks):
            yield f"{runes} {name}", shaped


def _shuffled_looks(almanac: Almanac) -> Iterator[Match]:
    for group in almanac.groups:
        for look in group.looks:
            yield Match(almanac, look, almanac.members(group), group)


def _groups(almanac: Almanac) -> Iterator[Match]:
    for group in almanac.groups:
        for name in (group.name, *group.aliases):
            yield Match(almanac, name, almanac.members(group), group)
