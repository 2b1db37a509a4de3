"""Cuts an inventory line into its parts, before any of them is understood."""

import re
from dataclasses import dataclass

SLOT = re.compile(r"(?P<letter>[a-zA-Z$#])(?: -|\)) ")
"""As the games print it, or as `inv` does."""
NOTE = re.compile(r"\([^()]*\)")
FREE_TEXT = re.compile(r" (?:called|named) ", re.IGNORECASE)

_CONTENTS = re.compile(r" containing [0-9]+ items?$")
_IN_USE = re.compile(
    r"\((?:being (?:worn|donned|doffed)|(?:tethered )?weapon in|wielded|alternate|in quiver"
    r"|at the ready|embedded|merged|chained|worn|off hand)\b"
)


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


def cut_line(text: str) -> InventoryLine:
    """All but the letter comes back in lower case."""
    slot = SLOT.match(text := text.strip())
    rest = text[slot.end() if slot else 0 :].casefold()
    words = _CONTENTS.sub("", " ".join(NOTE.sub(" ", rest).rstrip(" .!?").split()))
    words, _, named = words.partition(" named ")
    phrase, _, called = words.partition(" called ")
    letter = slot["letter"] if slot else None
    return InventoryLine(letter, phrase, called, named, tuple(NOTE.findall(rest)))
