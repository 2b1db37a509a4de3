"""Queues announcements' lines for the channels, on one connection."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from bot.irc.night.receipts import Receipts
from bot.irc.night.reminders import Reminders
from bot.irc.outgoing.layout import all_lines, styled_summary
from bot.irc.outgoing.reach import Reachability
from bot.irc.outgoing.reply_queue import Outgoing
from bot.irc.protocol.complaints import RefusalCause
from bot.irc.protocol.presence import Presence
from bot.irc.protocol.wire import clip, plain, room_for_text, size
from bot.messages.announcement import Announcement
from bot.messages.reply import Reply
from bot.settings import Settings

GUARD = "\N{RIGHT-POINTING DOUBLE ANGLE QUOTATION MARK} "
"""This mark opens a line that a bot might otherwise take for a command."""


class _Queued(NamedTuple):
    announcement: Announcement
    lines: deque[str]
    delivered: asyncio.Future[bool]

    @property
    def channel(self) -> str:
        return self.announcement.channel


class AnnouncementQueue:
    def __init__(
        self,
        presence: Presence,
        reach: Reachability,
        receipts: Receipts,
        reminders: Reminders,
        settings: Settings,
        wake: Callable[[], None],
    ) -> None:
        self._presence = presence
        self._reach = reach
        self._receipts = receipts
        self._roll_call = receipts.roll_call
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
        if announcement.is_beat and not announcement.reply.sections:
            lines = _as_one(lines, room)
        delivered: asyncio.Future[bool] = asyncio.Future()
        if not lines or self._reach.is_shut_out_of(channel):
            delivered.set_result(not lines)
            return delivered
        self._waiting.append(_Queued(announcement, deque(lines), delivered))
        if announcement.nicks:
            self._reminders.post(announcement)
        self._receipts.make_way_for(announcement)
        self._wake()
        return delivered

    def lava_line(self) -> Outgoing | None:
        """Return the next line if the lava is waiting for it."""
        is_awaited = any(queued.announcement.is_beat for queued in self._waiting)
        return self.next_line() if is_awaited else None

    def take_roll_call(self) -> Outgoing | None:
        due = self._roll_call_channel()
        return self._roll_call.take_line(due) if due else None

    def next_line(self) -> Outgoing | None:
        """Return the next line. It stays queued until `settle` hears that the server took it."""
        for queued in list(self._waiting):
            if self._reach.is_shut_out_of(queued.channel):
                self._finish(queued, delivered=False)
            elif self._reach.allows(queued.channel):
                return Outgoing(queued.channel, queued.lines[0])
        return None

    def settle(self, line: Outgoing, refusal: RefusalCause | None) -> None:
        queued = next((each for each in self._waiting if each.channel == line.target), None)
        if queued and refusal is None:
            queued.lines.popleft()
            if not queued.lines:
                self._receipts.round.note_sent(queued.announcement)
                self._finish(queued, delivered=True)

    def _finish(self, queued: _Queued, *, delivered: bool) -> None:
        self._waiting.remove(queued)
        queued.delivered.set_result(delivered)

    def _roll_call_channel(self) -> str | None:
        due = filter(self._presence.is_in, self._roll_call.due)
        return next(filter(self._reach.allows, due), None)


def announced(reply: Reply, prefix: str, room: int) -> list[str]:
    """Lay out a whole announcement in lines of at most `room` bytes."""
    opening = styled_summary(reply.summary, narrated=False)
    suggestions = [suggestion.text(prefix) for suggestion in reply.suggestions]
    lines = all_lines(opening, reply.sections, suggestions, room - size(GUARD))
    return [GUARD + line if _could_be_a_command(line, prefix) else line for line in lines]


def _as_one(lines: list[str], room: int) -> list[str]:
    """Cut a beat that long names have stretched, and keep the question with which it ends."""
    if len(lines) <= 1:
        return lines
    story, _, last = " ".join(line.removeprefix(GUARD) for line in lines).rpartition(". ")
    ending = f"... {clip(last, room // 2)}"
    return [f"{GUARD}{clip(story, room - size(GUARD + ending))}{ending}"]


def _could_be_a_command(line: str, prefix: str) -> bool:
    # Other bots answer to all sorts of signs, and a player's name can begin a line.
    text = plain(line)
    return not text[:1].isalnum() or text.startswith(prefix)
