"""The core that every surface talks to: a request in, a reply out once it is safely stored."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from time import perf_counter
from typing import Self

from bot.commands.framework.completion import complete
from bot.commands.framework.context import Context
from bot.commands.framework.declaration import CommitStep
from bot.commands.framework.dispatch import dispatch
from bot.commands.framework.offline import OfflineAnswers
from bot.commands.framework.pastes import Pastes
from bot.commands.framework.spelling import speller
from bot.commands.registry import find_command
from bot.gamedata.loader import load_variant
from bot.messages.reply import Completion, Reply
from bot.messages.request import Identity, Paste, Request
from bot.night.export import export
from bot.rules.model.hero import Hero
from bot.rules.model.variant import Variant
from bot.runtime.rate_limit import RateLimit
from bot.runtime.worker import Worker
from bot.scheduler.feed import Audience, Feed
from bot.scheduler.rewinding import ClockWatch
from bot.settings import Settings
from bot.store.admin.open import open_database
from bot.store.outages import CommitInDoubt, StorageUnavailable
from bot.store.transaction import Transaction
from bot.store.writer import Writer

log = logging.getLogger(__name__)

Clock = Callable[[], datetime]
Observer = Callable[[str, str, float], None]
"""Told each request's command, its outcome and the seconds that it took."""

TAPS_PER_COMMAND = 5

_BUSY = Reply("The game cannot be saved just now, so nothing happened; try again soon.", ok=False)
_IN_DOUBT = Reply(
    "Storage went away while that was being saved; see if it counted before trying again.", ok=False
)
_BROKEN = Reply("Forgebot hit a fault, so nothing happened; its log has the details.", ok=False)


def wall_clock() -> datetime:
    return datetime.now(UTC)


class Game:
    def __init__(
        self, default_variant: Variant, writer: Writer, limit: RateLimit, clock: Clock
    ) -> None:
        self._default_variant = default_variant
        self._writer = writer
        self._limit = limit
        self._tap_limit = limit.times(TAPS_PER_COMMAND)
        self._clock = clock
        self._watch = ClockWatch(writer)
        self._worker = Worker()
        self._pastes = Pastes()
        self._offline = OfflineAnswers(default_variant)
        self.observer: Observer | None = None

    @classmethod
    @asynccontextmanager
    async def open(cls, settings: Settings, *, clock: Clock = wall_clock) -> AsyncIterator[Self]:
        seed = settings.seed.get_secret_value() if settings.seed else None
        url = await asyncio.to_thread(open_database, settings.database_url, seed)
        writer = Writer(url)
        try:
            limit = RateLimit(settings.commands_per_minute)
            yield cls(load_variant(settings.variant), writer, limit, clock)
        finally:
            await writer.close()

    @property
    def backlog(self) -> int:
        """How many jobs are waiting for storage."""
        return self._writer.backlog

    async def ping(self) -> None:
        """Raises StorageUnavailable if commands cannot be stored. It waits its turn among them."""
        await self._writer.ping()

    async def handle(self, request: Request) -> Reply:
        """Requests are applied in the order of these calls. A failure is a reply too."""
        started = perf_counter()
        outcome, reply = await self._attempt(request)
        if self.observer:
            command = find_command(request.command)
            self.observer(command.name if command else "unknown", outcome, perf_counter() - started)
        return reply

    async def _attempt(self, request: Request) -> tuple[str, Reply]:
        now, identity = self._clock(), request.identity
        command = find_command(request.command)
        limit = self._tap_limit if command and command.is_tapped and request.guard else self._limit
        if not identity.admin and (refusal := limit.refusal(identity.key, now)):
            return "limited", refusal
        try:
            reply = await self._carry_out(self._pastes.attach(request, now), now)
        except StorageUnavailable as error:
            return "unavailable", _IN_DOUBT if isinstance(error, CommitInDoubt) else _BUSY
        except Exception:
            log.exception("A command failed")
            return "fault", _BROKEN
        self._offline.note_speaker(request, reply)
        if reply.paste:
            self._pastes.keep(identity, reply.paste, now)
        return "ok" if reply.ok else "refused", reply

    def gather(self, player: Identity, line: str, prefix: str) -> Reply | None:
        """Take a line as part of a pasted screen, and acknowledge it. None for any other line."""
        return self._pastes.gather(player, line, prefix, self._clock())

    def keep_paste(self, player: Identity, text: str) -> None:
        self._pastes.keep(player, Paste(text), self._clock())

    async def complete(self, request: Request, argument: str) -> tuple[Completion, ...]:
        """Values for one of a command's options, given those in the request. It changes nothing."""
        work = partial(complete, self._default_variant, request, argument, self._clock())
        try:
            return await self._writer.run(work, request.realm, is_patient=False)
        except StorageUnavailable:
            return ()

    async def hero_of(self, identity: Identity) -> Hero | None:
        """A player's current hero in the home realm, if they have one."""
        request, now = Request(identity, command=""), self._clock()
        return await self._writer.run(
            lambda tx: Context(self._default_variant, tx, request, now, speller).existing_hero(),
            request.realm,
        )

    def feed(self, audience: Audience) -> Feed:
        return Feed(self._writer, self._clock, self._watch, replace(audience, speller=speller))

    async def export_night(self, realm: str, number: int | None) -> str | None:
        """A finished night as JSON: the last one, unless a number is given."""

        def exported(tx: Transaction) -> str | None:
            night = tx.nights.ended(realm, number)
            return export(tx, night) if night else None

        return await self._writer.run(exported, realm)

    async def _carry_out(
        self, request: Request, now: datetime, commit_step: CommitStep | None = None
    ) -> Reply:
        work = partial(dispatch, self._default_variant, request, now, commit_step)
        command = find_command(request.command)
        is_look_up = command is None or command.works_offline
        try:
            answer = await self._writer.run(
                work,
                request.realm,
                request.id,
                speaker=request.identity.key,
                is_patient=not is_look_up,
            )
        except StorageUnavailable:
            if not is_look_up:
                raise
            answer = await self._worker.run(partial(self._offline.answer, request, now))
        if isinstance(answer, Reply):
            return answer
        finished = await self._worker.run(answer)
        if isinstance(finished, Reply):
            return finished
        return await self._carry_out(request, now, commit_step=finished)
