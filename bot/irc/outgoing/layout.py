"""Lays a Reply out as lines, with pack letters in bold and nothing that another bot would obey."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.irc.incoming.addressing import MORE
from bot.irc.protocol.wire import clip, plain, size
from bot.messages.blocks import Listing

BOLD = "\x02"

# Some bridges turn any `@name` into a mention, and not only `@everyone` and `<@&1>`.
_MENTION = re.compile(r"@(?=\S)")
_LEADING_LETTER = re.compile(r"^[a-zA-Z]\)(?= )")
_ANY_LETTER = re.compile(r"[a-zA-Z](?<![^ ].)\)(?= )")
_SENTENCE_ENDS = (".", "!", "?", ":")


class Fragment(NamedTuple):
    """Text that is kept on one line if it can be."""

    text: str
    title: str = ""
    """The section's title is shown before its first fragment on each line."""


class PagedLine(NamedTuple):
    line: str
    rest: Sequence[Fragment]


class Draft(NamedTuple):
    """A reply's text, ready to be cut into lines."""

    fragments: Sequence[Fragment]
    footer: str


def draft_of(opening: str, sections: Sequence[Listing], suggestions: Sequence[str] = ()) -> Draft:
    """`opening` is already styled."""
    fragments = [
        Fragment(opening),
        *(each for section in sections for each in _section_fragments(section)),
    ]
    # A suggestion ends in a command, and a full stop after it would be copied along with it.
    return Draft(fragments, " · ".join(map(inert, suggestions)))


def first_page(draft: Draft, prefix: str, room: int) -> PagedLine:
    fragments, footer = draft
    if size(footer) > room // 2:
        return next_page([*fragments, Fragment(footer)], prefix, room)
    if not footer:
        return next_page(fragments, prefix, room)
    line, rest = next_page(fragments, prefix, room - size(f" {footer}"))
    return PagedLine(f"{line} {footer}", rest)


def first_two_lines(draft: Draft, prefix: str, room: int) -> tuple[str, PagedLine] | None:
    """Lays out a line and the page after it, or returns None if one line holds the text."""
    line, rest = _fill(draft.fragments, room, ending="")
    return (line, first_page(Draft(rest, draft.footer), prefix, room)) if rest else None


def next_page(fragments: Sequence[Fragment], prefix: str, room: int) -> PagedLine:
    """Lays out as many fragments as fit in `room` bytes, and says how to get the rest."""
    return _fill(fragments, room, ending=f" ({prefix}{MORE})")


def all_lines(draft: Draft, room: int) -> Iterator[str]:
    rest: Sequence[Fragment] = [
        fragment for fragment in (*draft.fragments, Fragment(draft.footer)) if fragment.text
    ]
    while rest:
        line, rest = _fill(rest, room, ending="")
        yield line


def _fill(fragments: Sequence[Fragment], room: int, ending: str) -> PagedLine:
    """Fills one line, which gets the `ending` if anything is left over."""
    parts = list(_titled(fragments))
    whole = " ".join(parts)
    if size(whole) <= room:
        return PagedLine(whole, ())

    room -= size(ending)
    count = 0
    while size(parts[count]) <= room:
        room -= size(parts[count]) + len(" ")
        count += 1
    if count:
        return PagedLine(" ".join(parts[:count]) + ending, fragments[count:])
    head, tail = _split(parts[0], room)
    return PagedLine(head + ending, [Fragment(tail), *fragments[1:]])


def _titled(fragments: Sequence[Fragment]) -> Iterator[str]:
    current = ""
    for text, title in fragments:
        yield f"{title}: {text}" if title and title != current else text
        current = title


def _section_fragments(section: Listing) -> Iterator[Fragment]:
    title = inert(section.title)
    comma = ";" if any("," in entry for entry in section.entries) else ","
    for number, entry in enumerate(map(styled_entry, section.entries), start=1):
        ending = "." if number == len(section.entries) else comma
        yield Fragment(entry if entry.endswith(_SENTENCE_ENDS) else entry + ending, title)


def _split(text: str, room: int) -> tuple[str, str]:
    """Breaks between words if there is a space, else between characters."""
    fitting = clip(text, room)
    head = fitting.rpartition(" ")[0] or fitting
    return head, text[len(head) :].lstrip()


def inert(text: str) -> str:
    """Makes text that nothing obeys, not even Discord at the far end of a bridge."""
    return _MENTION.sub("@\N{ZERO WIDTH SPACE}", plain(text))


def styled_entry(entry: str) -> str:
    return _LEADING_LETTER.sub(_in_bold, inert(entry))


def styled_summary(summary: str, *, narrated: bool) -> str:
    """Only narration gets bold: any other summary may quote what the player typed."""
    return _ANY_LETTER.sub(_in_bold, inert(summary)) if narrated else inert(summary)


def _in_bold(letter: re.Match[str]) -> str:
    # It covers one short word, and lines break between words, so no line ends with it still on.
    return f"{BOLD}{letter[0]}{BOLD}"
