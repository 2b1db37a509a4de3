"""What goes out next, and when: PING and PONG at once, then housekeeping, then replies."""

import asyncio
from collections import deque
from typing import NoReturn

from bot.irc.connection import Connection
from bot.irc.outbox import Outbox
from bot.irc.token_bucket import TokenBucket


class Sender:
    def __init__(self, connection: Connection, outbox: Outbox, line_interval: float) -> None:
        self._connection = connection
        self._outbox = outbox
        self._bucket = TokenBucket(line_interval)
        self._housekeeping: deque[str] = deque()

    def send_now(self, line: str) -> None:
        self._bucket.spend()
        self._connection.send_raw(line)

    def send_before_replies(self, line: str) -> None:
        if line not in self._housekeeping:
            self._housekeeping.append(line)
            self._outbox.posted.set()

    async def run(self) -> NoReturn:
        while True:
            await self._connection.writable.wait()
            if not (self._housekeeping or self._outbox):
                self._outbox.posted.clear()
                await self._outbox.posted.wait()
            elif delay := self._bucket.delay():
                await asyncio.sleep(delay)
            else:
                self._bucket.spend()
                if line := self._next_line():
                    self._connection.send_raw(line)

    def _next_line(self) -> str | None:
        if self._housekeeping:
            return self._housekeeping.popleft()
        others_would_wait = self._bucket.delay() > 0
        return self._outbox.take_line(shared=others_would_wait)
