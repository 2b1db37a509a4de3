"""Chooses the next line to send, and sends it when the pace allows.

PING and PONG go at once. Then come housekeeping, announcements, lines that were held up, the
answers to entries, the replies in the outbox, and last reminders.
"""

import asyncio
from collections import deque
from contextlib import suppress
from typing import NoReturn

from bot.irc.night.announcement_queue import AnnouncementQueue
from bot.irc.night.receipts import Receipts
from bot.irc.night.reminders import Reminders
from bot.irc.outgoing.held_lines import HeldLines
from bot.irc.outgoing.outbox import Outbox, Outgoing
from bot.irc.outgoing.reach import Reach
from bot.irc.outgoing.token_bucket import TokenBucket
from bot.irc.protocol.complaints import Cause
from bot.irc.protocol.connection import Connection

LINES_IN_A_WRITE = 64
ENTRY_LINES_IN_A_ROW = 5
"""Then another reply gets a line, so that a stream of wrong entries cannot silence the bot."""
SECONDS_BETWEEN_LOOKS = 1
"""At a target that is out of reach, since time alone may mend that."""


class Sender:
    def __init__(
        self,
        connection: Connection,
        reach: Reach,
        *,
        announcements: AnnouncementQueue,
        held: HeldLines,
        receipts: Receipts,
        outbox: Outbox,
        reminders: Reminders,
        line_interval: float,
    ) -> None:
        self._connection = connection
        self._reach = reach
        self._announcements = announcements
        self._held = held
        self._receipts = receipts
        self._outbox = outbox
        self._reminders = reminders
        self._bucket = TokenBucket(line_interval, asyncio.get_running_loop().time)
        self._housekeeping: deque[str] = deque()
        self._passed_over = 0
        self._ran_out = asyncio.Event()

    def send_now(self, line: str) -> None:
        self._bucket.spend()
        self._connection.send_raw(line)

    def send_before_replies(self, line: str) -> None:
        if line not in self._housekeeping:
            self._housekeeping.append(line)
            self._outbox.posted.set()

    async def caught_up(self) -> None:
        """Wait until every line that is ready has gone."""
        while self._has_a_line():
            self._ran_out.clear()
            await self._ran_out.wait()

    async def run(self) -> NoReturn:
        while True:
            await self._connection.writable.wait()
            self._held.tend()
            if not self._has_a_line():
                await self._idle()
            elif delay := self._bucket.delay():
                await asyncio.sleep(delay)
            else:
                await self._send_next()

    async def _idle(self) -> None:
        self._ran_out.set()
        self._outbox.posted.clear()
        is_held_up = self._held or self._announcements
        with suppress(TimeoutError):
            async with asyncio.timeout(SECONDS_BETWEEN_LOOKS if is_held_up else None):
                await self._outbox.posted.wait()

    def _has_a_line(self) -> bool:
        queued = self._outbox or self._housekeeping or self._receipts or self._reminders
        return bool(queued or self._announcements.is_ready() or self._held.ready())

    async def _send_next(self) -> None:
        if self._housekeeping:
            self.send_now(self._housekeeping.popleft())
        elif roll_call := self._announcements.take_roll_call():
            if await self._send(roll_call):
                self._held.add(roll_call)
        elif line := self._announcements.next_line():
            self._announcements.settle(line, await self._send(line))
        elif line := self._held.ready():
            if await self._send(line) in (None, Cause.GONE):
                self._held.done(line)
        elif self._receipts or self._outbox:
            await self._send_replies()
        elif notice := self._reminders.take_notice():
            self._reminders.settle(notice, await self._send(notice))
        else:
            for line in self._reminders.take_names():
                self._held.add(line)

    async def _send_replies(self) -> None:
        """The next reply, and any more that the pace allows now: one write is cheaper than many."""
        lines: list[Outgoing] = []
        for _ in range(1 if self._reach.has_echo else LINES_IN_A_WRITE):
            if self._bucket.delay() or not (self._receipts or self._outbox):
                break
            if not (line := self._take_reply(shared=self._bucket.delay(lines=2) > 0)):
                continue
            if line.target in self._held or not self._reach.allows(line.target):
                self._held.add(line)
            else:
                self._spend_on(line)
                lines.append(line)
        if lines and await self._write(lines) not in (None, Cause.GONE):
            self._held.add(lines[0])

    def _take_reply(self, *, shared: bool) -> Outgoing | None:
        if self._receipts and not (self._outbox and self._passed_over >= ENTRY_LINES_IN_A_ROW):
            self._passed_over += bool(self._outbox)
            return self._receipts.take_line(shared=shared, can_reach=self._reach.allows)
        self._passed_over = 0
        return self._outbox.take_line(shared=shared)

    async def _send(self, line: Outgoing) -> Cause | None:
        self._spend_on(line)
        return await self._write([line])

    def _spend_on(self, line: Outgoing) -> None:
        self._bucket.spend()
        self._reach.spend_on(line.target)

    async def _write(self, lines: list[Outgoing]) -> Cause | None:
        """Returns why the server did not take the line. It can tell only of a single one."""
        self._connection.send_lines(line.command for line in lines)
        if not self._connection.is_open:
            return Cause.GONE
        return await self._reach.refusal_of(lines[0].target)
