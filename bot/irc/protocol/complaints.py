"""The ways in which a server turns down a JOIN or a message."""

import re
from enum import Enum, auto
from typing import NamedTuple

from bot.irc.protocol.message import Message
from bot.irc.protocol.wire import plain


class RefusalCause(Enum):
    NO_ENTRY = auto()
    """A JOIN was refused. The other causes concern a message."""
    FORMATTING = auto()
    UNEXPLAINED = auto()
    """One numeric stands for formatting, a word filter, moderation and a ban."""
    FORBIDDEN = auto()
    """The target will not hear the bot, whatever it says."""
    FLOODED = auto()
    """The target is getting too many messages, from all its senders together."""
    TOO_MANY_TARGETS = auto()
    TOO_SOON = auto()
    """The server allows no new conversation yet, and says how long to wait."""
    GONE = auto()
    UNSENDABLE = auto()
    UNKNOWN = auto()


class Complaint(NamedTuple):
    about: str
    """A channel or a nick. Empty if the server names neither."""
    cause: RefusalCause
    words: str
    code: str = ""
    """The numeric, or a FAIL's command and code."""
    wait: int = 0
    """The seconds that the server asks the bot to wait."""


_CAUSES = {
    "401": RefusalCause.GONE,
    "403": RefusalCause.GONE,
    "404": RefusalCause.UNEXPLAINED,  # Also `+c`, on InspIRCd and UnrealIRCd.
    "405": RefusalCause.NO_ENTRY,  # Too many channels.
    "408": RefusalCause.FORMATTING,  # ircd-hybrid's and Bahamut's `+c`.
    "412": RefusalCause.UNSENDABLE,  # No text.
    "415": RefusalCause.FORBIDDEN,  # Solanum, OFTC: only accounts may speak in the channel.
    "417": RefusalCause.UNSENDABLE,  # Ergo: too long.
    "437": RefusalCause.NO_ENTRY,  # Unavailable for now.
    "439": RefusalCause.TOO_SOON,  # UnrealIRCd.
    "470": RefusalCause.NO_ENTRY,  # Forwarded to another channel.
    "471": RefusalCause.NO_ENTRY,  # Full.
    "473": RefusalCause.NO_ENTRY,  # By invitation only.
    "474": RefusalCause.NO_ENTRY,  # Banned.
    "475": RefusalCause.NO_ENTRY,  # A wrong key.
    "476": RefusalCause.NO_ENTRY,  # An illegal name.
    "477": RefusalCause.FORBIDDEN,  # It takes an account to join, to speak or to reach the user.
    "479": RefusalCause.NO_ENTRY,  # An illegal name.
    "480": RefusalCause.NO_ENTRY,  # Joins are throttled, or the channel wants TLS.
    "486": RefusalCause.FORBIDDEN,  # Solanum, ngIRCd: the user hears only accounts.
    "489": RefusalCause.NO_ENTRY,  # The channel wants TLS.
    "493": RefusalCause.FORBIDDEN,  # ngIRCd: the user hears only those in their channels.
    "494": RefusalCause.FORBIDDEN,  # Solanum, OFTC: the bot's own modes would block an answer.
    "531": RefusalCause.UNEXPLAINED,  # InspIRCd, UnrealIRCd: a user's 404.
    "707": RefusalCause.TOO_MANY_TARGETS,  # Solanum.
    "716": RefusalCause.FORBIDDEN,  # The user hears only those whom they have accepted.
}
_ERROR = re.compile(r"[45]\d\d")
_HARMLESS = ("422", "433")
"""The server has no message of the day, or the bot's nick is still taken."""
_NICK_COMES_LAST = ("486", "493")
"""ngIRCd has no parameter for the nick, and ends its sentence with it."""

_THROTTLED = re.compile(r"\*\*\* Message to (\S+) (throttled due to flooding)")
"""Solanum and OFTC have no numeric for this."""
_BEING_FLOODED = re.compile(r"(Channel|User) is being flooded")
"""UnrealIRCd says this under 404 and 531."""
_WAIT = re.compile(r"\W*Please wait (\d{1,9}) seconds\W*")
_QUOTED_LINE = re.compile(r"\s*Not sent: .*")


def read_complaint(message: Message) -> Complaint | None:
    # The `irc` package renames some numerics, often obsoletely, and keeps the number beside it.
    code = getattr(message.command, "code", message.command)
    match message.command, message.params:
        case "notice", [_, text] if not message.userhost and (found := _THROTTLED.match(text)):
            return Complaint(found[1], RefusalCause.FLOODED, found[2])
        case "fail", [command, reason, *_, words]:
            is_message = command.upper() in ("PRIVMSG", "NOTICE")
            cause = RefusalCause.UNSENDABLE if is_message else RefusalCause.UNKNOWN
            return Complaint("", cause, plain(words), plain(f"FAIL {command} {reason}"))
        case _, [_, *names, words] if code in _CAUSES or _is_an_error(code):
            return _from_numeric(code, names, plain(words))
    return None


def _is_an_error(code: str) -> bool:
    return bool(_ERROR.fullmatch(code)) and code not in _HARMLESS


def _from_numeric(code: str, names: list[str], words: str) -> Complaint:
    """Leaves out the words that differ each time, so that a repeated complaint is known for one."""
    last_word = words.rpartition(" ")[2] if code in _NICK_COMES_LAST else ""
    cause = _CAUSES.get(code, RefusalCause.UNKNOWN)
    if _BEING_FLOODED.match(words):
        cause = RefusalCause.FLOODED
    wait = int(found[1]) if (found := _WAIT.search(words)) else 0
    words = _QUOTED_LINE.sub("", _WAIT.sub("", words))
    return Complaint(names[0] if names else last_word, cause, words, code, wait)
