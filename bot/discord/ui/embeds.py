"""Lays a Reply out as embeds, one for each page. Nothing is cut: the rest starts another page.

A phone stacks inline fields, two lines apiece, so a figure is a line with a bold label instead.

| Part                      | Markdown            | So text there is                          |
|---------------------------|---------------------|-------------------------------------------|
| Description, field value  | Yes                 | Escaped                                   |
| Title, field name         | Differs by client   | Plain words; any other heading moves down |
| Author, footer            | No                  | As written                                |
"""

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import discord

from bot.commands.framework.spelling import spell
from bot.discord import limits
from bot.discord.ui import markdown
from bot.messages.reply import Labelled, Reply, Section, Suggestion, Tone

PAGE_LIMIT = limits.DESCRIPTION
"""For description and fields together, which leaves the other parts room in Discord's 6000."""

COLOURS = {
    Tone.LOOK_UP: discord.Colour(0x4DABF7),
    Tone.ACTION: discord.Colour(0xFD7E14),
    Tone.GOOD: discord.Colour(0x40C057),
    Tone.HARM: discord.Colour(0xE03131),
    Tone.OCCASION: discord.Colour(0xFCC419),
}
REFUSAL = discord.Colour(0x868E96)

NO_NAME = "\N{ZERO WIDTH SPACE}"
"""Discord wants a name for every field."""
# Escaping can double a line, which must still fit on a page, or in a field with its bold marks.
_PARAGRAPH_LIMIT = 1000
_ENTRY_LIMIT = 500


class _Field(NamedTuple):
    name: str
    value: str


def render(reply: Reply, speaker: str, prefix: str, limit: int = PAGE_LIMIT) -> list[discord.Embed]:
    """One embed for each page, in order. There is always at least one."""
    title = reply.card.title if reply.card else reply.title
    opening = [] if _suits_a_heading(title) else _bold(title)
    opening += _opening(reply, speaker)
    sections = (*(reply.card.sections if reply.card else ()), *reply.sections)
    fields = [field for section in sections for field in _fields(section.title, _entries(section))]
    hints = [_suggestion(suggestion, prefix) for suggestion in reply.suggestions]
    if fields and hints:
        fields += _fields("What now", hints)
    elif hints:
        opening += ["", *hints]

    pages = _paginate(opening, fields, limit)
    for page in pages:
        page.colour = COLOURS[reply.tone] if reply.ok else REFUSAL
        page.title = title if _suits_a_heading(title) else None
        if speaker.strip():
            page.set_author(name=limits.shorten(speaker, limits.HEADING))
    return pages


def as_markdown(embed: discord.Embed) -> str:
    """An embed's description and fields, for a place that takes only text."""
    fields = (f.value if f.name == NO_NAME else f"**{f.name}**\n{f.value}" for f in embed.fields)
    return "\n\n".join(filter(None, (embed.description, *fields)))


def _opening(reply: Reply, speaker: str) -> list[str]:
    card, headline = reply.card, reply.headline(speaker)
    if card is None:
        return _lines(headline, _PARAGRAPH_LIMIT)
    before, _, after = headline.partition(card.retells)
    paragraphs = (
        _lines(before, _PARAGRAPH_LIMIT),
        [f"*{line}*" for line in _lines(card.caption)],
        [line for figure in card.figures for line in _labelled(figure)],
        _lines(after, _PARAGRAPH_LIMIT),
    )
    return [line for paragraph in paragraphs if paragraph for line in (*paragraph, "")][:-1]


def _entries(section: Section) -> list[str]:
    if section.labelled:
        return [line for entry in section.labelled for line in _labelled(entry)]
    return [line for entry in section.entries for line in _lines(entry)]


def _labelled(entry: Labelled) -> list[str]:
    lines = [*_bold(entry.label), *_lines(entry.value)]
    return [" ".join(lines)] if sum(map(len, lines)) < _ENTRY_LIMIT else lines


def _fields(heading: str, lines: list[str]) -> Iterator[_Field]:
    if lines and _suits_a_heading(heading):
        name, later_name = heading, limits.shorten(f"{heading}, continued", limits.HEADING)
    else:
        name = later_name = NO_NAME
        lines = _bold(heading) + lines
    for number, value in enumerate(_packed(lines, limits.FIELD_VALUE)):
        yield _Field(later_name if number else name, value)


def _suits_a_heading(text: str) -> bool:
    return len(text) <= limits.HEADING and markdown.is_plain(text)


def _bold(text: str) -> list[str]:
    return [f"**{line}**" for line in _lines(text)]


def _lines(text: str, limit: int = _ENTRY_LIMIT) -> list[str]:
    # Wrapped before it is escaped, so that no break parts a backslash from its character.
    return [markdown.escape(line) for line in textwrap.wrap(text, limit)]


def _suggestion(suggestion: Suggestion, prefix: str) -> str:
    command = spell(suggestion.command, prefix)
    return f"{markdown.escape(suggestion.lead)} {markdown.code(command)}"


def _packed(lines: Iterable[str], limit: int) -> list[str]:
    """The lines, joined into as few passages as the limit allows."""
    passages: list[str] = []
    for line in lines:
        if passages and len(longer := f"{passages[-1]}\n{line}") <= limit:
            passages[-1] = longer
        else:
            passages.append(line)
    return [passage.strip() for passage in passages if passage.strip()]


def _paginate(opening: Sequence[str], fields: Iterable[_Field], limit: int) -> list[discord.Embed]:
    pages = [discord.Embed(description=text) for text in _packed(opening, limit)]
    pages = pages or [discord.Embed()]
    for name, value in fields:
        last = pages[-1]
        if len(last) + len(name) + len(value) > limit or len(last.fields) == limits.FIELDS:
            pages.append(discord.Embed())
        pages[-1].add_field(name=name, value=value, inline=False)
    return pages
