"""The words that may come before an item's name, and what each says of it."""

import re
from functools import cache
from typing import Any

from bot.rules.catalogue import Trait
from bot.rules.items import MAX_HEADS, Beatitude, Phase, Quality
from bot.rules.variant import Variant
from bot.text.item_names import EROSION_DEGREES, material_adjective

Traits = dict[str, Any]
"""Fields of a `Description`."""

NUMBER = "[0-9]{1,999}"
"""Bounded, because `int` refuses thousands of digits."""

_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_EROSION_WORDS = {
    "rust": ("rusty", "rusted", "burnt", "burned"),
    "corrosion": ("corroded", "rotted"),
}
_PROOF_WORDS = (
    *("rustproof", "corrodeproof", "fireproof", "erodeproof"),
    *("fixed", "tempered", "shatterproof"),
)
_FILLERS = ("the", "my", "all", "some", "pair of", "pairs of", "set of", "sets of")
# These make no difference to a forge.
_IGNORED = ("greased", "poisoned", "tainted", "magical", "empty", "broken", "locked", "unlocked")
# Said of materials that never erode here.
_IGNORED_EROSION = ("fractured", "deteriorated")
_PREFIX_PROPERTIES = {"oilskin": "oilskin", "tough": "toughness"}


def read_adjective(variant: Variant, words: list[str]) -> tuple[int, Traits]:
    """How many of the leading words make an adjective or a number, and what it says."""
    if not words:
        return 0, {}
    if re.fullmatch(rf"[+-]{NUMBER}", words[0]):
        return 1, {"enchantment": int(words[0])}
    if re.fullmatch(rf"{NUMBER}x?", words[0]):
        return 1, {"count": int(words[0].removesuffix("x"))}
    for length in (2, 1):
        phrase = " ".join(words[:length])
        if len(words) >= length and phrase in _adjectives(variant):
            return length, _adjectives(variant)[phrase]
    if words[0].endswith("-scaled"):
        return 1, {"dragon_scaled": True}
    # A gem's name may be two words: `black opal-studded`.
    for length, word in enumerate(words[:2], start=1):
        if word.endswith("-studded"):
            return length, {}
    return 0, {}


@cache
def _adjectives(variant: Variant) -> dict[str, Traits]:
    adjectives: dict[str, Traits] = {word: {} for word in (*_FILLERS, *_IGNORED)}
    adjectives |= {word: {"count": n} for n, word in enumerate(_NUMBER_WORDS, start=1)}
    adjectives |= {"a": {"count": 1}, "an": {"count": 1}, "both": {"count": 2}}
    adjectives |= {str(beatitude): {"beatitude": beatitude} for beatitude in Beatitude}
    adjectives |= {"holy": adjectives["blessed"], "unholy": adjectives["cursed"]}
    adjectives |= {str(quality): {"quality": quality} for quality in Quality}
    adjectives |= {word: {"proofed": True} for word in _PROOF_WORDS}
    # Players' shorthand for "blessed greased fixed".
    adjectives |= dict.fromkeys(("bgf", "bfg"), adjectives["blessed"] | adjectives["fixed"])
    for level, degree in enumerate(EROSION_DEGREES, start=1):
        adjectives |= {degree + word: {} for word in _IGNORED_EROSION}
        for trait, words in _EROSION_WORDS.items():
            adjectives |= {degree + word: {trait: level} for word in words}
    for material in variant.materials.values():
        said = {"material": material}
        adjectives |= {material.name: said, material_adjective(material): said}
    for word, name in _PREFIX_PROPERTIES.items():
        if name in variant.properties:
            adjectives[word] = {"object_property": variant.properties[name]}
    return adjectives | {"crystal": adjectives["gemstone"]} | _trait_adjectives(variant)


def _trait_adjectives(variant: Variant) -> dict[str, Traits]:
    adjectives: dict[str, Traits] = {}
    traits = {trait for kind in variant.kinds.values() for trait in kind.traits}
    if Trait.POISONABLE in traits:
        adjectives["poisoned"] = {"poisoned": True}
    if Trait.LUNAR in traits:
        adjectives |= {phase.name.lower(): {"phase": phase} for phase in Phase}
    if Trait.MANY_HEADED in traits:
        for heads, word in enumerate(_NUMBER_WORDS[:MAX_HEADS], start=1):
            adjectives |= {f"{count}-headed": {"heads": heads} for count in (heads, word)}
    return adjectives
