"""The request that an adapter hands to the game: who asked for what, and where."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from bot.messages.origin import Origin

HOME_REALM = "home"
SLASH = "/"
"""The prefix of Discord's own commands, whose options have names."""

Speller = Callable[[str], str]
"""Writes a line such as `night stop` as it must be given on one surface."""


class Platform(StrEnum):
    CONSOLE = auto()
    DISCORD = auto()
    IRC = auto()


class Place(NamedTuple):
    """A channel in which a game night can be held."""

    platform: Platform
    channel: str


TERMINAL = Place(Platform.CONSOLE, "terminal")


@dataclass(frozen=True, slots=True)
class Identity:
    """A speaker, as far as their platform vouches for them."""

    key: str
    """All that opens a pack: `discord:ID`, `irc:ACCOUNT`, `guest:...`, `relay:...` and so on."""
    name: str
    """What others call them just now. Anyone can take any name."""
    verified: bool = True
    """False for an IRC guest, whom the next holder of the nick and host could pass for."""
    admin: bool = False
    """Named by the operator, and not rate-limited."""
    guest_key: str | None = None
    """For an IRC account, the key that its user has when logged out. A new account inherits it."""
    host: str | None = None
    """For an IRC guest, a hash of their host, by which a ban holds."""


class Paste(NamedTuple):
    """What a player copied from a real game."""

    text: str
    ruleset: str = ""
    """The one that it was last read by."""


class Request(NamedTuple):
    identity: Identity
    command: str
    """The command's name or alias, without a prefix."""
    arguments: str | Mapping[str, str] = ""
    """The rest of the line as typed, or a slash command's options by argument name."""
    realm: str = HOME_REALM
    prefix: str = "!"
    """How a command starts on this surface, for the commands that the reply mentions."""
    id: str | None = None
    """The platform's id for the message. A request with an id changes state at most once."""
    private: bool = False
    """Nobody else sees the request, and a `Reply.private` can be kept from them."""
    guard: str = ""
    """From the Action that this request repeats, or the ticket of the round that it enters."""
    pasted: str = ""
    """A pack that came with the request, by a form or a file, for a command that `takes_list`."""
    last_paste: Paste | None = None
    """The speaker's earlier one. The game fills it in."""
    has_buttons: bool = True
    """False spares working out `Reply.actions`."""
    is_later_page: bool = False
    """The reply's summary will not be shown, so nothing that is told only once may go in it."""
    place: Place | None = None
    """None in a direct message, and wherever the bot could not post of its own accord."""
    origin: Origin = Origin()
    may_host: bool = False
    """The platform trusts the speaker with events: a channel operator, or Manage Events."""
    private_prefix: str = ""
    """How a command starts if others are not to see it, where that is not `prefix`."""


def is_ticket(guard: str) -> bool:
    """Whether a guard names a round. One that stands for a pack has no full stop."""
    return "." in guard


def split_command(line: str) -> tuple[str, str]:
    """Split a line that has lost its prefix into the command word and the rest."""
    command, *rest = line.split(maxsplit=1) or [""]
    return command, "".join(rest).strip()
