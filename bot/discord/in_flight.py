"""The commands that have been taken and not yet answered."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager


class InFlight:
    def __init__(self) -> None:
        self.count = 0
        self._none_left = asyncio.Event()

    @contextmanager
    def answering(self) -> Iterator[None]:
        self.count += 1
        self._none_left.clear()
        try:
            yield
        finally:
            self.count -= 1
            if not self.count:
                self._none_left.set()

    async def all_answered(self) -> None:
        while self.count:
            await self._none_left.wait()
