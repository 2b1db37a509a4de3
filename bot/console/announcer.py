"""Runs due jobs and gathers announcements, for a console."""

from contextlib import suppress
from datetime import datetime
from time import monotonic

from bot.game import Game
from bot.messages.reply import Reply
from bot.messages.request import TERMINAL
from bot.scheduler.feed import POLL_SECONDS, Audience, StorageUnavailable


class Announcer:
    def __init__(self, game: Game, prefix: str) -> None:
        self._feed = game.feed(Audience(TERMINAL.platform, prefix, serves=lambda _: True))
        self._has_arrived = False
        self._next_poll = monotonic()

    async def poll(self) -> tuple[Reply, ...]:
        """`latest`, unless it has only just been asked, as between the lines of a script."""
        return await self.latest() if monotonic() >= self._next_poll else ()

    async def latest(self, *, with_deals: bool = True) -> tuple[Reply, ...]:
        """They count as sent, so the caller must show them. A deal starts its round's clock."""
        told = []
        with suppress(StorageUnavailable):
            if not self._has_arrived:
                await self._feed.arrive()
                self._has_arrived = True
            for announcement in await self._feed.news():
                if with_deals or not announcement.ticket:
                    await self._feed.sent(announcement)
                    told.append(announcement.reply)
            self._next_poll = monotonic() + POLL_SECONDS
        return tuple(told)

    async def next_due(self, by: datetime) -> datetime | None:
        try:
            return await self._feed.next_due(by)
        except StorageUnavailable:
            return None
