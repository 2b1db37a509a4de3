"""The refusal of something that a player typed, and the only safe way to quote it back.

Code that words a reply does not know who will read it. So a quotation carries two wordings, one for
its sender and one for a channel, and dispatch chooses between them as the reply leaves.
"""

import re
from urllib.parse import quote_plus

from bot.rules.core.outcomes import Refusal
from bot.text.commands import with_prefix
from bot.text.grammar import counted

_ECHO_LENGTH = 40
# Unicode's annotation marks, which are meant for use inside a program.
_OPEN, _OR, _CLOSE = "\ufff9", "\ufffa", "\ufffb"
_MARKS = re.compile(f"[{_OPEN}{_OR}{_CLOSE}]")
_VERSION = re.compile(r" [0-9]\.[0-9]+\.[0-9]\b")
_QUOTATION = re.compile(f"{_OPEN}([^{_OPEN}{_OR}]*){_OR}([^{_OPEN}{_CLOSE}]*){_CLOSE}")


class BadInput(Refusal):
    """What was typed cannot be acted on. The message names the cause and the way forward."""

    message: str
    by_touch: str = ""
    """The message without the pack's letters, if it has any."""

    def __str__(self) -> str:
        return with_prefix(as_for_sender(self.message), "!")


def echo(text: str, in_public: str = "") -> str:
    """Quotes a user's words, cut short. A channel is told only how many there were."""
    quoted = f'"{text[:_ECHO_LENGTH]}..."' if len(text) > _ECHO_LENGTH else f'"{text}"'
    return for_sender(quoted, in_public or f"[{counted(len(text.split()), 'word')}]")


def for_sender(text: str, in_public: str) -> str:
    """Wraps text that holds a user's words, so that anyone else reads `in_public`."""
    return f"{_OPEN}{_MARKS.sub('', as_for_sender(text))}{_OR}{in_public}{_CLOSE}"


def as_for_sender(text: str) -> str:
    return _QUOTATION.sub(r"\1", text) if _OPEN in text else text


def as_for_channel(text: str) -> str:
    return _QUOTATION.sub(r"\2", text) if _OPEN in text else text


_WIKI = "https://nethackwiki.com"
WIKI_SEARCH = f"{_WIKI}/index.php?search="
_LONGEST_SEARCH = 60


def wiki_search(words: str) -> str:
    # The wiki's pages do not name the version that a game's title has here.
    words = _VERSION.sub("", words[:_LONGEST_SEARCH])
    return for_sender(WIKI_SEARCH + quote_plus(words), _WIKI)


def no_entry(words: str, advice: str = "", game: str = "") -> BadInput:
    """Refuses a question that the tables cannot settle. `advice` is a clause: `try tsurugi`."""
    advice = f"{advice}, or " if advice else ""
    subject = echo(words, "that") + (f" in {game}" if game else "")
    search = wiki_search(f"{game} {words}".strip())
    return BadInput(f"Forgebot has no entry for {subject}; {advice}search {search}")
