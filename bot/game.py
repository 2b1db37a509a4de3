"""The core that every surface talks to: a request in, a reply out once it is safely stored."""

import asyncio
import logging
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from functools import partial
from typing import Self

from bot.commands.completion import complete
from bot.commands.context import Context, World
from bot.commands.declaration import Sequel
from bot.commands.dispatch import dispatch
from bot.herald import Audience, Herald
from bot.night.record import export
from bot.rate_limit import RateLimit
from bot.reply import Completion, Reply
from bot.request import Identity, Request
from bot.rules.hero import Hero
from bot.settings import Settings
from bot.store.database import open_database
from bot.store.ledger import Ledger
from bot.store.records import Stats
from bot.store.writer import StorageUnavailable, Writer

log = logging.getLogger(__name__)

Clock = Callable[[], datetime]

# A command changes threads several times, and at Python's usual 5 ms would wait out a whole plan.
SWITCH_INTERVAL = 0.0002

_BUSY = Reply("The game cannot be saved just now, so nothing happened; try again soon.", ok=False)
_BROKEN = Reply("Forgebot hit a fault, so nothing happened; its log has the details.", ok=False)


def wall_clock() -> datetime:
    return datetime.now(UTC)


class Game:
    def __init__(self, world: World, writer: Writer, limit: RateLimit, clock: Clock) -> None:
        self._world = world
        self._writer = writer
        self._limit = limit
        self._clock = clock
        self._thinking = asyncio.Lock()

    @classmethod
    @asynccontextmanager
    async def open(cls, settings: Settings, *, clock: Clock = wall_clock) -> AsyncIterator[Self]:
        seed = settings.seed.get_secret_value() if settings.seed else None
        engine, secret = await asyncio.to_thread(open_database, settings.database_url, seed)
        sys.setswitchinterval(SWITCH_INTERVAL)
        writer = Writer(engine)
        try:
            limit = RateLimit(settings.commands_per_minute)
            yield cls(World(secret, settings.variant), writer, limit, clock)
        finally:
            await writer.close()

    async def handle(self, request: Request) -> Reply:
        """Requests are applied in the order of these calls. A failure is a reply too."""
        now = self._clock()
        is_limited = not request.identity.admin
        if is_limited and (refusal := self._limit.refusal(request.identity.key, now)):
            return refusal
        try:
            return await self._carry_out(request, now)
        except StorageUnavailable as error:
            log.warning("Storage is unavailable: %s", error)
            return _BUSY
        except Exception:
            log.exception("A command failed")
            return _BROKEN

    async def complete(self, request: Request, argument: str) -> tuple[Completion, ...]:
        """Values for one of a command's options, given those in the request. It changes nothing."""
        try:
            return await self._writer.run(
                partial(complete, self._world, request, argument, self._clock())
            )
        except StorageUnavailable:
            return ()

    async def hero_of(self, identity: Identity) -> Hero | None:
        """A player's current hero in the home realm, if they have one."""
        request, now = Request(identity, command=""), self._clock()
        return await self._writer.run(
            lambda ledger: Context(self._world, ledger, request, now).existing_hero()
        )

    def herald(self, audience: Audience) -> Herald:
        return Herald(self._writer, self._clock, audience)

    async def export_night(self, realm: str, number: int | None) -> str | None:
        """A finished night as JSON: the last one, unless a number is given."""

        def exported(ledger: Ledger) -> str | None:
            night = ledger.nights.ended(realm, number)
            return export(ledger, night) if night else None

        return await self._writer.run(exported)

    async def _carry_out(
        self, request: Request, now: datetime, sequel: Sequel | None = None
    ) -> Reply:
        answer = await self._writer.run(partial(dispatch, self._world, request, now, sequel))
        if isinstance(answer, Reply):
            return answer
        # One at a time, so that a crowd of planners leaves the writer its turn.
        async with self._thinking:
            thought = await asyncio.to_thread(answer)
        return (
            thought if isinstance(thought, Reply) else await self._carry_out(request, now, thought)
        )

    async def stats(self) -> Stats:
        return await self._writer.run(Ledger.stats)
