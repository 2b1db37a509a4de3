"""Polls the feed for Discord, and hands each announcement to its channel.

A channel has one errand at a time, in a task of its own. So its messages keep their order, and a
slow channel holds up no other.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial

from bot.discord.client import ForgeClient
from bot.discord.night.channel import NightChannel
from bot.discord.night.channel_finder import ChannelFinder
from bot.messages.request import SLASH, Platform
from bot.runtime.bounded_cache import BoundedCache
from bot.scheduler.feed import POLL_SECONDS, Audience, StorageUnavailable

log = logging.getLogger(__name__)

# Discord drops sessions routinely, and they resume sooner than this. A longer gap is an outage.
OUTAGE_SECONDS = 15.0
_PAUSE_AFTER_FAULT_SECONDS = 10.0
_REMEMBERED_VENUES = 1000

Errand = Callable[[], Awaitable[object]]


class Announcer:
    def __init__(self, client: ForgeClient, clock: Callable[[], float] = time.monotonic) -> None:
        self._client = client
        self._clock = clock
        self._channels = ChannelFinder(client, clock)
        self._feed = client.game.feed(Audience(Platform.DISCORD, SLASH, serves=self._serves))
        self._venues: BoundedCache[str, NightChannel] = BoundedCache(_REMEMBERED_VENUES)
        self._errands: dict[str, asyncio.Task[None]] = {}
        self._last_poll: float | None = None

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        # Not a TaskGroup, which would wrap the errors by which the caller tells outages apart.
        polling = asyncio.create_task(self._keep_polling())
        try:
            yield
        finally:
            tasks = [polling, *self._errands.values()]
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def poll(self) -> list[asyncio.Task[None]]:
        """Start an errand in each channel that has something to be said, and return those."""
        if not self._client.is_listening:
            return []
        # Taken first: an errand that ends while the feed is being asked makes its answer stale.
        busy = set(self._errands)
        try:
            errands = await self._find_errands()
        except StorageUnavailable:
            return []  # The writer has logged it.
        return [self._start(channel, errands[channel]) for channel in errands.keys() - busy]

    async def _keep_polling(self) -> None:
        while True:
            await _outlive_faults(self.poll)
            await asyncio.sleep(POLL_SECONDS)

    async def _find_errands(self) -> dict[str, Errand]:
        if self._last_poll is None or self._clock() - self._last_poll > OUTAGE_SECONDS:
            await self._feed.arrive()
            if await self._channels.fetch_missing():
                await self._feed.arrive()  # For the nights that it passed over.
        else:
            await self._channels.fetch_missing()
        self._last_poll = self._clock()

        # Only each channel's oldest: by the time that is sent, the rest may no longer be true.
        errands: dict[str, Errand] = {}
        for news in await self._feed.news():
            errands.setdefault(news.channel, partial(self._venue(news.channel).announce, news))
        # A board waits for the news, as sending a deal sets its deadline.
        for board in await self._feed.boards():
            if (venue := self._venue(board.channel)).may_edit:
                errands.setdefault(board.channel, partial(venue.show, board))
        return errands

    def _start(self, channel: str, errand: Errand) -> asyncio.Task[None]:
        task = self._errands[channel] = asyncio.create_task(_outlive_faults(errand))
        task.add_done_callback(lambda _: self._errands.pop(channel))
        return task

    def _venue(self, channel: str) -> NightChannel:
        venue = self._venues.get(channel) or NightChannel(
            self._client, int(channel), self._channels, self._feed, self._clock
        )
        self._venues.put(channel, venue)
        return venue

    def _serves(self, channel: str) -> bool:
        return self._channels.find(int(channel)) is not None


async def _outlive_faults(work: Errand) -> None:
    try:
        await work()
    except Exception:
        log.exception("The announcer hit a fault")
        await asyncio.sleep(_PAUSE_AFTER_FAULT_SECONDS)
