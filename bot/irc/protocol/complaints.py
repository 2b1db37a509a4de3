"""The ways in which a server turns down a JOIN or a message."""

import re
from enum import Enum, auto
from typing import NamedTuple

from bot.irc.protocol.message import Message
from bot.irc.protocol.wire import plain


class Cause(Enum):
    NO_ENTRY = auto()
    """Of a JOIN. The rest are of a message."""
    TOO_MANY_TARGETS = auto()
    FLOODED = auto()
    """The target is getting too many messages, from all its senders together."""
    FORBIDDEN = auto()
    GONE = auto()


class Complaint(NamedTuple):
    about: str
    """A channel or a nick."""
    cause: Cause
    words: str


# The `irc` package knows some numerics by an obsolete name, and others by none.
_CAUSES = {
    "nosuchnick": Cause.GONE,
    "nosuchchannel": Cause.NO_ENTRY,
    "cannotsendtochan": Cause.FORBIDDEN,
    "toomanychannels": Cause.NO_ENTRY,
    "415": Cause.FORBIDDEN,  # Only accounts may speak in the channel.
    "unavailresource": Cause.NO_ENTRY,
    "470": Cause.NO_ENTRY,  # Forwarded to another channel.
    "channelisfull": Cause.NO_ENTRY,
    "inviteonlychan": Cause.NO_ENTRY,
    "bannedfromchan": Cause.NO_ENTRY,
    "badchannelkey": Cause.NO_ENTRY,
    "badchanmask": Cause.NO_ENTRY,
    "nochanmodes": Cause.FORBIDDEN,  # 477: it takes an account, to join or to speak.
    "479": Cause.NO_ENTRY,  # An illegal name.
    "cannotknock": Cause.NO_ENTRY,  # 480: joins are throttled, or the channel wants TLS.
    "486": Cause.FORBIDDEN,  # The user hears only accounts.
    "489": Cause.NO_ENTRY,  # The channel wants TLS.
    "531": Cause.FORBIDDEN,  # InspIRCd's for any user who will not hear it.
    "707": Cause.TOO_MANY_TARGETS,
    "716": Cause.FORBIDDEN,  # The user hears only those whom they have accepted.
}
_THROTTLED = re.compile(r"\*\*\* Message to (\S+) (throttled due to flooding)")
"""Solanum has no numeric for this."""


def read_complaint(message: Message) -> Complaint | None:
    match message.command, message.params:
        case "notice", [_, text] if not message.userhost and (found := _THROTTLED.match(text)):
            return Complaint(found[1], Cause.FLOODED, found[2])
        case command, [_, about, *_, words] if command in _CAUSES:
            return Complaint(about, _CAUSES[command], plain(words))
    return None
