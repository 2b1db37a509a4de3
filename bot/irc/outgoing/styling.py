"""Formats text for IRC: pack letters in bold, and nothing that another bot would obey."""

import re

from bot.irc.protocol.wire import plain

BOLD = "\x02"

# Some bridges turn any `@name` into a mention, and not only `@everyone` and `<@&1>`.
_MENTION = re.compile(r"@(?=\S)")
_LEADING_LETTER = re.compile(r"^[a-zA-Z]\)(?= )")
_ANY_LETTER = re.compile(r"[a-zA-Z](?<![^ ].)\)(?= )")


def inert(text: str) -> str:
    """Text that nothing obeys, not even Discord at the far end of a bridge."""
    return _MENTION.sub("@\N{ZERO WIDTH SPACE}", plain(text))


def styled_entry(entry: str) -> str:
    return _LEADING_LETTER.sub(_in_bold, inert(entry))


def styled_summary(summary: str, *, narrated: bool) -> str:
    """Only narration gets bold: any other summary may quote what the player typed."""
    return _ANY_LETTER.sub(_in_bold, inert(summary)) if narrated else inert(summary)


def _in_bold(letter: re.Match[str]) -> str:
    # It covers one short word, and lines break between words, so no line ends with it still on.
    return f"{BOLD}{letter[0]}{BOLD}"
