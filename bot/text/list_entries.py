"""Cuts a pasted inventory or a typed list into its entries."""

import re
from collections.abc import Iterator
from itertools import pairwise

from bot.text.inventory_line import FREE_TEXT, NOTE, SLOT
from bot.text.typed import LINE_BREAK

_HEADINGS = (
    *("Coins", "Amulets", "Weapons", "Armor", "Comestibles", "Scrolls", "Spellbooks", "Potions"),
    *("Rings", "Wands", "Tools", "Gems/Stones", "Gems", "Boulders/Statues", "Iron balls"),
    *("Chains", "Venoms", "Inventory"),
)
_HEADING = rf"(?:{'|'.join(_HEADINGS)}):?"
# When a paste is flattened, each heading lands between one line's end and the next one's letter.
_START = re.compile(rf"(?<!\S)(?:{SLOT.pattern}|{_HEADING}(?= [a-zA-Z$#] - ))")
_SEPARATOR = re.compile(r"[,;]")


def entries_of(text: str) -> Iterator[str]:
    for line in text.split(LINE_BREAK):
        for stretch in _from_letter_to_letter(line):
            yield from filter(None, map(str.strip, _between_commas(stretch.rstrip(" ,;"))))


def is_heading(entry: str) -> bool:
    return re.fullmatch(_HEADING, entry, re.IGNORECASE) is not None


def _from_letter_to_letter(line: str) -> list[str]:
    starts = [match.start() for match in _START.finditer(_without_notes(line))]
    return [line[start:end] for start, end in pairwise([0, *starts, len(line)])]


def _between_commas(stretch: str) -> list[str]:
    searched = _without_notes(stretch)
    if SLOT.match(stretch) and (free_text := FREE_TEXT.search(searched)):
        searched = searched[: free_text.start()]
    cuts = [match.start() for match in _SEPARATOR.finditer(searched)]
    return [stretch[cut + 1 : end] for cut, end in pairwise([-1, *cuts, len(stretch)])]


def _without_notes(text: str) -> str:
    """Blanked out rather than removed, so that positions still hold."""
    return NOTE.sub(lambda note: "_" * len(note[0]), text)
