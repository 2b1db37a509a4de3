"""Marks a command that a reply names, as code that words a reply does not know its prefix.

A typed prefix is put in as the reply leaves the game. A slash command stays marked, so that
Discord's adapter can make it clickable without searching the text.
"""

import re
import secrets
from collections.abc import Callable

from bot.messages.request import SLASH

# The digits are drawn anew in each process, so no name or paste can pass for a mark.
_OPEN, _CLOSE = f"\ufdd0{secrets.randbelow(10**9):09}", "\ufdd1"
_PRIVATE = "\ufdd2"
MARKED = re.compile(f"{_OPEN}(?P<private>{_PRIVATE})?(?P<line>[^{_CLOSE}]*){_CLOSE}")


def as_command(line: str) -> str:
    """Marks a line such as `night stop`, which has no prefix."""
    return f"{_OPEN}{line.replace(_CLOSE, '')}{_CLOSE}"


def with_commands_marked(text: str) -> str:
    """Marks the commands of a text from the data files, which has them in backticks."""
    return re.sub(r"`([^`]+)`", lambda line: as_command(line[1]), text)


def as_private_command(line: str) -> str:
    """Marks a line that is to be given where others do not see it."""
    return as_command(_PRIVATE + line)


def with_prefix(text: str, prefix: str, private_prefix: str = "") -> str:
    """Writes out the commands that are typed on a surface with these prefixes."""
    if _CLOSE not in text:
        return text

    def written(mark: re.Match[str]) -> str:
        start = private_prefix if mark["private"] and private_prefix else prefix
        return mark[0] if start == SLASH else start + mark["line"]

    return MARKED.sub(written, text)


def with_commands_changed(text: str, change: Callable[[str], str]) -> str:
    """Replaces each marked line, and leaves it marked."""
    return MARKED.sub(lambda mark: as_command((mark["private"] or "") + change(mark["line"])), text)


def split_at_commands(text: str) -> list[str]:
    """Returns the text's parts, of which the odd ones are the lines that were marked."""
    parts = MARKED.split(text)
    del parts[1 :: MARKED.groups + 1]  # They say only which commands are private.
    return parts
