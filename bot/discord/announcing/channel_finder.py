"""Finds the channels that this process serves, including those that the cache lacks.

The gateway does not tell of archived threads, though a message sent to one reopens it.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

import discord

from bot.discord.delivery import NETWORK_ERRORS, is_transient, wait_asked_by

log = logging.getLogger(__name__)

ASK_AGAIN_SECONDS = 60.0
_TIMEOUT_SECONDS = 5.0

ServerChannel = discord.abc.GuildChannel | discord.Thread


class ChannelFinder:
    def __init__(self, client: discord.Client, clock: Callable[[], float]) -> None:
        self._client = client
        self._clock = clock
        self._wanted: set[int] = set()
        self._fetched: dict[int, ServerChannel] = {}
        self._ask_after: dict[int, float] = {}
        self._reported: set[int] = set()

    def find(self, channel_id: int) -> ServerChannel | None:
        """Look a channel up without waiting, on any thread. A miss is noted for `fetch_missing`."""
        channel = self._client.get_channel(channel_id) or self._fetched.get(channel_id)
        if not isinstance(channel, ServerChannel):
            self._wanted.add(channel_id)
            return None
        # The cache holds only the servers of this process's shards.
        return channel if self._client.get_guild(channel.guild.id) else None

    async def fetch_missing(self) -> bool:
        """Ask Discord about the misses. Returns whether any of them is now served."""
        wanted, self._wanted, now = self._wanted.copy(), set(), self._clock()
        due = [each for each in wanted if self._ask_after.get(each, now) <= now]
        self._ask_after |= dict.fromkeys(due, now + ASK_AGAIN_SECONDS)
        with suppress(TimeoutError):  # Other channels are waiting for their news.
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                await asyncio.gather(*map(self._fetch, due))
        return any(map(self.find, due))

    async def _fetch(self, channel_id: int) -> None:
        try:
            channel = await self._client.fetch_channel(channel_id)
        except discord.HTTPException as error:
            wait = max(ASK_AGAIN_SECONDS, wait_asked_by(error))
            self._ask_after[channel_id] = self._clock() + wait
            moving = "in another channel, use /night host and choose here"
            advice = "the bot keeps trying" if is_transient(error) else moving
            self._report(channel_id, f"HTTP {error.status}, code {error.code}", advice)
        except NETWORK_ERRORS as error:
            self._report(channel_id, type(error).__name__, "the bot keeps trying")
        else:
            if isinstance(channel, ServerChannel):
                self._fetched[channel_id] = channel

    def _report(self, channel_id: int, cause: str, advice: str) -> None:
        if channel_id not in self._reported:
            log.warning("Cannot find channel %s (%s); %s.", channel_id, cause, advice)
        self._reported.add(channel_id)
