"""The items that give a power, such as reflection."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from bot.almanac.entries import Almanac, Entry
from bot.messages.reply import Reply, Section
from bot.text.parse.cleanup import name_key

_WAYS = ("Items", "Scales, once merged", "Artifacts in use", "Artifacts carried", "Properties")
_ITEM, _MERGED, _IN_USE, _CARRIED, _PROPERTY = _WAYS
_SHORTHAND = {
    "mr": "magic resistance",
    "fa": "free action",
    "tc": "teleport control",
    "esp": "telepathy",
    "flight": "flying",
    "res": "resistance",
    "regen": "regeneration",
}


def sources_of(almanac: Almanac, text: str) -> Reply | None:
    """None for a game whose table is partial, as a list would seem to be the whole."""
    words = (_SHORTHAND.get(word, word) for word in text.casefold().split())
    sources = _sources(almanac)
    key = name_key(" ".join(words))
    gift = next((gift for gift in sources if name_key(gift) == key), None)
    if gift is None or not almanac.game.complete:
        return None
    return Reply(
        f"In {almanac.variant.title}, these give {gift} while worn, wielded or carried.",
        tuple(Section(way, tuple(sources[gift][way])) for way in _WAYS if way in sources[gift]),
    )


@cache
def _sources(almanac: Almanac) -> dict[str, dict[str, list[str]]]:
    """Names, by the power and then by the way that it is had."""
    sources: defaultdict[str, dict[str, list[str]]] = defaultdict(dict)
    for entry in almanac.entries.values():
        for way, gifts in _gifts(entry):
            for gift in dict.fromkeys(gifts):
                sources[gift].setdefault(way, []).append(entry.name)
    for name, facts in almanac.game.properties.items():
        bearer = " on armor" * bool(facts.on_weapons)
        sources[facts.gives].setdefault(_PROPERTY, []).append(name + bearer)
    return dict(sources)


def _gifts(entry: Entry) -> Iterator[tuple[str, tuple[str, ...]]]:
    if entry.powers:
        yield _IN_USE, (*entry.facts.gives, *entry.powers.wielded)
        yield _CARRIED, entry.powers.carried
    elif not (entry.artifact or entry.is_house_made):
        yield _ITEM, entry.facts.gives or entry.kind.powers
        yield _MERGED, entry.facts.gives_merged
