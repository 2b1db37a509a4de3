"""One parsed line from the server."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple


class Message(NamedTuple):
    command: str
    """In lower case. A numeric goes by the `irc` package's name for it: 001 is `welcome`."""
    params: tuple[str, ...] = ()
    nick: str = ""
    userhost: str = ""
    """`user@host`, or empty when the server itself speaks."""
    tags: Mapping[str, str] = MappingProxyType({})


def is_bouncer_talk(message: Message) -> bool:
    """Whether it is replayed chat, or a bouncer's own words. ZNC would answer every reply."""
    return message.command in ("privmsg", "notice") and (
        "batch" in message.tags or message.userhost.endswith(("@znc.in", "@BouncerServ"))
    )


def says_bouncer_was_cut_off(message: Message) -> bool:
    """ZNC reports the loss of its server only in words, and drops what it is sent meanwhile."""
    return message.nick == "*status" and message.params[-1].startswith(
        ("Disconnected from IRC", "IRC connection timed out")
    )


def network_named_in(message: Message) -> str:
    features = message.params if message.command == "featurelist" else ()
    return next((each.partition("=")[2] for each in features if each.startswith("NETWORK=")), "")


def names_solanum(message: Message) -> bool:
    """Whether the server is Solanum or an ancestor, whose limits no ISUPPORT token announces."""
    match message.command, message.params:
        case "myinfo", [_, _, version, *_]:
            return version.lower().startswith(("solanum", "charybdis", "ircd-seven"))
    return False
