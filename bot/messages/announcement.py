"""Announcements, and a night's status board. As in a Reply, an adapter escapes every string."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from bot.messages.reply import Reply
from bot.messages.request import Platform, Speller


@dataclass(frozen=True, slots=True)
class Audience:
    """Whom an adapter can reach."""

    platform: Platform
    prefix: str
    serves: Callable[[str], bool]
    """Whether this process can post in a channel. It may be called on the writer thread."""
    private_prefix: str = ""
    speller: Callable[[str], Speller] = lambda prefix: lambda line: prefix + line
    """Gives the speller for a prefix. The game puts in one that knows the commands' options."""


class Placing(NamedTuple):
    name: str
    points: int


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
    """Only a deal has one. Sent back as `Request.guard`, it keeps an entry to this round."""
    podium: tuple[Placing, ...] = ()
    """At the end of a night: up to three, the winner first."""
    ping: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The ids of the roles to mention, by the id of the server in which it is posted."""
    nicks: tuple[str, ...] = ()
    """Those on IRC who asked to be told of it."""
    opens_a_lobby: bool = False
    calendar: Calendar | None = None
    """Only in Discord. It is brought up to date, and nothing is said."""


@dataclass(frozen=True, slots=True)
class Board:
    """How a night stands, for a surface that can keep one message up to date."""

    night: int
    channel: str
    message: str | None
    """The platform's id for the message that shows it, once there is one."""
    reply: Reply
    """It leaves out the time, so that it changes only when the night does."""
    deadline: datetime | None = None
    """When the lobby or the open round closes, if its clock is running."""
    ticket: str = ""
    """As in a deal. Empty unless a round is open."""
    final: bool = False
    """The night is over."""
    changes: int = field(default=0, compare=False)
    """How many of the night's changes it takes in. Not every one alters what it shows."""
