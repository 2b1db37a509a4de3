"""Announcements' lines for the channels, waiting for their turn on one connection."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from bot.irc.night.reminders import Reminders
from bot.irc.night.roll_call import RollCall
from bot.irc.outgoing.layout import all_lines
from bot.irc.outgoing.outbox import Outgoing
from bot.irc.outgoing.reach import Reach
from bot.irc.outgoing.styling import styled_summary
from bot.irc.protocol.complaints import Cause
from bot.irc.protocol.presence import Presence
from bot.irc.protocol.wire import plain, room_for_text, size
from bot.messages.announcement import Announcement
from bot.messages.reply import Reply
from bot.settings import Settings

GUARD = "\N{RIGHT-POINTING DOUBLE ANGLE QUOTATION MARK} "
"""It opens a line that a bot might otherwise take for a command."""


class _Queued(NamedTuple):
    channel: str
    lines: deque[str]
    delivered: asyncio.Future[bool]


class AnnouncementQueue:
    def __init__(
        self,
        presence: Presence,
        reach: Reach,
        roll_call: RollCall,
        reminders: Reminders,
        settings: Settings,
        wake: Callable[[], None],
    ) -> None:
        self._presence = presence
        self._reach = reach
        self._roll_call = roll_call
        self._reminders = reminders
        self._settings = settings
        self._wake = wake
        self._waiting: deque[_Queued] = deque()

    def __bool__(self) -> bool:
        return bool(self._waiting or self._roll_call.due)

    def is_ready(self) -> bool:
        """Whether a line can go now."""
        return bool(self._roll_call_channel() or self.next_line())

    def post(self, announcement: Announcement) -> asyncio.Future[bool]:
        """The future is True once the last line is taken, and False if the channel is closed."""
        channel = announcement.channel
        room = room_for_text(self._settings.irc_nick, channel)
        lines = announced(announcement.reply, self._settings.prefix, room)
        delivered: asyncio.Future[bool] = asyncio.Future()
        if not lines or self._reach.is_shut_out_of(channel):
            delivered.set_result(not lines)
            return delivered
        self._waiting.append(_Queued(channel, deque(lines), delivered))
        if announcement.nicks:
            self._reminders.post(announcement)
        self._roll_call.hasten()  # After a reveal, the names would seem to be for the next round.
        self._wake()
        return delivered

    def take_roll_call(self) -> Outgoing | None:
        due = self._roll_call_channel()
        return self._roll_call.take_line(due) if due else None

    def next_line(self) -> Outgoing | None:
        """It stays the next for its channel until `settle` hears that the server took it."""
        for queued in list(self._waiting):
            if self._reach.is_shut_out_of(queued.channel):
                self._finish(queued, delivered=False)
            elif self._reach.allows(queued.channel):
                return Outgoing(queued.channel, queued.lines[0])
        return None

    def settle(self, line: Outgoing, refusal: Cause | None) -> None:
        queued = next((each for each in self._waiting if each.channel == line.target), None)
        if queued and refusal is None:
            queued.lines.popleft()
            if not queued.lines:
                self._finish(queued, delivered=True)

    def _finish(self, queued: _Queued, *, delivered: bool) -> None:
        self._waiting.remove(queued)
        queued.delivered.set_result(delivered)

    def _roll_call_channel(self) -> str | None:
        due = filter(self._presence.is_in, self._roll_call.due)
        return next(filter(self._reach.allows, due), None)


def announced(reply: Reply, prefix: str, room: int) -> list[str]:
    """The whole of an announcement, in lines of at most `room` bytes."""
    opening = styled_summary(reply.summary, narrated=False)
    suggestions = [suggestion.text(prefix) for suggestion in reply.suggestions]
    lines = all_lines(opening, reply.sections, suggestions, room - size(GUARD))
    return [GUARD + line if _could_be_a_command(line, prefix) else line for line in lines]


def _could_be_a_command(line: str, prefix: str) -> bool:
    # Other bots answer to all sorts of signs, and a player's name can begin a line.
    text = plain(line)
    return not text[:1].isalnum() or text.startswith(prefix)
