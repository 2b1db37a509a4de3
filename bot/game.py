"""The core that every surface talks to: a request in, a reply out once it is safely stored."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from time import perf_counter
from typing import NoReturn, Self

from bot.framework.completion import complete
from bot.framework.context import Context
from bot.framework.declaration import BackgroundStep, CommitStep, Invocation, amended
from bot.framework.dispatch import dispatch
from bot.framework.offline import OfflineAnswers
from bot.framework.pastes import Pastes
from bot.framework.realms import OUT_OF_REACH, join_home, label_for, locate
from bot.framework.scheduler.feed import Audience, Feed, keep_polling
from bot.framework.scheduler.running import JobRunner
from bot.gamedata.loader import all_variants, load_variant
from bot.messages.origin import Networks
from bot.messages.reply import Completion, Reply
from bot.messages.request import DIRECT, HOME_REALM, Identity, Paste, Request, server_realm
from bot.registry import REGISTRY
from bot.rules.model.hero import Hero
from bot.rules.model.variant import Variant
from bot.runtime.rate_limit import RateLimit
from bot.runtime.worker import Worker
from bot.settings import Settings
from bot.store.admin.engines import file_of
from bot.store.admin.open import open_database
from bot.store.admin.sqlite_files import expiring_copies
from bot.store.outages import CommitInDoubt, StorageUnavailable
from bot.store.transaction import Transaction
from bot.store.writer import Writer

log = logging.getLogger(__name__)

Clock = Callable[[], datetime]
Observer = Callable[[str, str, float], None]
"""Told each request's command, its outcome and the seconds that it took."""

TAPS_PER_COMMAND = 5
SWEEP_SECONDS = 60

_BUSY = Reply("The game cannot be saved just now, so nothing happened; try again soon.", ok=False)
_IN_DOUBT = Reply(
    "Storage went away while that was being saved; see if it counted before trying again.", ok=False
)
_BROKEN = Reply("Forgebot hit a fault, so nothing happened; its log has the details.", ok=False)


