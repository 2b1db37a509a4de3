"""A Reply as one line of text, and whatever did not fit."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.irc.addressing import MORE
from bot.irc.styling import inert, styled_entry
from bot.irc.wire import clip, size
from bot.reply import Section

_SENTENCE_ENDS = (".", "!", "?", ":")


class Piece(NamedTuple):
    """Text that is kept on one line if it can be."""

    text: str
    title: str = ""
    """Of its section. It is shown before the section's first piece on each line."""


class Page(NamedTuple):
    line: str
    rest: Sequence[Piece]


def first_page(
    opening: str, sections: Sequence[Section], suggestions: Sequence[str], prefix: str, room: int
) -> Page:
    """Lay out a reply's first line. `opening` is already styled."""
    pieces = [Piece(opening)]
    for section in sections:
        pieces += _section_pieces(section)
    # A suggestion ends in a command, and a full stop after it would be copied along with it.
    footer = " · ".join(map(inert, suggestions))
    if size(footer) > room // 2:
        return next_page([*pieces, Piece(footer)], prefix, room)
    if not footer:
        return next_page(pieces, prefix, room)
    line, rest = next_page(pieces, prefix, room - size(f" {footer}"))
    return Page(f"{line} {footer}", rest)


def next_page(pieces: Sequence[Piece], prefix: str, room: int) -> Page:
    """Lay out as many pieces as fit in `room` bytes, and say how to get the rest."""
    parts = list(_titled(pieces))
    whole = " ".join(parts)
    if size(whole) <= room:
        return Page(whole, ())

    marker = f"({prefix}{MORE})"
    room -= size(marker)
    count = 0
    while (cost := size(parts[count]) + len(" ")) <= room:
        room -= cost
        count += 1
    if count:
        return Page(" ".join([*parts[:count], marker]), pieces[count:])
    head, tail = _split(parts[0], room - len(" "))
    return Page(f"{head} {marker}", [Piece(tail), *pieces[1:]])


def _titled(pieces: Sequence[Piece]) -> Iterator[str]:
    current = ""
    for text, title in pieces:
        yield f"{title}: {text}" if title and title != current else text
        current = title


def _section_pieces(section: Section) -> Iterator[Piece]:
    title = inert(section.title)
    comma = ";" if any("," in entry for entry in section.entries) else ","
    for number, entry in enumerate(map(styled_entry, section.entries), start=1):
        ending = "." if number == len(section.entries) else comma
        yield Piece(entry if entry.endswith(_SENTENCE_ENDS) else entry + ending, title)


def _split(text: str, room: int) -> tuple[str, str]:
    """Break between words if there is a space, else between characters."""
    fitting = clip(text, room)
    head = fitting.rpartition(" ")[0] or fitting
    return head, text[len(head) :].lstrip()
