"""Matches the server's echoes and complaints to the lines that they answer.

With `echo-message` one line is sent at a time, and its answer is awaited. Without it a complaint
names only a target, and is taken to be about the last line sent there.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from bot.irc.outgoing.reply_queue import Outgoing
from bot.irc.protocol.complaints import Complaint, RefusalCause

ECHO_TIMEOUT = 5
"""Seconds after which a line that was neither echoed nor refused counts as sent."""
LINES_KEPT = 256
LONGEST_LAG = 30
"""Seconds after which no complaint is taken to be about a line."""
BURST_SECONDS = 1


class Flight(NamedTuple):
    number: int
    target: str
    """It is folded."""
    line: Outgoing
    time: float


class InFlight:
    def __init__(self, fold: Callable[[str], str]) -> None:
        self._fold = fold
        self._clock = asyncio.get_running_loop().time
        self._numbers = count()
        self._flights: deque[Flight] = deque(maxlen=LINES_KEPT)
        self._awaited: Flight | None = None
        self._verdict: asyncio.Future[Outgoing | None] = asyncio.Future()
        self._bounced: list[Flight] = []

    def add(self, line: Outgoing) -> None:
        target = self._fold(line.target)
        self._flights.append(Flight(next(self._numbers), target, line, self._clock()))

    async def verdict(self) -> Outgoing | None:
        """Waits for the answer to the last line. Returns the line if it must be tried again."""
        self._awaited, self._verdict = self._flights[-1], asyncio.Future()
        try:
            with suppress(TimeoutError):
                return await asyncio.wait_for(self._verdict, ECHO_TIMEOUT)
            return None
        finally:
            self._awaited = None

    def stop_waiting(self) -> None:
        if self._awaited:
            self.settle(self._awaited, None)

    def note_echo(self, target: str) -> None:
        for flight in self._sent_to(target):
            self.settle(flight, None)

    def refused_by(self, complaint: Complaint) -> Flight | None:
        if not complaint.about:
            return self._awaited if complaint.cause is RefusalCause.UNSENDABLE else None
        flights = self._sent_to(complaint.about)
        if self._awaited in flights:
            return self._awaited
        # Of lines that left together, one with formatting is the likeliest to have been refused.
        burst = (each for each in flights if flights[-1].time - each.time < BURST_SECONDS)
        return max(burst, key=lambda each: (each.line.is_styled, each.number), default=None)

    def settle(self, flight: Flight, retry: Outgoing | None) -> None:
        with suppress(ValueError):
            self._flights.remove(flight)
        if flight is self._awaited and not self._verdict.done():
            self._awaited = None
            self._verdict.set_result(retry)
        elif retry and not retry.is_notice:
            self._bounced.append(flight._replace(line=retry))

    def take_bounced(self) -> list[Outgoing]:
        """Takes the lines to try again that had already counted as sent, oldest first."""
        bounced, self._bounced = self._bounced, []
        return [flight.line for flight in sorted(bounced)]

    def _sent_to(self, target: str) -> list[Flight]:
        target, since = self._fold(target), self._clock() - LONGEST_LAG
        return [each for each in self._flights if each.target == target and each.time >= since]
