"""The request that an adapter hands to the game: who asked for what, and where."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from types import MappingProxyType
from typing import NamedTuple

from bot.messages.origin import Origin

HOME_REALM = "home"
DIRECT = "direct"
"""In place of a realm, for a Discord request from no server. The game works out whose it is."""
SLASH = "/"
"""The prefix of Discord's own commands, whose options have names."""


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


class LastQuestion(NamedTuple):
    """A question about a real game, with the variant and the version that it named."""

    text: str
    variant: str = ""
    version: str = ""


@dataclass(frozen=True, slots=True)
class PackGuard:
    """Has a button's command refused if the letters in it have come to mean other items."""

    text: str


@dataclass(frozen=True, slots=True)
class Ticket:
    """Keeps a button's command to the round of a night for which it was made."""

    text: str


Guard = PackGuard | Ticket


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
    guard: Guard | None = None
    """That of the button which made this request."""
    pasted: str = ""
    """A pack that came with the request, by a form or a file, for a command that `takes_list`."""
    last_paste: Paste | None = None
    """The speaker's earlier one. The game fills it in."""
    last_question: LastQuestion | None = None
    """The game fills this in too."""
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
    mentioned: Mapping[str, str] = MappingProxyType({})
    """The names of the Discord members whom it mentions, by the keys of their identities."""
    pin: str = ""
    """For a `DIRECT` request from a button: the `Reply.pin` that came with it."""
    heard_beat: int | None = None
    """The last beat whose line the speaker can have read: 0 at the anvil, and None if unknown."""
    loses_lines: bool = False
    """The surface drops lines that come fast, and so itself tells of a paste that is short."""
    moves_only: bool = False
    """The surface has no room for a reply, so anything but a move at a round is refused."""

    @property
    def line(self) -> str:
        """The command as typed, without its prefix or a slash command's options."""
        return f"{self.command} {self.arguments if isinstance(self.arguments, str) else ''}"

    @property
    def is_by_touch(self) -> bool:
        """Whether the speaker picks items from menus, and so has no use for their letters."""
        return self.prefix == SLASH

    @property
    def ticket(self) -> str:
        return self.guard.text if isinstance(self.guard, Ticket) else ""


def server_realm(server: int | str) -> str:
    """Returns the realm of a Discord server that has a game of its own."""
    return f"discord:{server}"


def split_command(line: str) -> tuple[str, str]:
    """Splits a line that has lost its prefix into the command word and the rest."""
    command, *rest = line.split(maxsplit=1) or [""]
    return command, "".join(rest).strip()
