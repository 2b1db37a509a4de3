"""A Reply as text: one line and whatever did not fit, or all of its lines at once."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.irc.incoming.addressing import MORE
from bot.irc.outgoing.styling import inert, styled_entry
from bot.irc.protocol.wire import clip, size
from bot.messages.reply import Section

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
    pieces, footer = _pieces(opening, sections), _footer(suggestions)
    if size(footer) > room // 2:
        return next_page([*pieces, Piece(footer)], prefix, room)
    if not footer:
        return next_page(pieces, prefix, room)
    line, rest = next_page(pieces, prefix, room - size(f" {footer}"))
    return Page(f"{line} {footer}", rest)


def next_page(pieces: Sequence[Piece], prefix: str, room: int) -> Page:
    """Lay out as many pieces as fit in `room` bytes, and say how to get the rest."""
    return _fill(pieces, room, ending=f" ({prefix}{MORE})")


def all_lines(
    opening: str, sections: Sequence[Section], suggestions: Sequence[str], room: int
) -> Iterator[str]:
    """Lay out the whole of a reply. `opening` is already styled."""
    pieces = [*_pieces(opening, sections), Piece(_footer(suggestions))]
    rest: Sequence[Piece] = [piece for piece in pieces if piece.text]
    while rest:
        line, rest = _fill(rest, room, ending="")
        yield line


def _fill(pieces: Sequence[Piece], room: int, ending: str) -> Page:
    """One line, which has the `ending` if anything is left over."""
    parts = list(_titled(pieces))
    whole = " ".join(parts)
    if size(whole) <= room:
        return Page(whole, ())

    room -= size(ending)
    count = 0
    while size(parts[count]) <= room:
        room -= size(parts[count]) + len(" ")
        count += 1
    if count:
        return Page(" ".join(parts[:count]) + ending, pieces[count:])
    head, tail = _split(parts[0], room)
    return Page(head + ending, [Piece(tail), *pieces[1:]])


def _pieces(opening: str, sections: Sequence[Section]) -> list[Piece]:
    pieces = [Piece(opening)]
    for section in sections:
        pieces += _section_pieces(section)
    return pieces


def _footer(suggestions: Sequence[str]) -> str:
    # A suggestion ends in a command, and a full stop after it would be copied along with it.
    return " · ".join(map(inert, suggestions))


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
