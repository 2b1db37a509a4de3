"""Reads an item's description. Adjectives may come in any order, as in the games' wishes."""

import re
from dataclasses import replace
from functools import cache
from typing import Any

from bot.rules.catalogue import Artifact, Kind, Property, Trait
from bot.rules.description import Description
from bot.rules.items import MAX_HEADS, Beatitude, Phase, Quality
from bot.rules.variant import Variant
from bot.text.item_names import EROSION_DEGREES, material_adjective
from bot.text.typed import BadInput, echo
from bot.text.vocabulary import is_plural_of, thing_named

Traits = dict[str, Any]

_NOTE = re.compile(r"\([^()]*\)")
_CHARGES = re.compile(r"\((?:[0-9]+:([0-9]+)|([0-9]+) charges?)\)")
_PROPERTY_LINK = re.compile(r" (?:of|and) | (?=versus )")
_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_EROSION_WORDS = {
    "rust": ("rusty", "rusted", "burnt", "burned"),
    "corrosion": ("corroded", "rotted"),
}
_PROOF_WORDS = ("rustproof", "corrodeproof", "fireproof", "erodeproof", "fixed")
_FILLERS = ("the", "my", "all", "some", "pair of", "pairs of", "set of", "sets of")
# Coatings make no difference to a forge.
_COATINGS = ("greased", "poisoned", "tainted")


def read_item(variant: Variant, text: str) -> Description:
    """Understand what can be understood of tidy text; `thing` is None if the name is unknown."""
    traits: Traits = {}
    if charges := _CHARGES.search(text):
        traits["charges"] = int(charges[1] or charges[2])
    for note in _NOTE.findall(text) if variant.brands else ():
        if isinstance(form := thing_named(variant, note[1:-1]), Kind):
            traits["form"] = form
    words = _NOTE.sub(" ", text).casefold().rstrip(" .!?").split()
    # The whole of what is left is tried as a name first: an iron chain is not a chain of iron.
    while (named := _read_name(variant, " ".join(words))).thing is None:
        length, said = _read_adjective(variant, words)
        if not length or length == len(words):
            break
        if any(traits.get(trait, value) != value for trait, value in said.items()):
            raise BadInput(
                f"{echo(' '.join(words[:length]))} contradicts a word before it; keep one of them."
            )
        traits |= said
        words = words[length:]
    if named.thing not in variant.brands:
        traits.pop("form", None)
    return replace(named, **traits)


def _read_name(variant: Variant, name: str) -> Description:
    if thing := thing_named(variant, name):
        return Description(name, thing, plural=is_plural_of(name, thing))
    if brand := _read_brand(variant, name):
        return brand
    for link in _PROPERTY_LINK.finditer(name):
        if power := _properties(variant).get(name[link.end() :]):
            base = name[: link.start()]
            return Description(base, thing_named(variant, base), object_property=power)
    return Description(name)


def _read_brand(variant: Variant, name: str) -> Description | None:
    """`dagger named Fire Brand`, `Fire Brand dagger` or `ember-runed dagger`."""
    for artifact, pattern in _brand_patterns(variant):
        if match := pattern.fullmatch(name):
            form = thing_named(variant, match["before"] or match["after"])
            if isinstance(form, Kind):
                return Description(artifact.name.casefold(), artifact, form=form)
    return None


@cache
def _brand_patterns(variant: Variant) -> list[tuple[Artifact, re.Pattern[str]]]:
    patterns = []
    for artifact in variant.artifacts.values():
        if artifact.brand:
            name = artifact.name.casefold().replace(" ", " ?")
            runes = artifact.brand.runes.replace("-", "[ -]")
            form_first = rf"(?P<before>.+) (?:named|called) {name}"
            form_last = rf"(?:{name}|{runes}) (?:as )?(?:an? )?(?P<after>.+)"
            patterns.append((artifact, re.compile(f"{form_first}|{form_last}")))
    return patterns


def _read_adjective(variant: Variant, words: list[str]) -> tuple[int, Traits]:
    """How many of the leading words make an adjective or a number, and what it says."""
    if words and re.fullmatch(r"[+-][0-9]+", words[0]):
        return 1, {"enchantment": int(words[0])}
    if words and re.fullmatch(r"[0-9]+x?", words[0]):
        return 1, {"count": int(words[0].removesuffix("x"))}
    for length in (2, 1):
        phrase = " ".join(words[:length])
        if len(words) >= length and phrase in _adjectives(variant):
            return length, _adjectives(variant)[phrase]
    return 0, {}


@cache
def _properties(variant: Variant) -> dict[str, Property]:
    powers = variant.properties.values()
    return {word: power for power in powers for word in (power.name, power.on_armor) if word}


@cache
def _adjectives(variant: Variant) -> dict[str, Traits]:
    adjectives: dict[str, Traits] = {filler: {} for filler in (*_FILLERS, *_COATINGS)}
    adjectives |= {word: {"count": n} for n, word in enumerate(_NUMBER_WORDS, start=1)}
    adjectives |= {"a": {"count": 1}, "an": {"count": 1}, "both": {"count": 2}}
    adjectives |= {str(beatitude): {"beatitude": beatitude} for beatitude in Beatitude}
    adjectives |= {"holy": adjectives["blessed"], "unholy": adjectives["cursed"]}
    adjectives |= {str(quality): {"quality": quality} for quality in Quality}
    adjectives |= {word: {"proofed": True} for word in _PROOF_WORDS}
    for trait, words in _EROSION_WORDS.items():
        for level, degree in enumerate(EROSION_DEGREES, start=1):
            adjectives |= {degree + word: {trait: level} for word in words}
    for material in variant.materials.values():
        said = {"material": material}
        adjectives |= {material.name: said, material_adjective(material): said}
    traits = {trait for kind in variant.kinds.values() for trait in kind.traits}
    if Trait.POISONABLE in traits:
        adjectives["poisoned"] = {"poisoned": True}
    if Trait.LUNAR in traits:
        adjectives |= {phase.name.lower(): {"phase": phase} for phase in Phase}
    if Trait.MANY_HEADED in traits:
        for heads, word in enumerate(_NUMBER_WORDS[:MAX_HEADS], start=1):
            adjectives |= {f"{count}-headed": {"heads": heads} for count in (heads, word)}
    return adjectives | {"crystal": adjectives["gemstone"]}
