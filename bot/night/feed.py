"""The feed that each platform polls: it moves nights on when due, and gives their announcements.

An adapter runs its feed only while it is connected. A night that no feed serves stands still,
so a restart, or the loss of its only platform, costs the players no time.
"""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import TypeVar

from bot.messages.announcement import Announcement, Board
from bot.messages.reply import Reply
from bot.messages.request import Place
from bot.night import feed_queries
from bot.night.feed_queries import Audience
from bot.runtime.bounded_cache import BoundedCache
from bot.store.night.nights import Night
from bot.store.transaction import Transaction
from bot.store.writer import StorageUnavailable, Writer

__all__ = ["POLL_SECONDS", "Audience", "NightFeed", "StorageUnavailable"]

T = TypeVar("T")

POLL_SECONDS = 0.5
"""How often an adapter should ask for news: another process may have made some."""
_BOARDS_REMEMBERED = 200


class NightFeed:
    """Any method may raise StorageUnavailable, and is then safe to call again."""

    def __init__(self, writer: Writer, clock: Callable[[], datetime], audience: Audience) -> None:
        self._writer = writer
        self._clock = clock
        self._audience = audience
        self._boards: BoundedCache[Night, Reply] = BoundedCache(_BOARDS_REMEMBERED)

    async def arrive(self) -> bool:
        """Call it on connecting, before `news`. Each open round is dealt again, with fresh time.

        Returns whether any night is running for this audience.
        """
        return await self._run(feed_queries.arrive)

    async def offer_venue(self, channel: str) -> None:
        """Hold the home realm's nights there, unless a host chose another that is still served."""
        place = Place(self._audience.platform, channel)
        await self._writer.run(partial(feed_queries.offer_venue, self._audience, place))

    async def news(self) -> list[Announcement]:
        """Move on each night whose time is up, and return all that is unsent, oldest first."""
        return await self._run(feed_queries.news)

    async def sent(self, announcement: Announcement) -> None:
        """Also for one that can never be sent. A round's clock starts when its deal is sent."""
        await self._run(partial(feed_queries.sent, announcement.id))

    async def boards(self) -> list[Board]:
        return await self._run(partial(feed_queries.boards, self._boards))

    async def shown(self, board: Board, message: str | None) -> None:
        """Call it when a board has a new message, and when a final one is shown or cannot be."""
        await self._writer.run(partial(feed_queries.shown, self._audience, board, message))

    async def _run(self, work: Callable[[Audience, datetime, Transaction], T]) -> T:
        return await self._writer.run(partial(work, self._audience, self._clock()))
