"""Tells those who asked that a night is coming: by notice, or else by name in the channel.

They go when the bot has nothing else to say. Only a nick that shares a channel with the bot is
told, so a stranger who has taken it elsewhere is not. The announcement stays in the outbox until
all are told, so a crash can repeat a reminder but not lose one.
"""

import asyncio
from collections import deque
from dataclasses import dataclass, field

from bot.irc.outgoing.layout import all_lines, draft_of
from bot.irc.outgoing.reach import Reachability
from bot.irc.outgoing.reply_queue import Outgoing
from bot.irc.protocol.members import Members
from bot.irc.protocol.message import Message
from bot.irc.protocol.wire import room_for_text
from bot.messages.announcement import Announcement
from bot.messages.blocks import Section

MOST_NOTICES = 20
"""A night sends this many notices, and everyone else shares a line."""
LIFETIME = 30 * 60
"""After this many seconds the night has begun, and a reminder is of no use."""
HEADING = "Game night reminder for"


@dataclass(slots=True)
class OwedReminders:
    """The players who have yet to be reminded. The list outlives a connection."""

    announcement_id: int | None = None
    is_announced: bool = False
    channel: str = ""
    until: float = 0
    notices_left: int = 0
    to_notice: deque[str] = field(default_factory=deque)
    to_name: list[str] = field(default_factory=list)


class Reminders:
    def __init__(
        self, owed: OwedReminders, members: Members, reach: Reachability, own_nick: str, prefix: str
    ) -> None:
        self._owed = owed
        self._members = members
        self._reach = reach
        self._own_nick = own_nick
        self._prefix = prefix
        self._clock = asyncio.get_running_loop().time
        self._listed: set[str] = set()
        """The channels whose members are known."""

    def __bool__(self) -> bool:
        return self._are_any_left() and self._owed.channel.lower() in self._listed

    def are_owed(self, announcement: Announcement) -> bool:
        return announcement.id == self._owed.announcement_id and self._are_any_left()

    def was_announced(self, announcement: Announcement) -> bool:
        """Whether an earlier connection told the channel, and left only players to tell."""
        return announcement.id == self._owed.announcement_id and self._owed.is_announced

    def note_announced(self, announcement: Announcement) -> None:
        self._owed.is_announced |= announcement.id == self._owed.announcement_id

    def post(self, announcement: Announcement) -> None:
        owed = self._owed
        if announcement.id != owed.announcement_id:
            owed.announcement_id, owed.is_announced = announcement.id, False
            owed.channel, owed.until = announcement.channel, self._clock() + LIFETIME
            owed.to_notice, owed.to_name = deque(announcement.nicks), []
            owed.notices_left = MOST_NOTICES

    def handle(self, message: Message) -> None:
        match message.command, message.params:
            case "endofnames", [_, channel, *_]:
                self._listed.add(channel.lower())

    def next_notice(self) -> Outgoing | None:
        """Returns the next notice that the server's limits allow. It is owed until `settle`."""
        owed = self._owed
        while owed.to_notice:
            nick = owed.to_notice[0]
            if owed.notices_left and self._members.channels_of(nick) and self._reach.allows(nick):
                stop = f"To stop these: {self._prefix}night remind off"
                text = f"Game night starts soon in {owed.channel}. {stop}"
                return Outgoing(nick, text, is_notice=True)
            owed.to_name.append(owed.to_notice.popleft())
        return None

    def settle(self, notice: Outgoing, *, was_refused: bool) -> None:
        if notice.target in self._owed.to_notice:
            self._owed.to_notice.remove(notice.target)
            self._owed.notices_left -= 1
            if was_refused:
                self._owed.to_name.append(notice.target)

    def take_names(self) -> list[Outgoing]:
        owed = self._owed
        names = Section(HEADING, tuple(filter(self._members.channels_of, owed.to_name)))
        owed.to_name = []
        lines = all_lines(draft_of("", [names]), room_for_text(self._own_nick, owed.channel))
        return [Outgoing(owed.channel, text) for text in lines] if names.entries else []

    def _are_any_left(self) -> bool:
        owed = self._owed
        return bool(owed.to_notice or owed.to_name) and self._clock() < owed.until
