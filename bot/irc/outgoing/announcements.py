"""Queues announcements' lines for the channels, on one connection."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from bot.irc.night.receipts import Receipts
from bot.irc.night.reminders import Reminders
from bot.irc.outgoing.layout import all_lines, draft_of, styled_summary
from bot.irc.outgoing.reach import Reachability
from bot.irc.outgoing.reply_queue import Outgoing
from bot.irc.protocol.presence import Presence
from bot.irc.protocol.wire import clip, plain, room_for_text, size
from bot.messages.announcement import Announcement
from bot.messages.reply import Reply
from bot.settings import Settings

GUARD = "\N{RIGHT-POINTING DOUBLE ANGLE QUOTATION MARK} "
"""This mark opens a line that a bot might otherwise take for a command."""


@dataclass(slots=True)
class _Queued:
    announcement: Announcement
    lines: list[Outgoing]
    """Those still to send."""
    is_begun: bool = False
    at_rest: asyncio.Event = field(default_factory=asyncio.Event)
    """Set when its lines have gone, or when none of them can go for now."""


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
        self._queued: dict[int, _Queued] = {}

    def __bool__(self) -> bool:
        return bool(self._waiting() or self._roll_call.due)

    def is_ready(self) -> bool:
        """Whether a line can go now."""
        return bool(self._roll_call_channel() or self.next_line())

    def post(self, news: Sequence[Announcement]) -> None:
        """Makes the queue hold just these. One that was posted before keeps its progress."""
        earlier, self._queued = self._queued, {}
        for announcement in news:
            if queued := earlier.get(announcement.id):
                if not queued.is_begun and queued.announcement != announcement:
                    queued = _Queued(announcement, self._lines_of(announcement))
            else:
                queued = self._admit(announcement)
            self._queued[announcement.id] = queued
            if self._next_of(queued):
                queued.at_rest.clear()
                self._wake()
            else:
                queued.at_rest.set()

    async def is_delivered(self, announcement: Announcement) -> bool:
        """Waits for as long as its lines are going out. False at once if they are held up."""
        if queued := self._queued.get(announcement.id):
            await queued.at_rest.wait()
        return bool(queued and not queued.lines) and not self._reminders.are_owed(announcement)

    def lava_line(self) -> Outgoing | None:
        """Returns the next line if the lava is waiting for it."""
        is_awaited = any(queued.announcement.is_beat for queued in self._waiting())
        return self.next_line() if is_awaited else None

    def take_roll_call(self) -> Outgoing | None:
        due = self._roll_call_channel()
        return self._roll_call.take_line(due) if due else None

    def next_line(self) -> Outgoing | None:
        """Returns the next line that can go. It stays queued until it is settled."""
        for queued in self._waiting():
            if line := self._next_of(queued):
                return line
            queued.at_rest.set()
            if not self._presence.is_in(queued.announcement.channel):
                del self._queued[queued.announcement.id]  # It is said whole after a rejoin.
        return None

    def settle(self, line: Outgoing, retry: Outgoing | None) -> None:
        owners = (each for each in self._waiting() if any(own is line for own in each.lines))
        if not (queued := next(owners, None)):
            return  # It was withdrawn or reworded while the line was on its way.
        if retry:
            queued.lines[queued.lines.index(line)] = retry
            return
        queued.lines.remove(line)
        queued.is_begun = True
        if not queued.lines:
            self._receipts.round.note_sent(queued.announcement)
            self._reminders.note_announced(queued.announcement)
            queued.at_rest.set()

    def _admit(self, announcement: Announcement) -> _Queued:
        if self._reminders.was_announced(announcement):
            return _Queued(announcement, [], is_begun=True)
        if announcement.nicks:
            self._reminders.post(announcement)
        if lines := self._lines_of(announcement):
            self._receipts.make_way_for(announcement)
        return _Queued(announcement, lines)

    def _lines_of(self, announcement: Announcement) -> list[Outgoing]:
        room = room_for_text(self._settings.irc_nick, announcement.channel)
        lines = announced(announcement.reply, self._settings.prefix, room)
        if announcement.is_beat and not announcement.reply.sections:
            lines = _as_one(lines, room)
        return [Outgoing(announcement.channel, text) for text in lines]

    def _waiting(self) -> list[_Queued]:
        return [queued for queued in self._queued.values() if queued.lines]

    def _next_of(self, queued: _Queued) -> Outgoing | None:
        if not self._presence.is_in(queued.announcement.channel):
            return None
        return next(filter(self._reach.allows_line, queued.lines), None)

    def _roll_call_channel(self) -> str | None:
        due = filter(self._presence.is_in, self._roll_call.due)
        return next(filter(self._reach.allows, due), None)


def announced(reply: Reply, prefix: str, room: int) -> list[str]:
    """Lays out a whole announcement in lines of at most `room` bytes."""
    opening = styled_summary(reply.summary, narrated=False)
    suggestions = [suggestion.text(prefix) for suggestion in reply.suggestions]
    lines = all_lines(draft_of(opening, reply.sections, suggestions), room - size(GUARD))
    return [GUARD + line if _could_be_a_command(line, prefix) else line for line in lines]


def _as_one(lines: list[str], room: int) -> list[str]:
    """Cuts a beat that long names have stretched, and keeps the question with which it ends."""
    if len(lines) <= 1:
        return lines
    story, _, last = " ".join(line.removeprefix(GUARD) for line in lines).rpartition(". ")
    ending = f"... {clip(last, room // 2)}"
    return [f"{GUARD}{clip(story, room - size(GUARD + ending))}{ending}"]


def _could_be_a_command(line: str, prefix: str) -> bool:
    # Other bots answer to all sorts of signs, and a player's name can begin a line.
    text = plain(line)
    return not text[:1].isalnum() or text.startswith(prefix)
