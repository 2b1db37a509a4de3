"""Chooses the next line to send, and sends it when the pace allows.

PING and PONG go at once. Then come the lava's lines, housekeeping, other announcements, lines that
were held up, the answers to moves, the other replies, and last reminders.
"""

import asyncio
from collections import deque
from contextlib import suppress
from typing import NoReturn

from bot.irc.night.receipts import Receipts
from bot.irc.night.reminders import Reminders
from bot.irc.outgoing.announcements import AnnouncementQueue
from bot.irc.outgoing.held_lines import HeldLines
from bot.irc.outgoing.reach import Reachability
from bot.irc.outgoing.reply_queue import Outgoing, ReplyQueue
from bot.irc.outgoing.token_bucket import TokenBucket
from bot.irc.protocol.connection import Connection
from bot.irc.protocol.nick_tracking import NickTracker

LINES_IN_A_WRITE = 64
ENTRY_LINES_IN_A_ROW = 5
"""After this many, another reply gets a line, so that wrong entries cannot silence the bot."""
RECHECK_SECONDS = 1
"""A target that is out of reach is checked this often, since time alone may mend that."""


class Sender:
    def __init__(
        self,
        connection: Connection,
        reach: Reachability,
        *,
        announcements: AnnouncementQueue,
        held: HeldLines,
        receipts: Receipts,
        replies: ReplyQueue,
        reminders: Reminders,
        nicks: NickTracker,
        line_interval: float,
    ) -> None:
        self._connection = connection
        self._reach = reach
        self._announcements = announcements
        self._held = held
        self._receipts = receipts
        self._replies = replies
        self._reminders = reminders
        self._nicks = nicks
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
            self._replies.posted.set()

    async def caught_up(self) -> None:
        """Waits until every line that is ready has gone."""
        while self._has_a_line():
            self._ran_out.clear()
            await self._ran_out.wait()

    async def run(self) -> NoReturn:
        while True:
            await self._connection.writable.wait()
            self._held.put_back(self._reach.take_bounced())
            self._held.expire()
            if not self._has_a_line():
                await self._idle()
            elif delay := self._delay():
                await self._wait(delay)
            else:
                await self._send_next()

    async def _idle(self) -> None:
        self._ran_out.set()
        await self._wait(RECHECK_SECONDS if self._held or self._announcements else None)

    async def _wait(self, seconds: float | None) -> None:
        """Waits so long, or until there is a new line, which may be one that need not wait."""
        self._replies.posted.clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._replies.posted.wait()

    def _delay(self, lines: int = 1) -> float:
        """Seconds until so many lines may go. In the lava, one is kept in hand for the beat."""
        is_saving = self._receipts.round.is_in_lava and not self._announcements.lava_line()
        return self._bucket.delay(lines + is_saving)

    def _has_a_line(self) -> bool:
        queued = self._replies or self._housekeeping or self._receipts or self._reminders
        return bool(queued or self._announcements.is_ready() or self._held.ready())

    async def _send_next(self) -> None:
        if line := self._announcements.lava_line():
            self._announcements.settle(line, await self._send(line))
        elif self._housekeeping:
            self.send_now(self._housekeeping.popleft())
        elif roll_call := self._announcements.take_roll_call():
            if retry := await self._send(roll_call):
                self._held.add(retry)
        elif line := self._announcements.next_line():
            self._announcements.settle(line, await self._send(line))
        elif line := self._held.ready():
            if await self._has_its_reader(line):
                self._held.settle(line, await self._send(line))
        elif self._receipts or self._replies:
            await self._send_replies()
        else:
            await self._remind()

    async def _remind(self) -> None:
        if notice := self._reminders.next_notice():
            self._reminders.settle(notice, was_refused=bool(await self._send(notice)))
        else:
            for line in self._reminders.take_names():
                self._held.add(line)

    async def _send_replies(self) -> None:
        """Sends as many replies as the pace allows now: one write is cheaper than many."""
        lines: list[Outgoing] = []
        for _ in range(1 if self._reach.has_echo else LINES_IN_A_WRITE):
            if self._delay() or not (self._receipts or self._replies):
                break
            if not (line := self._take_reply(shared=self._delay(lines=2) > 0)):
                continue
            is_blocked = line.target in self._held or not self._reach.allows(line.target)
            if is_blocked or self._is_in_doubt(line):
                self._held.add(line)
            else:
                lines.append(self._launch(line))
        if lines and (retry := await self._write(lines)):
            self._held.add(retry)

    def _is_in_doubt(self, line: Outgoing) -> bool:
        """Whether the line is private, and its reader's nick could have changed hands unseen."""
        holding = line.only_during
        return not (
            holding is None or holding.is_recent or self._reach.would_see_leave(line.target)
        )

    async def _has_its_reader(self, line: Outgoing) -> bool:
        """Whether the line's reader still has the nick. In doubt, ask the server."""
        if self._is_in_doubt(line):
            self.send_now(f"USERHOST {line.target}")
            if not await self._nicks.hear_userhost(line.target):
                self._reach.put_off(line.target)
                return False
        return line.has_reader

    def _take_reply(self, *, shared: bool) -> Outgoing | None:
        if self._receipts and not (self._replies and self._passed_over >= ENTRY_LINES_IN_A_ROW):
            self._passed_over += bool(self._replies)
            return self._receipts.take_line(shared=shared, can_reach=self._reach.allows)
        self._passed_over = 0
        return self._replies.take_line(shared=shared)

    async def _send(self, line: Outgoing) -> Outgoing | None:
        return await self._write([self._launch(line)])

    def _launch(self, line: Outgoing) -> Outgoing:
        self._bucket.spend()
        return self._reach.launch(line)

    async def _write(self, lines: list[Outgoing]) -> Outgoing | None:
        """Returns the last line if it must be tried again."""
        self._connection.send_lines(line.command for line in lines)
        return await self._reach.verdict() if self._connection.is_open() else lines[-1]
