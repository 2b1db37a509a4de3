"""Cuts an inventory line into its parts, before any of them is understood."""

import re
from dataclasses import dataclass

SLOT = re.compile(r"(?P<letter>[a-zA-Z$#])(?: -|\)) (?:[][()%?+!=/*_$] )?")
"""As the games print it, with or without the class's symbol, or as `inv` does."""
NOTE = re.compile(r"\([^()]*\)")
FREE_TEXT = re.compile(r" (?:called|named) ", re.IGNORECASE)

_WEIGHT = re.compile(r" ?\{([0-9]{1,9})\}")
"""dNetHack ends a line with it."""
_CONTENTS = re.compile(r" containing [0-9]+ items?$")
# `2 x dagger` and `dagger 2x` are left alone: in a pair they mean two of the item at letter x.
_TIMES = "\N{MULTIPLICATION SIGN}"
_COUNT_FIRST = re.compile(rf"(?:[x{_TIMES}]([0-9]+) |([0-9]+) ?{_TIMES} ?)")
_COUNT_LAST = re.compile(rf"(?: x| ?{_TIMES}) ?([0-9]+)$")
_COUNT_NOTE = re.compile(rf"\([x{_TIMES}] ?([0-9]+)\)")
_ARTICLE = re.compile(r"^an? ")
_IN_USE = re.compile(
    r"\((?:being (?:worn|donned|doffed)|(?:tethered )?weapon in|wielded|alternate|in quiver"
    r"|at the ready|embedded|merged|chained|worn|off hand)\b"
)
_IN_HAND = re.compile(r"\((?:(?:tethered )?weapon in|wielded(?! in other))\b")


@dataclass(frozen=True, slots=True)
class InventoryLine:
    letter: str | None
    phrase: str
    """The count, the adjectives, the name and its properties."""
    called: str
    """What the player calls its unidentified type."""
    named: str
    notes: tuple[str, ...]
    """With their brackets."""

    @property
    def in_use(self) -> bool:
        return any(map(_IN_USE.match, self.notes))

    @property
    def in_hand(self) -> bool:
        return any(map(_IN_HAND.match, self.notes))


def cut_line(text: str) -> InventoryLine:
    """Cuts the line into its parts. All but the letter come back in lower case."""
    slot = SLOT.match(text := text.strip())
    rest = _WEIGHT.sub("", text[slot.end() if slot else 0 :].casefold())
    words = _CONTENTS.sub("", " ".join(NOTE.sub(" ", rest).rstrip(" .!?").split()))
    words, _, named = words.partition(" named ")
    phrase, _, called = words.partition(" called ")
    letter = slot["letter"] if slot else None
    notes = tuple(NOTE.findall(rest))
    # Brackets after a name may be part of it.
    phrase = _count_in_front(phrase, () if named or called else notes)
    return InventoryLine(letter, phrase, called, named, notes)


def weight_shown(text: str) -> int | None:
    return int(found[1]) if (found := _WEIGHT.search(text)) else None


def _count_in_front(phrase: str, notes: tuple[str, ...]) -> str:
    """Rewrites `a dart x2`, `x2 dart` and `dart (x2)` as `2 dart`."""
    if found := _COUNT_FIRST.match(phrase):
        return f"{found[1] or found[2]} {phrase[found.end() :]}"
    if found := _COUNT_LAST.search(phrase):
        return f"{found[1]} {_ARTICLE.sub('', phrase[: found.start()])}"
    if found := next(filter(None, map(_COUNT_NOTE.fullmatch, notes)), None):
        return f"{found[1]} {_ARTICLE.sub('', phrase)}"
    return phrase
