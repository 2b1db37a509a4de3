"""Sorts the lines of a dNetHack pack that its tables lack.

The tables have every weapon and armor, but few other things, and of the artifacts only the Brands.
"""

import re
from enum import Enum, auto

from bot.features.answers.paste.entries import ListEntry
from bot.rules.model.catalogue import Category
from bot.text.parse.inventory_line import cut_line


class Uncatalogued(Enum):
    NOT_METAL = auto()
    TRINKET = auto()
    """A ring, wand, amulet or tool, which may be of metal."""
    ARTIFACT = auto()


_BY_CATEGORY = {
    **dict.fromkeys(
        (Category.POTION, Category.SCROLL, Category.SPELLBOOK, Category.FOOD),
        Uncatalogued.NOT_METAL,
    ),
    **dict.fromkeys((Category.RING, Category.WAND, Category.AMULET), Uncatalogued.TRINKET),
}
_NOUNS = {
    Uncatalogued.NOT_METAL: (
        "potion|bottle|scroll|spellbook|corpse|egg|ration|wafer|apple|orange|pear|melon|banana"
        "|carrot|cookie|candy bar|cream pie|pancake|lump|clove|sprig|gem|glass|rock|candle"
        "|(?:luck|load|touch|whet|flint ?)?stone|gold piece|doubloon"
    ),
    Uncatalogued.TRINKET: (
        "ring|wand|amulet|belt|tin|key|lock pick|credit card|lamp|lantern|flute|horn|harp|bell"
        "|bugle|drum|holy symbol|coin|slab|shard|chain"
    ),
}
_BY_NOUN = {
    sort: re.compile(rf"\b(?:{nouns})s?(?: (?:of|labeled|bearing|with) .+)?$")
    for sort, nouns in _NOUNS.items()
}
_PROPER_NAME = re.compile(r"[Tt]he (?:[^A-Z(]+ )?[A-Z]")


def sort_of(entry: ListEntry) -> Uncatalogued | None:
    """Returns what an unknown entry plainly is, or None if it is not understood at all."""
    if entry.is_printed and _PROPER_NAME.match(entry.text):
        return Uncatalogued.ARTIFACT
    phrase = cut_line(entry.text).phrase
    by_noun = (sort for sort, noun in _BY_NOUN.items() if noun.search(phrase))
    by_heading = _BY_CATEGORY.get(entry.category) if entry.category else None
    return next(by_noun, by_heading)
