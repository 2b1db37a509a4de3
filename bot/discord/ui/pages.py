"""Writes a Reply's text as pages of markdown. Nothing is cut: the rest starts another page.

A phone is narrow, so each sentence and entry has a line to itself.
"""

import re
import textwrap
from collections.abc import Iterable, Iterator

from bot.discord.emoji import emoji_of
from bot.discord.ui import markdown
from bot.messages.blocks import (
    Block,
    Figure,
    Figures,
    Heading,
    ItemRow,
    Items,
    Section,
    SmallPrint,
    Text,
)
from bot.messages.buttons import Suggestion
from bot.messages.reply import Reply
from bot.messages.request import SLASH
from bot.text.commands import MARKED, as_command

PAGE_LIMIT = 2800
"""This leaves the hints and the small print room in Discord's 4000 characters."""

# Escaping makes a line longer, and it must still fit on a page.
_LINE_LIMIT = 500
_BETWEEN_SENTENCES = re.compile(r'(?:(?<=[.!?])|(?<=[.!?]["”]))(?<!\bvs\.) +')
_PHONE_LINE = 27
_BETWEEN = " · "
_GLUE = "\N{NO-BREAK SPACE}"


def pages_of(
    reply: Reply,
    speaker: str,
    prefix: str,
    hints: Iterable[Suggestion] = (),
    limit: int = PAGE_LIMIT,
) -> list[str]:
    """Returns at least one page. `hints` are the suggestions that get no button."""
    lines: list[str] = []
    blocks = (*_opening(reply, speaker), *reply.blocks)
    small_print = " ".join(block.text for block in blocks if isinstance(block, SmallPrint))
    for block in (*blocks, Heading("", small_print)):
        title, rows = _written(block, has_letters=prefix != SLASH)
        if title and rows:
            # A title shares a line with the first row, so that no page ends with it.
            *heading, last = _lines(title, "**{}**")
            lines += ["", *heading, f"{last}\n{rows[0]}", *rows[1:]]
        else:
            lines += rows
    for hint in hints:
        line = as_command(hint.command) if prefix == SLASH else prefix + hint.command
        lines += _lines(f"{hint.lead} {line}")
    return _packed(lines, limit) or ["…"]


def _opening(reply: Reply, speaker: str) -> Iterator[Block]:
    has_heading = any(isinstance(block, Heading) for block in reply.spread)
    # An action's first sentence says what its title would.
    if not has_heading and not reply.narrated:
        yield Heading(reply.title)
    name = (reply.speaker or speaker).replace(" ", _GLUE)
    yield from reply.spread or [
        Text(f"{name} {reply.summary}" if reply.narrated else reply.summary)
    ]


def _written(block: Block, *, has_letters: bool) -> tuple[str, list[str]]:
    """Returns the block's title, and its lines in markdown."""
    match block:
        case Heading(text, caption):
            return "", _lines(text, "### {}") + _lines(caption, "-# {}")
        case Text(text):
            sentences = _BETWEEN_SENTENCES.split(_commands_glued(text))
            return "", [line for sentence in sentences for line in _lines(sentence)]
        case Section(title, entries):
            return title, [line for entry in entries for line in _lines(entry)]
        case Items(title, rows):
            return title, [line for row in rows for line in _item(row, has_letter=has_letters)]
        case Figures(title, figures):
            return title, [line for row in _side_by_side(figures) for line in _figures(row)]
        case _:
            return "", []


def _item(row: ItemRow, *, has_letter: bool) -> list[str]:
    lines = _lines(f"{row.letter}) {row.name}" if has_letter and row.letter else row.name)
    icon = emoji_of(row.item)
    return [f"{icon} {line}" for line in lines[:1]] + lines[1:] if icon else lines


def _side_by_side(figures: Iterable[Figure]) -> list[list[Figure]]:
    """Groups the figures that are short enough to share a line of a phone."""
    rows: list[list[Figure]] = []
    for figure in figures:
        if rows and len(_BETWEEN.join(map(" ".join, [*rows[-1], figure]))) <= _PHONE_LINE:
            rows[-1].append(figure)
        else:
            rows.append([figure])
    return rows


def _figures(row: list[Figure]) -> list[str]:
    lines = [line for figure in row for line in _figure(figure)]
    return [_BETWEEN.join(lines)] if len(row) > 1 else lines


def _figure(figure: Figure) -> list[str]:
    lines = _lines(figure.label, "**{}**") + _lines(figure.value)
    return [" ".join(lines)] if len(lines) == 2 else lines


def _lines(text: str, form: str = "{}") -> list[str]:
    # Wrapped before it is escaped, so that no break parts a backslash from its character.
    wrapped = textwrap.wrap(_commands_glued(text), _LINE_LIMIT, break_on_hyphens=False)
    escaped = (markdown.escape(line.replace(_GLUE, " ")) for line in wrapped)
    return [form.format(line) for line in escaped if line]


def _commands_glued(text: str) -> str:
    return MARKED.sub(lambda mark: mark[0].replace(" ", _GLUE), text)


def _packed(lines: Iterable[str], limit: int) -> list[str]:
    """Joins the lines into as few pages as the limit allows."""
    pages: list[str] = []
    for line in lines:
        if pages and len(longer := f"{pages[-1]}\n{line}") <= limit:
            pages[-1] = longer
        else:
            pages.append(line)
    return [page.strip() for page in pages if page.strip()]
