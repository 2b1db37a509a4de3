"""The ways in which a server turns down a JOIN or a message."""

import re
from enum import Enum, auto
from typing import NamedTuple

from bot.irc.protocol.message import Message
from bot.irc.protocol.wire import plain


class RefusalCause(Enum):
    NO_ENTRY = auto()
    """A JOIN was refused. The other causes concern a message."""
    TOO_MANY_TARGETS = auto()
    FLOODED = auto()
    """The target is getting too many messages, from all its senders together."""
    FORBIDDEN = auto()
    GONE = auto()


class Complaint(NamedTuple):
    about: str
    """A channel or a nick."""
    cause: RefusalCause
    words: str


# The `irc` package knows some numerics by an obsolete name, and others by none.
_CAUSES = {
    "nosuchnick": RefusalCause.GONE,
    "nosuchchannel": RefusalCause.NO_ENTRY,
    "cannotsendtochan": RefusalCause.FORBIDDEN,
    "toomanychannels": RefusalCause.NO_ENTRY,
    "415": RefusalCause.FORBIDDEN,  # Only accounts may speak in the channel.
    "unavailresource": RefusalCause.NO_ENTRY,
    "470": RefusalCause.NO_ENTRY,  # Forwarded to another channel.
    "channelisfull": RefusalCause.NO_ENTRY,
    "inviteonlychan": RefusalCause.NO_ENTRY,
    "bannedfromchan": RefusalCause.NO_ENTRY,
    "badchannelkey": RefusalCause.NO_ENTRY,
    "badchanmask": RefusalCause.NO_ENTRY,
    "nochanmodes": RefusalCause.FORBIDDEN,  # 477: it takes an account, to join or to speak.
    "479": RefusalCause.NO_ENTRY,  # An illegal name.
    "cannotknock": RefusalCause.NO_ENTRY,  # 480: joins are throttled, or the channel wants TLS.
    "486": RefusalCause.FORBIDDEN,  # The user hears only accounts.
    "489": RefusalCause.NO_ENTRY,  # The channel wants TLS.
    "531": RefusalCause.FORBIDDEN,  # InspIRCd's for any user who will not hear it.
    "707": RefusalCause.TOO_MANY_TARGETS,
    "716": RefusalCause.FORBIDDEN,  # The user hears only those whom they have accepted.
}
_THROTTLED = re.compile(r"\*\*\* Message to (\S+) (throttled due to flooding)")
"""Solanum has no numeric for this."""


def read_complaint(message: Message) -> Complaint | None:
    match message.command, message.params:
        case "notice", [_, text] if not message.userhost and (found := _THROTTLED.match(text)):
            return Complaint(found[1], RefusalCause.FLOODED, found[2])
        case command, [_, about, *_, words] if command in _CAUSES:
            return Complaint(about, _CAUSES[command], plain(words))
    return None
