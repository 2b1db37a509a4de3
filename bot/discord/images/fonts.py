"""Fits a player's name to Pillow's own font, which has little more than ASCII."""

import re
import unicodedata

from bot.discord.images.canvas import Font

_GAP = "…"
# Latin letters that Unicode does not take apart into a plain letter and a mark.
_PLAIN_LETTERS = str.maketrans(
    dict(zip("ĐđÐðĦħŁłØø\N{LATIN SMALL LETTER DOTLESS I}", "DdDdHhLlOoi", strict=True))
    | {"Æ": "Ae", "æ": "ae", "Œ": "Oe", "œ": "oe", "Þ": "Th", "þ": "th", "ß": "ss"}
)


def drawable(name: str) -> str:
    """`Zoë 🔥 李雷` as `Zoe …`. Empty if not one letter or digit of it can be drawn."""
    plain = unicodedata.normalize("NFKD", name).translate(_PLAIN_LETTERS)
    words = "".join(map(_stand_in, plain)).split()
    text = re.sub(f"{_GAP}( ?{_GAP})+", _GAP, " ".join(words))
    return text if any(map(str.isalnum, text)) else ""


def two_lines(text: str, font: Font, room: int) -> list[str]:
    """One line if that is enough. What does not fit on the second is cut."""
    first = _start_that_fits(text, font, room)
    if first == text:
        return [text]
    first = text[: len(first) + 1].rpartition(" ")[0] or first
    rest = text.removeprefix(first).lstrip()
    if font.getlength(rest) > room:
        rest = _start_that_fits(rest, font, room - font.getlength(_GAP)).rstrip() + _GAP
    return [first, rest]


def _stand_in(character: str) -> str:
    if character.isspace():
        return " "
    if character.isascii() and character.isprintable():
        return character
    return _GAP if character.isalnum() else ""


def _start_that_fits(text: str, font: Font, room: float) -> str:
    too_long = (n for n in range(len(text)) if font.getlength(text[: n + 1]) > room)
    return text[: next(too_long, len(text))]
