"""Lays a Reply out as embeds: one column, one entry a line, as a phone's screen needs.

Each embed is a page, and has only a description. That leaves one limit to respect, and a reply
that passes it continues on the next page, so nothing is ever cut.
"""

import textwrap
from collections.abc import Iterator

import discord

from bot.discord.ui import markdown
from bot.discord.ui.command_syntax import spell
from bot.messages.reply import Reply, Suggestion

PAGE_LIMIT = 4096
# Escaping can double a line, and a line has to fit on a page together with its heading.
LINE_LIMIT = 1000

LAVA = discord.Colour(0xE8590C)
ASH = discord.Colour(0x868E96)


def render(reply: Reply, speaker: str, prefix: str, limit: int = PAGE_LIMIT) -> list[discord.Embed]:
    """One embed for each page, in order. There is always at least one."""
    colour = LAVA if reply.ok else ASH
    pages = _paginate(_blocks(reply, speaker, prefix), limit)
    return [discord.Embed(description=page, colour=colour) for page in pages]


def _blocks(reply: Reply, speaker: str, prefix: str) -> Iterator[str]:
    """The stretches of markdown between which a page may end."""
    yield from _lines(reply.headline(speaker))
    for section in reply.sections:
        heading = [f"**{line}**" for line in _lines(section.title)]
        entries = [line for entry in section.entries for line in _lines(entry)]
        yield from ["", *heading[:-1]]
        yield "\n".join(heading[-1:] + entries[:1])  # A heading never ends a page.
        yield from entries[1:]
    if reply.suggestions:
        yield ""
        yield from (_suggestion(suggestion, prefix) for suggestion in reply.suggestions)


def _lines(text: str) -> list[str]:
    # Wrapped before it is escaped, so that no break parts a backslash from its character.
    return [markdown.escape(line) for line in textwrap.wrap(text, LINE_LIMIT)]


def _suggestion(suggestion: Suggestion, prefix: str) -> str:
    command = spell(suggestion.command, prefix)
    return f"{markdown.escape(suggestion.lead)} {markdown.code(command)}"


def _paginate(blocks: Iterator[str], limit: int) -> list[str]:
    pages = [next(blocks)]
    for block in blocks:
        longer = f"{pages[-1]}\n{block}"
        if len(longer) <= limit:
            pages[-1] = longer
        else:
            pages.append(block)
    return [page.strip() for page in pages if page]
