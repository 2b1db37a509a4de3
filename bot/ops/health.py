"""The health check, which fails when the bot needs its operator.

A platform that is reconnecting does not: a restart mends no outage, and costs a Discord login.
"""

import asyncio
from collections.abc import Mapping
from typing import TypedDict

from bot.game import Game
from bot.runtime.platform_status import PlatformStatus
from bot.scheduler.feed import StorageUnavailable

PATIENCE_SECONDS = 1.0


class Report(TypedDict):
    ok: bool
    database: str
    platforms: Mapping[str, str]


class Health:
    def __init__(self, game: Game, platforms: Mapping[str, PlatformStatus]) -> None:
        self._game = game
        self._platforms = platforms
        self._ping: asyncio.Task[str] | None = None

    async def report(self) -> Report:
        database = await self._database()
        states = {name.lower(): status.state for name, status in self._platforms.items()}
        is_ok = database == "up" and "stopped" not in states.values()
        return Report(ok=is_ok, database=database, platforms=states)

    async def _database(self) -> str:
        # One ping at a time, so that probes of a hung database do not fill the players' queue.
        if self._ping is None or self._ping.done():
            self._ping = asyncio.create_task(self._try_database())
        try:
            return await asyncio.wait_for(asyncio.shield(self._ping), PATIENCE_SECONDS)
        except TimeoutError:
            return "slow"

    async def _try_database(self) -> str:
        try:
            await self._game.ping()
        except StorageUnavailable:
            return "unavailable"
        return "up"
