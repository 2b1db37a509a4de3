"""Picks out the entries that a run of words such as `silver two-handed weapons` describes."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from bot.features.answers.almanac.entries import Almanac, ItemEntry
from bot.features.answers.almanac.materials import material_named, names_for
from bot.rules.model.catalogue import Category, Kind, Material, Slot
from bot.text.bad_input import BadInput, echo
from bot.text.grammar import plural
from bot.text.parse.cleanup import name_key

CHOICES = (
    "a class (weapons), slot (helms), skill (polearms), material (silver), people (elven) or "
    "group (vibroweapons), or swords, launchers, ammunition, one-handed, two-handed, poisonable, "
    "forgeable, Brand forms or artifacts"
)

_LONGEST_FILTER = 3  # words
_FILLERS = ("all", "the", "item", "items", "gear", "stuff")
_PEOPLES = (
    ("dark elven", "droven", "drow", "dark elf"),
    ("elven", "elvish"),
    ("dwarvish", "dwarven"),
    ("orcish",),
    ("gnomish",),
)
_FORGEABLE = ("forgeable", "forgable", "forged", "craftable", "smithable")
_CURVED_SWORDS = ("saber", "scimitar")
_SYNONYMS = {
    Category.ARMOR: ("armour",),
    Category.SPELLBOOK: ("book", "spell"),
    Slot.HELM: ("helmet", "hat"),
    Slot.SUIT: ("body armor",),
    Slot.GLOVES: ("gauntlets",),
}


def select(almanac: Almanac, text: str) -> list[ItemEntry]:
    """Returns the entries that pass every filter. Artifacts are left out unless asked for."""
    filters = _filters(almanac)
    terms = set(_terms(almanac, text))
    material = material_in(almanac, text)
    return [
        entry.made_of(material) if material else entry
        for entry in almanac.entries.values()
        if all(entry in filters.get(term, ()) for term in terms)
        and (entry.artifact is None or "artifacts" in terms or "artifact" in terms)
        and not entry.is_house_made
    ]


def material_in(almanac: Almanac, text: str) -> Material | None:
    return next(filter(None, (material_named(almanac, t) for t in _terms(almanac, text))), None)


def asks_forgeable(text: str) -> bool:
    return not set(_FORGEABLE).isdisjoint(text.split())


def is_a_peoples_armor(text: str) -> bool:
    people, _, noun = text.casefold().rpartition(" ")
    return noun in ("armor", "armour") and any(people in names for names in _PEOPLES)


def no_such_filter(word: str) -> BadInput:
    return BadInput(f"{echo(word)} is no filter; choose {CHOICES}.")


def unknown_filters(almanac: Almanac, text: str) -> list[str]:
    return [term for term in _terms(almanac, text) if term not in _filters(almanac)]


def is_one_filter(almanac: Almanac, text: str) -> bool:
    return name_key(text) in _filters(almanac)


def _terms(almanac: Almanac, text: str) -> list[str]:
    """Splits the text into filters, longest first: `two-handed sword` is one skill."""
    words = text.replace(",", " ").split()
    terms = []
    while words:
        lengths = range(_LONGEST_FILTER, 1, -1)
        length = next((n for n in lengths if is_one_filter(almanac, " ".join(words[:n]))), 1)
        terms.append(name_key(" ".join(words[:length])))
        words = words[length:]
    return [term for term in terms if term not in _FILLERS]


@cache
def _filters(almanac: Almanac) -> dict[str, set[ItemEntry]]:
    filters: defaultdict[str, set[ItemEntry]] = defaultdict(set)
    for entry in almanac.entries.values():
        for label in _labels(entry):
            filters[name_key(label)].add(entry)
            filters[name_key(plural(label))].add(entry)
    return dict(filters)


def _labels(entry: ItemEntry) -> Iterator[str]:
    kind = entry.kind
    for label in filter(None, (kind.category, kind.slot)):
        yield from (label, *_SYNONYMS.get(label, ()))
    for group in entry.groups:
        yield group.name
        # As a filter `daggers` is the skill, and not the group that knives are in too.
        if not group.skills:
            yield from group.aliases
    yield from next((names for names in _PEOPLES if any(n in kind.name for n in names)), ())
    yield from _weapon_labels(kind)
    for material in entry.materials:
        yield from names_for(material)
    if entry.is_poisonable:
        yield "poisonable"
    smithing = entry.variant.smithing
    if entry.is_forgeable or (smithing and smithing.can_ever_make(kind) and not entry.artifact):
        yield from _FORGEABLE
    if entry.artifact:
        yield "artifact"
    if kind in entry.variant.brand_forms:
        yield "Brand form"


def _weapon_labels(kind: Kind) -> Iterator[str]:
    if kind.skill:
        yield kind.skill.removesuffix("s")
        if kind.skill.endswith("sword") or kind.skill in _CURVED_SWORDS:
            yield "sword"
    if kind.is_launcher:
        yield "launcher"
    if kind.missile:
        yield from ("ammunition", "ammo", "missile")
    elif kind.two_handed:
        yield "two-handed"
    elif kind.damage and kind.skill:
        yield "one-handed"
