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

from bot.discord.announcing.channel import AnnouncementChannel
from bot.discord.announcing.channel_finder import ChannelFinder
from bot.discord.client import ForgeClient
from bot.framework.scheduler.feed import POLL_SECONDS, Audience, keep_polling
from bot.messages.request import SLASH, Platform
from bot.runtime.bounded_cache import BoundedCache

log = logging.getLogger(__name__)

# Discord drops sessions routinely, and they resume sooner than this. A longer gap is an outage.
OUTAGE_SECONDS = 15.0
_PAUSE_AFTER_FAULT_SECONDS = 10.0
_REMEMBERED_CHANNELS = 1000

Errand = Callable[[], Awaitable[object]]


class DiscordAnnouncer:
    def __init__(self, client: ForgeClient, clock: Callable[[], float] = time.monotonic) -> None:
        self._client = client
        self._clock = clock
        self._finder = ChannelFinder(client, clock)
        audience = Audience(Platform.DISCORD, SLASH, self._serves, is_member=self._is_member)
        self._feed = client.game.feed(audience)
        self._channels: BoundedCache[str, AnnouncementChannel] = BoundedCache(_REMEMBERED_CHANNELS)
        self._errands: dict[str, asyncio.Task[None]] = {}
        self._last_poll: float | None = None
        self._changes_seen: int | None = None

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        # Not a TaskGroup, which would wrap the errors by which the caller tells outages apart.
        polling = asyncio.create_task(keep_polling(self.poll, POLL_SECONDS))
        try:
            yield
        finally:
            tasks = [polling, *self._errands.values()]
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def poll(self) -> list[asyncio.Task[None]]:
        """Start an errand in each channel that has something to be said, and return those."""
        if not self._client.is_listening():
            return []
        # Taken first: an errand that ends while the feed is being asked makes its answer stale.
        busy = set(self._errands)
        errands = await self._find_errands()
        return [self._start(channel, errands[channel]) for channel in errands.keys() - busy]

    async def _find_errands(self) -> dict[str, Errand]:
        await self._check_membership()
        if self._last_poll is None or self._clock() - self._last_poll > OUTAGE_SECONDS:
            await self._feed.arrive()
            if await self._finder.fetch_missing():
                await self._feed.arrive()  # For the nights that it passed over.
        else:
            await self._finder.fetch_missing()
        self._last_poll = self._clock()

        # Only each channel's oldest: by the time that is sent, the rest may no longer be true.
        errands: dict[str, Errand] = {}
        for news in await self._feed.news():
            errands.setdefault(news.channel, partial(self._channel(news.channel).announce, news))
        # A board waits for the news, as sending a deal sets its deadline.
        for board in await self._feed.boards():
            if (served := self._channel(board.channel)).may_edit:
                errands.setdefault(board.channel, partial(served.show, board))
        return errands

    async def _check_membership(self) -> None:
        membership = self._client.membership
        if (changes := membership.changes) != self._changes_seen:
            await self._feed.check_membership()
            # A shard that dropped meanwhile left its realms unjudged.
            self._changes_seen = changes if self._client.is_listening() else None

    def _is_member(self, realm: str) -> bool | None:
        return self._client.membership.is_member(realm) if self._client.is_listening() else None

    def _start(self, channel: str, errand: Errand) -> asyncio.Task[None]:
        task = self._errands[channel] = asyncio.create_task(_outlive_faults(errand))
        task.add_done_callback(lambda _: self._errands.pop(channel))
        return task

    def _channel(self, channel: str) -> AnnouncementChannel:
        served = self._channels.get(channel) or AnnouncementChannel(
            self._client, int(channel), self._finder, self._feed, self._clock
        )
        self._channels.put(channel, served)
        return served

    def _serves(self, channel: str) -> bool:
        return self._finder.find(int(channel)) is not None


async def _outlive_faults(work: Errand) -> None:
    """After a fault, keep the channel busy for a while: the same errand would come at once."""
    try:
        await work()
    except Exception:
        log.exception("The announcer hit a fault")
        await asyncio.sleep(_PAUSE_AFTER_FAULT_SECONDS)
