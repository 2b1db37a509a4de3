"""Where a request was made, and the speaker's standing there, as the platform tells it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import NamedTuple, Self

IRC_SERVER = "irc"
"""The network, whose settings the terminal also shows and changes."""


@dataclass(frozen=True)
class Networks:
    """Keeps IRC networks' accounts apart: those of any but the first end in `@network`.

    The first has no suffix because its keys are also stored as hashes, which cannot be rewritten.
    """

    first: str = ""
    """Its name, or its host if it gave none."""
    first_host: str = ""
    """Where it was last reached."""
    suffix: str = ""
    """That of the network that was served last."""
    login: str = ""
    """A mark of the settings with which the bot last logged in."""

    def entering(self, name: str, host: str) -> Self:
        """Two names settle whether it is the first network. Lacking either, the hosts do."""
        is_nameless = not name or self.first == self.first_host
        if self.first in ("", name or host) or (is_nameless and host == self.first_host):
            return replace(self, first=name or self.first or host, first_host=host, suffix="")
        return replace(self, suffix=f"@{name or host}")


class Directory(NamedTuple):
    """What a moderator can choose among on one server: names to show, by id."""

    channels: Mapping[str, str] = MappingProxyType({})
    mute_channels: frozenset[str] = frozenset()
    """Those in which the bot cannot post of its own accord."""
    roles: Mapping[str, str] | None = None
    """None where people are named by their accounts."""
    forums: frozenset[str] = frozenset()
    """The mute channels that no permission would open, as they hold only threads."""
    silent_roles: frozenset[str] = frozenset()
    """Those whose members a mention by the bot would not reach."""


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
    server_name: str = ""
    """Only in Discord."""
