"""Finds what a name, an appearance or a group's name means in one almanac."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.features.answers.almanac.entries import Almanac, ItemEntry, ItemGroup
from bot.rules.dnethack.brands import in_form
from bot.rules.inventory.description import Description
from bot.rules.model.catalogue import Artifact, Category
from bot.text.grammar import plural
from bot.text.parse.cleanup import name_key
from bot.text.parse.item import read_item
from bot.text.vocabulary import is_part_of

ARTICLE = re.compile(r"^(?:an?|the|some) ", re.IGNORECASE)
_LETTERS_TO_A_SLIP = 4
_MOST_SLIPS = 2
_KNOWN_BY_WHAT_THEY_DO = (Category.SCROLL, Category.SPELLBOOK, Category.POTION, Category.WAND)


@dataclass(frozen=True, slots=True)
class Match:
    almanac: Almanac
    label: str
    """The name or appearance that matched, as the almanac spells it."""
    entries: tuple[ItemEntry, ...]
    """Several, if the label is ambiguous or a group's."""
    group: ItemGroup | None = None
    """The group that the label names, or among whose shuffled looks it is."""
    guessed: bool = False
    said: Description | None = None
    """The words around the name."""


def find(almanac: Almanac, text: str) -> Match | None:
    """Finds what the text spells exactly, articles and adjectives apart."""
    index = _index(almanac)
    for name in (text, ARTICLE.sub("", text)):
        if match := index.get(name_key(name)):
            return match
    said = read_item(almanac.variant, text)
    if said.material and (match := index.get(name_key(said.material.name + said.name))):
        return replace(match, said=replace(said, material=None))
    name = said.thing.name.removeprefix("The ") if said.thing else said.name
    if said.form and isinstance(said.thing, Artifact) and said.thing.brand:
        name = f"{said.thing.brand.runes} {said.form.name}"
    match = index.get(name_key(name))
    if match is None and said.candidates:
        entries = (almanac.entries[each] for each in said.candidates if each in almanac.entries)
        match = Match(almanac, said.name, tuple(entries))
    # `silver spears` asks for a list, and not for the group.
    if match is None or not match.entries:
        return None
    if said.material and match.group and match.label not in match.group.looks:
        return None
    return replace(match, said=said)


def guess(almanac: Almanac, text: str) -> Match | None:
    """Finds the names that the text is part of, or else the nearest."""
    described = read_item(almanac.variant, text)
    for name, said in ((ARTICLE.sub("", text), None), (described.name, described)):
        if partial := containing(almanac, name):
            alone = len(partial) == 1
            label = partial[0].name if alone else name
            return Match(almanac, label, tuple(partial), guessed=alone, said=said)
        key, index = name_key(name), _index(almanac)
        slips = min(_MOST_SLIPS, len(key) // _LETTERS_TO_A_SLIP)
        if near := process.extractOne(key, list(index), scorer=OSA.distance, score_cutoff=slips):
            return replace(index[near[0]], guessed=True, said=said)
    return None


def containing(almanac: Almanac, words: str) -> list[ItemEntry]:
    """Returns the entries that have these words in their names, the shortest first."""
    names = (n for n, e in almanac.entries.items() if is_part_of(words, n) and not e.is_house_made)
    return [almanac.entries[name] for name in sorted(names, key=len)]


def lookalikes(almanac: Almanac, entry: ItemEntry) -> list[ItemEntry]:
    """Returns the other things that go by this one's name until they are identified."""
    key = name_key(entry.thing.name.removeprefix("The "))
    return [
        other
        for other in almanac.entries.values()
        if other.thing is not entry.thing and key in map(name_key, other.facts.looks)
    ]


@cache
def _index(almanac: Almanac) -> dict[str, Match]:
    """Later layers win: `stilettos` are shoes, `spears` a group, and a `dagger` is not droven."""
    names = _gathered(almanac, _names(almanac))
    looks = [*_gathered(almanac, _looks(almanac)), *_shuffled_looks(almanac)]
    plurals = {name_key(plural(match.label)): match for match in (*looks, *names)}
    layers = (*_groups(almanac), *_gathered(almanac, _bare_names(almanac)), *looks, *names)
    return plurals | {name_key(match.label): match for match in layers}


def _gathered(almanac: Almanac, labelled: Iterator[tuple[str, ItemEntry]]) -> list[Match]:
    by_label: defaultdict[str, dict[str, ItemEntry]] = defaultdict(dict)
    for label, entry in labelled:
        by_label[label][entry.name] = entry
    return [Match(almanac, label, tuple(found.values())) for label, found in by_label.items()]


def _names(almanac: Almanac) -> Iterator[tuple[str, ItemEntry]]:
    for alias, kind in almanac.variant.aliases.items():
        if kind.name in almanac.entries:
            yield alias, almanac.entries[kind.name]
    for entry in almanac.entries.values():
        for name in (*entry.facts.aliases, entry.name.removeprefix("The "), entry.name):
            yield name, entry
        if entry.name.startswith("droven "):
            # Or `drow` would be respelled as EvilHack's `dark elven`.
            yield entry.name.replace("droven", "drow"), entry


def _bare_names(almanac: Almanac) -> Iterator[tuple[str, ItemEntry]]:
    for entry in almanac.entries.values():
        if entry.kind.category in _KNOWN_BY_WHAT_THEY_DO and not entry.is_house_made:
            yield entry.name.partition(" of ")[2], entry


def _looks(almanac: Almanac) -> Iterator[tuple[str, ItemEntry]]:
    for entry in almanac.entries.values():
        for look in filter(None, (*entry.facts.looks, entry.facts.as_band)):
            yield look, entry
        if entry.artifact and entry.artifact.brand:
            yield from _brand_looks(almanac, entry, entry.artifact.brand.runes)


def _brand_looks(almanac: Almanac, brand: ItemEntry, runes: str) -> Iterator[tuple[str, ItemEntry]]:
    yield runes, brand
    for kind in almanac.variant.brand_forms:
        form = almanac.entries[kind.name]
        facts = replace(brand.facts, weight=form.facts.brand_weight)
        shaped = replace(brand, item=in_form(brand.item, kind), facts=facts, groups=form.groups)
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