def variant_titles() -> dict[str, str]:
    """Returns each variant's title by its key, for an adapter's menu."""
    return {variant.key: variant.title for variant in all_variants()}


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
        self._worker = Worker()
        self._jobs = JobRunner(REGISTRY, writer, self._worker)
        self._pastes = Pastes(REGISTRY)
        self._offline = OfflineAnswers(REGISTRY, default_variant)
        self.observer: Observer | None = None

    @classmethod
    @asynccontextmanager
    async def open(cls, settings: Settings, *, clock: Clock = wall_clock) -> AsyncIterator[Self]:
        seed = settings.seed.get_secret_value() if settings.seed else None
        url = await asyncio.to_thread(open_database, settings.database_url, seed)
        writer = Writer(url)
        try:
            limit = RateLimit(settings.commands_per_minute)
            with expiring_copies(file_of(url)):
                yield cls(load_variant(settings.variant), writer, limit, clock)
        finally:
            await writer.close()

    @property
    def backlog(self) -> int:
        """How many submissions are waiting for storage."""
        return self._writer.backlog

    async def ping(self) -> None:
        """Raises StorageUnavailable if commands cannot be stored. It waits its turn among them."""
        await self._writer.ping()

    async def handle(self, request: Request) -> Reply:
        """Requests are applied in the order of these calls. A failure is a reply too."""
        started = perf_counter()
        invocation = REGISTRY.resolve(request, self._clock())
        outcome, reply = await self._within_limits(invocation)
        if self.observer:
            name = invocation.command.name.partition(" ")[0] if invocation.command else "unknown"
            self.observer(name, outcome, perf_counter() - started)
        return reply

    async def _within_limits(self, invocation: Invocation) -> tuple[str, Reply]:
        """Counts a guest by their host, as every new nick is a new guest.

        Entries and moves count by the nick, as a host's seats are limited instead.
        """
        request, now, command, _ = invocation
        key, host = request.identity.key, request.identity.host
        if request.identity.admin:
            return await self._attempt(invocation)
        limit = self._tap_limit if request.guard else self._limit  # Only a button has a guard.
        may_be_a_move = command is not None and command.name in REGISTRY.open_hand.moves
        is_own = may_be_a_move or (command is not None and command.confidential)
        if refusal := limit.refusal(key if is_own else host or key, now):
            return "limited", refusal
        if not (host and may_be_a_move):
            return await self._attempt(invocation)
        if limit.is_spent(host, now):
            request = request._replace(moves_only=True)
            outcome, reply = await self._attempt(invocation._replace(request=request))
            refusal = None if reply.move else limit.refusal(host, now)
            return ("limited", refusal) if refusal else (outcome, reply)
        limit.refusal(host, now)  # Counted first, or a burst would pass before any was answered.
        outcome, reply = await self._attempt(invocation)
        if reply.move:
            limit.refund(host)
        return outcome, reply

    async def _attempt(self, invocation: Invocation) -> tuple[str, Reply]:
        request, now = invocation.request, invocation.now
        identity = request.identity
        try:
            reply = await self._carry_out(
                invocation._replace(request=self._pastes.attach(invocation))
            )
        except StorageUnavailable as error:
            return "unavailable", _IN_DOUBT if isinstance(error, CommitInDoubt) else _BUSY
        except Exception:
            log.exception("A command failed")
            return "fault", _BROKEN
        self._offline.note_speaker(request, reply)
        if reply.paste:
            self._pastes.keep(identity, reply.paste, now)
        if reply.question:
            self._pastes.keep_question(identity, reply.question, now)
            reply = replace(reply, question=None)  # No adapter needs the speaker's words back.
        return "ok" if reply.ok else "refused", reply

    def gather(self, player: Identity, line: str, prefix: str) -> Reply | None:
        """Takes a line as part of a pasted screen, and acknowledges it. None for any other line."""
        return self._pastes.gather(player, line, prefix, self._clock())

    def keep_paste(self, player: Identity, text: str) -> None:
        self._pastes.keep(player, Paste(text), self._clock())

    async def complete(self, request: Request, argument: str) -> tuple[Completion, ...]:
        """Returns values for one of the command's options, given the others. It changes nothing."""
        invocation = REGISTRY.resolve(request, self._clock())

        def work(tx: Transaction) -> tuple[Completion, ...]:
            located = locate(REGISTRY, tx, invocation)
            return complete(self._context(tx, located), located.given, argument) if located else ()

        try:
            return await self._writer.run(work, _known_realm(request), fail_fast=True)
        except StorageUnavailable:
            return ()

    async def hero_of(self, identity: Identity) -> Hero | None:
        """Returns a player's current hero in the home realm, if they have one."""
        invocation = Invocation(Request(identity, command=""), self._clock())
        return await self._writer.run(
            lambda tx: self._context(tx, invocation).existing_hero(), HOME_REALM
        )

    async def join_home(self, servers: Iterable[int]) -> None:
        """Brings whatever these Discord servers have played by themselves into the home realm."""
        for server in servers:
            realm = server_realm(server)
            if await self._writer.run(
                partial(join_home, REGISTRY, realm=realm, now=self._clock()), realm
            ):
                log.info("Server %d has joined the home realm, with its heroes.", server)

    async def irc_networks(self) -> Networks:
        return await self._writer.run(lambda tx: tx.realms.get(HOME_REALM).networks, HOME_REALM)

    async def save_irc_networks(self, networks: Networks) -> None:
        def save(tx: Transaction) -> None:
            tx.realms.save(HOME_REALM, replace(tx.realms.get(HOME_REALM), networks=networks))

        await self._writer.run(save, HOME_REALM)

    async def sweep(self) -> None:
        """Deletes what has expired, in memory and in storage."""
        now = self._clock()
        self._pastes.drop_expired(now)
        await self._writer.run(lambda tx: tx.delete_expired(now))

    async def keep_sweeping(self) -> NoReturn:
        """Sweeps every minute. The terminal must not, as its clock may be set to any time."""
        await keep_polling(self.sweep, SWEEP_SECONDS, "delete what has expired")

    def feed(self, audience: Audience) -> Feed:
        return Feed(REGISTRY, self._writer, self._jobs, self._clock, audience)

    async def export_night(self, realm: str, number: int | None) -> str | None:
        """Returns a finished night as JSON: the last one, unless a number is given."""
        if (exports := REGISTRY.exports) is None:
            return None
        return await self._writer.run(lambda tx: exports.export(tx, realm, number), realm)

    def _context(self, tx: Transaction, invocation: Invocation) -> Context:
        return Context(REGISTRY, self._default_variant, tx, invocation)

    async def _carry_out(
        self, invocation: Invocation, commit_step: CommitStep | None = None
    ) -> Reply:
        work = partial(self._dispatch, invocation, commit_step)
        request, command = invocation.request, invocation.command
        is_look_up = command is None or command.works_offline
        try:
            invocation, answer = await self._writer.run(
                work,
                _known_realm(request),
                request.id,
                speaker=request.identity.key,
                fail_fast=is_look_up,
            )
        except StorageUnavailable:
            if not is_look_up:
                raise
            answer = await self._worker.run(partial(self._offline.answer, invocation, commit_step))
        if isinstance(answer, Reply):
            return answer
        finished = await self._worker.run(answer)
        if isinstance(finished, Reply):
            return finished
        return await self._carry_out(invocation, commit_step=finished)

    def _dispatch(
        self, invocation: Invocation, commit_step: CommitStep | None, tx: Transaction
    ) -> tuple[Invocation, Reply | BackgroundStep]:
        """Returns the invocation with its realm settled, and the answer."""
        request, origin = invocation.request, invocation.request.origin
        located = locate(REGISTRY, tx, invocation)
        if located is None:
            return invocation, OUT_OF_REACH
        answer = dispatch(REGISTRY, self._default_variant, located, commit_step, tx)
        if request.realm == DIRECT:
            answer = amended(answer, label_for(tx, located))
        elif origin.server_name and isinstance(answer, Reply) and answer.hero:
            tx.realms.note_server_name(request.realm, origin.server, origin.server_name)
        return located, answer


def _known_realm(request: Request) -> str | None:
    return None if request.realm == DIRECT else request.realm
