"""Keeps text literal in Discord's markdown, and writes a marked command as a slash command.

`discord.utils.escape_markdown` is not enough: it lets through everything in angle brackets
(channel mentions, timestamps, emoji), bare links, and any markup inside a masked link.
"""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from discord import AppCommandOptionType

from bot.messages.request import SLASH
from bot.registry import REGISTRY
from bot.text.bad_input import WIKI_SEARCH
from bot.text.commands import split_at_commands

_MARKUP = re.compile(
    r"""
      [\\*_~|`<>\[\]\#@]    # styles, quotes, headings, masked links, mentions, timestamps
    | [:.](?=\S)            # https://link, discord.gg/invite, :emoji:
    | ^-                    # a bulleted list
    | (?<=\d)\.(?=\ )       # a numbered list
    """,
    re.VERBOSE,
)
_WIKI_LINK = re.compile(rf"({re.escape(WIKI_SEARCH)}[A-Za-z0-9%+._~-]*)")

# The ids are the application's, so they are shared by every client that a process connects.
_mentions: dict[str, str] = {}


def note_command_ids(definitions: Iterable[Mapping[str, Any]]) -> None:
    """Remembers the commands and subcommands in Discord's own copy, and forgets any others."""
    _mentions.clear()
    for definition in definitions:
        name = definition["name"]
        for path in [f"{name} {part}" for part in subcommands_in(definition)] or [name]:
            _mentions[SLASH + path] = f"</{path}:{definition['id']}>"


def subcommands_in(command: Mapping[str, Any]) -> list[str]:
    subcommand = AppCommandOptionType.subcommand.value
    return [part["name"] for part in command.get("options") or () if part["type"] == subcommand]


def escape(text: str) -> str:
    """Make one line that Discord shows as written. A marked command becomes a slash command."""
    parts = enumerate(split_at_commands(_one_line(text)))
    return "".join(_command(part) if n % 2 else _escaped(part) for n, part in parts)


def _command(line: str) -> str:
    """Writes a mention, which starts the command at a tap. One with options can only be code."""
    written = REGISTRY.format_command(line, SLASH)
    return _mentions.get(written) or code(written)


def _escaped(text: str) -> str:
    # The odd parts are links to the wiki's search, which lead nowhere else whoever wrote them.
    parts = enumerate(_WIKI_LINK.split(text))
    return "".join(f"<{part}>" if n % 2 else _MARKUP.sub(r"\\\g<0>", part) for n, part in parts)


def code(text: str) -> str:
    """Make an inline code span, which sets a command apart from the words around it."""
    # Nothing can be escaped inside a span, so a backtick would end it.
    return escape(text) if "`" in text else f"`{_one_line(text)}`"


def _one_line(text: str) -> str:
    return " ".join(text.split())
