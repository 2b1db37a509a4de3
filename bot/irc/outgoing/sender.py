"""Chooses the next line to send, and sends it when the pace allows.

PING and PONG go at once. Then come housekeeping, a night's announcements, the answers to entries,
and last the replies in the outbox.
"""

import asyncio
from collections import deque
from collections.abc import Iterator
from typing import NoReturn

from bot.irc.night.announcement_queue import AnnouncementQueue
from bot.irc.night.receipts import Receipts
from bot.irc.outgoing.outbox import Outbox
from bot.irc.outgoing.token_bucket import TokenBucket
from bot.irc.protocol.connection import Connection

LINES_IN_A_WRITE = 64
ENTRY_LINES_IN_A_ROW = 5
"""Then another reply gets a line, so that a stream of wrong entries cannot silence the bot."""


class Sender:
    def __init__(
        self,
        connection: Connection,
        announcements: AnnouncementQueue,
        receipts: Receipts,
        outbox: Outbox,
        line_interval: float,
    ) -> None:
        self._connection = connection
        self._announcements = announcements
        self._receipts = receipts
        self._outbox = outbox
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
            if not self._has_a_line():
                self._ran_out.set()
                self._outbox.posted.clear()
                await self._outbox.posted.wait()
            elif delay := self._bucket.delay():
                await asyncio.sleep(delay)
            else:
                self._bucket.spend()
                self._send_next()

    def _has_a_line(self) -> bool:
        return bool(self._outbox or self._housekeeping or self._receipts or self._announcements)

    def _send_next(self) -> None:
        if self._housekeeping:
            self._write(self._housekeeping.popleft())
        elif self._announcements:
            self._announcements.send_line(self._write)
        else:
            self._connection.send_lines([line for line in self._replies() if line])

    def _replies(self) -> Iterator[str | None]:
        """The next reply, and any more that the pace allows now: one write is cheaper than many."""
        for room in reversed(range(LINES_IN_A_WRITE)):
            others_would_wait = self._bucket.delay() > 0
            yield self._whose_turn().take_line(shared=others_would_wait)
            if others_would_wait or not (room and (self._receipts or self._outbox)):
                return
            self._bucket.spend()

    def _whose_turn(self) -> Receipts | Outbox:
        if self._receipts and not (self._outbox and self._passed_over >= ENTRY_LINES_IN_A_ROW):
            self._passed_over += bool(self._outbox)
            return self._receipts
        self._passed_over = 0
        return self._outbox

    def _write(self, line: str) -> bool:
        """Whether the connection took the line."""
        self._connection.send_raw(line)
        return self._connection.is_open
