"""The words that may come before an item's name, and what each says of it."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from bot.rules.model.catalogue import Trait
from bot.rules.model.items import MAX_HEADS, Beatitude, Phase, Quality, Size
from bot.rules.model.variant import Variant
from bot.text.grammar import NUMBER_WORDS, prefixes
from bot.text.render.item_names import (
    CRACKS,
    EROSION_DEGREES,
    RAKUYO_ADJECTIVES,
    material_adjective,
)

Traits = dict[str, Any]
"""Fields of a `Description`."""

NUMBER = "[0-9]{1,999}"
"""Bounded, because `int` refuses thousands of digits."""
MOST_ADJECTIVES = 16
"""More than any item has, and a bound on the work of reading one."""

_NUMERAL = re.compile(rf"(?P<sign>[+-]){NUMBER}|(?P<count>{NUMBER})x?")
_BEATITUDE_LETTERS = {beatitude[0]: beatitude for beatitude in Beatitude}
"""As in `b +3 long sword`."""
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
_IGNORED = (
    *("greased", "poisoned", "tainted", "magical", "empty", "broken", "locked", "unlocked"),
    *("diluted", "moist", "wet", "partly eaten", "partly used", "stale", "historic", "rancid"),
    *("very rancid", "drained", "partly drained", "over-drained", "sharpened", "stubby"),
)
# Said of materials that never erode here.
_IGNORED_EROSION = ("fractured", "deteriorated")
# dNetHack prints these properties in place of the beatitude.
_SANCTIFIED = {
    **dict.fromkeys(("holy", "consecrated"), Beatitude.BLESSED),
    **dict.fromkeys(("unholy", "desecrated"), Beatitude.CURSED),
}
_PREFIX_PROPERTIES = {"oilskin": "oilskin", "tough": "toughness"}


def read_adjective(variant: Variant, words: Sequence[str], start: int) -> tuple[int, Traits]:
    """Returns how many words from `start` make an adjective or a number, and what it says."""
    word, adjectives = words[start], _adjectives(variant)
    pair = " ".join(words[start : start + 2])
    if pair != word and pair in adjectives:
        return 2, adjectives[pair]
    if word in _BEATITUDE_LETTERS and variant.switches.reads_initials and pair[2:3] in ("+", "-"):
        return 1, {"beatitude": _BEATITUDE_LETTERS[word]}
    if word in adjectives:
        return 1, adjectives[word]
    if number := _NUMERAL.fullmatch(word):
        return 1, {"enchantment": int(word)} if number["sign"] else {"count": int(number["count"])}
    if word.endswith("-scaled"):
        return 1, {"dragon_scaled": True}
    if pair.endswith(" dragon-scaled") and f"{word} dragon scales" in variant.things:
        return 2, {"dragon_scaled": True}
    if word.endswith("-studded"):
        return 1, {}
    # A gem's name may be two words: `black opal-studded`.
    return (2, {}) if pair.endswith("-studded") else (0, {})


def adjective_starts(variant: Variant, words: Sequence[str]) -> Iterator[int]:
    """Yields each place at which the name could begin: first, and after each adjective."""
    start = 0
    for _ in range(MOST_ADJECTIVES):
        yield start
        length = read_adjective(variant, words, start)[0] if start < len(words) else 0
        if not length:
            return
        start += length


@cache
def adjective_prefixes(variant: Variant) -> frozenset[str]:
    return prefixes(_adjectives(variant))


@cache
def _adjectives(variant: Variant) -> dict[str, Traits]:
    adjectives: dict[str, Traits] = {word: {} for word in (*_FILLERS, *_IGNORED)}
    adjectives |= {word: {"count": n} for n, word in enumerate(NUMBER_WORDS, start=1)}
    adjectives |= {"a": {"count": 1}, "an": {"count": 1}, "both": {"count": 2}}
    adjectives |= {str(beatitude): {"beatitude": beatitude} for beatitude in Beatitude}
    adjectives |= {"holy": adjectives["blessed"], "unholy": adjectives["cursed"]}
    adjectives["unc"] = adjectives["uncursed"]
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
    adjectives |= {f"{gem.name}-studded": {"stud": gem} for gem in variant.gems}
    for word, name in _PREFIX_PROPERTIES.items():
        if name in variant.properties:
            adjectives[word] = {"object_property": variant.properties[name]}
    adjectives |= {"crystal": adjectives["gemstone"]} | _trait_adjectives(variant)
    return adjectives | _dnethack_adjectives(variant) if variant.switches.has_sizes else adjectives


def _dnethack_adjectives(variant: Variant) -> dict[str, Traits]:
    adjectives: dict[str, Traits] = {word: {} for word in variant.idle_words}
    adjectives |= {size.name.lower(): {"size": size} for size in Size}
    adjectives["eclipse"] = {"phase": Phase.SOLAR}
    for material in variant.materials.values():
        adjectives |= {word: {"material": material} for word in material.printed_as}
    for level, (degree, cracked) in enumerate(zip(EROSION_DEGREES, CRACKS, strict=True), start=1):
        adjectives |= {degree + word: {"rust": level} for word in ("tenuous", "eroded")}
        adjectives |= {word: {"cracks": level} for word in (cracked, f"{degree}tattered")}
        adjectives |= {f"{degree}{word}-riddled": {} for word in ("larvae", "husk")}
    for word, power in variant.properties.items():
        if power.leads:
            adjectives[word] = {"object_property": power}
    for word, beatitude in _SANCTIFIED.items():
        adjectives[word] |= {"beatitude": beatitude}
    return adjectives


def _trait_adjectives(variant: Variant) -> dict[str, Traits]:
    adjectives: dict[str, Traits] = {}
    traits = {trait for kind in variant.kinds.values() for trait in kind.traits}
    if Trait.POISONABLE in traits:
        adjectives["poisoned"] = {"poisoned": True}
    if Trait.RAKUYO in traits:
        adjectives |= {word: {} for word in RAKUYO_ADJECTIVES}
    if Trait.LUNAR in traits:
        adjectives |= {phase.name.lower(): {"phase": phase} for phase in Phase}
    if Trait.MANY_HEADED in traits:
        for heads, word in enumerate(NUMBER_WORDS[:MAX_HEADS], start=1):
            adjectives |= {f"{count}-headed": {"heads": heads} for count in (heads, word)}
    return adjectives
