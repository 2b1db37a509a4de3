"""Announcements, and a night's status board. As in a Reply, an adapter escapes every string."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum, auto
from typing import NamedTuple

from bot.messages.reply import Reply
from bot.messages.request import Platform


@dataclass(frozen=True, slots=True)
class Audience:
    """Whom an adapter can reach."""

    platform: Platform
    prefix: str
    serves: Callable[[str], bool]
    """Whether this process can post in a channel. It may be called on the writer thread."""
    private_prefix: str = ""
    is_member: Callable[[str], bool | None] = lambda _realm: None
    """Whether the bot is still in a realm's server. None if this process cannot tell."""


class Act(StrEnum):
    """The parts of a night. A round goes from the anvil through the lava to its result."""

    LOBBY = auto()
    ANVIL = auto()
    LAVA = auto()
    RESULT = auto()


class CalendarEntry(NamedTuple):
    start: datetime
    end: datetime
    description: str


class Calendar(NamedTuple):
    """What a server's own list of events should hold under one title."""

    title: str
    as_of: datetime
    """An event that began before this is left to run its course."""
    upcoming: CalendarEntry | None


@dataclass(frozen=True, slots=True)
class Announcement:
    """It is offered again, even after a restart, until the feed hears that it was sent."""

    id: int
    channel: str
    reply: Reply
    """To be shown whole: nobody can ask for the rest."""
    ticket: str = ""
    """Of a deal or a beat. Sent back as `Request.guard`, it keeps a move to that round or beat."""
    ping: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The ids of the roles to mention, by the id of the server in which it is posted."""
    nicks: tuple[str, ...] = ()
    """Those who asked to be told of it: nicks on IRC, and the ids of members in Discord."""
    board: "Board | None" = None
    """Only in Discord. It says the same, and drawing it counts as sending this."""
    calendar: Calendar | None = None
    """Only in Discord. It is brought up to date, and nothing is said."""
    round: int = 0
    act: Act | None = None
    """Set on a round's deal, on its lines at the lava, and on its result."""
    beat: int = 0
    """The beat that it invites players to, if any. That beat's clock starts when it is sent."""

    @property
    def is_beat(self) -> bool:
        """Tells whether it opens the lava or tells of a roll."""
        return self.act is Act.LAVA


@dataclass(frozen=True, slots=True)
class Board:
    """How a lobby or a round stands, for a surface that can keep its message up to date."""

    night: int
    channel: str
    message: str | None
    """The adapter's name for the night's latest such message, once there is one."""
    reply: Reply
    """It leaves out the time, so that it changes only when the night does."""
    deadline: datetime | None = None
    """When the lobby, the anvil or the beat ends, if its clock is running."""
    round: int = 0
    act: Act = Act.RESULT
    changes: int = field(default=0, compare=False)
    """How many of the night's changes it takes in. Not every one alters what it shows."""
