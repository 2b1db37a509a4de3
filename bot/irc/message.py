"""One parsed line from the server."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Message:
    command: str
    """In lower case. A numeric goes by the `irc` package's name for it: 001 is `welcome`."""
    params: tuple[str, ...] = ()
    nick: str = ""
    userhost: str = ""
    """`user@host`, or empty when the server itself speaks."""
    tags: Mapping[str, str] = field(default_factory=dict)
