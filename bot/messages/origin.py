"""Where a request was made, and the speaker's standing there, as the platform tells it."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

IRC_SERVER = "irc"
"""The network, whose settings the terminal also shows and changes."""


class Directory(NamedTuple):
    """What a moderator can choose among on one server: names to show, by id."""

    channels: Mapping[str, str] = MappingProxyType({})
    mute_channels: frozenset[str] = frozenset()
    """Those in which the bot cannot post of its own accord."""
    roles: Mapping[str, str] | None = None
    """None where people are named by their accounts."""


class Origin(NamedTuple):
    server: str = ""
    """Empty in a Discord direct message, and in a server that has not added the bot."""
    channels: tuple[str, ...] = ()
    """The channel and, for a thread, its parent. Empty in private."""
    badges: frozenset[str] = frozenset()
    """The ids of the speaker's roles in the server, or their IRC account."""
    manages: bool = False
    """They have Manage Server, or are an operator of the first IRC channel."""
    operated: frozenset[str] | None = None
    """On IRC, the channels whose operator they are: `Request.may_host` reaches no further."""
    directory: Directory | None = None
    """In Discord, only for a command that `needs_directory`. The terminal takes any name."""
