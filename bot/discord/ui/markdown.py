"""Keeps text literal in Discord's markdown.

`discord.utils.escape_markdown` is not enough: it lets through everything in angle brackets
(channel mentions, timestamps, emoji), bare links, and any markup inside a masked link.
"""

import re

from bot.discord.ui.mentions import mention_of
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


def escape(text: str) -> str:
    """Make one line that Discord shows as written. A marked command becomes a slash command."""
    parts = enumerate(split_at_commands(_one_line(text)))
    return "".join(_command(part) if n % 2 else _escaped(part) for n, part in parts)


def _command(line: str) -> str:
    written = REGISTRY.format_command(line, SLASH)
    return mention_of(written) or code(written)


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
