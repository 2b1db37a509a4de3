"""Keeps text literal in Discord's markdown.

`discord.utils.escape_markdown` is not enough: it lets through everything in angle brackets
(channel mentions, timestamps, emoji), bare links, and any markup inside a masked link.
"""

import re

from bot.text.no_entry import wiki_search

_MARKUP = re.compile(
    r"""
      [\\*_~|`<>\[\]\#@]    # styles, quotes, headings, masked links, mentions, timestamps
    | [:.](?=\S)            # https://link, discord.gg/invite, :emoji:
    | ^-                    # a bulleted list
    | (?<=\d)\.(?=\ )       # a numbered list
    """,
    re.VERBOSE,
)
_WIKI_LINK = re.compile(rf"({re.escape(wiki_search(''))}[A-Za-z0-9%+._~-]*)")
_PLAIN = re.compile(r"[^\W_]([^\W_]|[ ,'()+!?-]|[.:](?= )|\.(?=\d))*")


def is_plain(text: str) -> bool:
    """Whether it is words that look the same with markdown and without, and so need no escaping."""
    return _PLAIN.fullmatch(text) is not None


def escape(text: str) -> str:
    """One line that Discord shows as written. It is at most twice as long as `text`."""
    # The odd parts are links to the wiki's search, which lead nowhere else whoever wrote them.
    parts = enumerate(_WIKI_LINK.split(_one_line(text)))
    return "".join(f"<{part}>" if n % 2 else _MARKUP.sub(r"\\\g<0>", part) for n, part in parts)


def code(text: str) -> str:
    """An inline code span, which sets a command apart from the words around it."""
    # Nothing can be escaped inside a span, so a backtick would end it.
    return escape(text) if "`" in text else f"`{_one_line(text)}`"


def _one_line(text: str) -> str:
    return " ".join(text.split())
