"""The feed that each adapter polls while connected: it runs due jobs, and gives what is unsent."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import NoReturn

from bot.framework.registry import Registry
from bot.framework.scheduler import removal, sending
from bot.framework.scheduler.running import JobRunner
from bot.messages.announcement import Announcement, Audience, Board
from bot.messages.request import HOME_REALM, Place
from bot.runtime.bounded_cache import BoundedCache
from bot.store.announcements import NightStage
from bot.store.jobs import JobKind
from bot.store.outages import StorageUnavailable
from bot.store.poll_reader import DueJob
from bot.store.writer import Writer

__all__ = ["POLL_SECONDS", "Audience", "Feed", "StorageUnavailable", "keep_polling"]

log = logging.getLogger(__name__)

POLL_SECONDS = 0.5
"""How often an adapter should ask for news: another process may have made some."""
JOBS_A_POLL = 25
"""Of each kind, so that a thousand dailies at midnight hold up no night's clock."""
WORDED_AT_A_TIME = 5
_BOARDS_REMEMBERED = 200


class Feed:
    """Any method may raise StorageUnavailable, and is then safe to call again."""

    def __init__(
        self,
        registry: Registry,
        writer: Writer,
        jobs: JobRunner,
        clock: Callable[[], datetime],
        audience: Audience,
    ) -> None:
        self._features = registry.features
        self._announcer = registry.announcer
        self._writer = writer
        self._jobs = jobs
        self._clock = clock
        self._audience = audience
        self._boards: BoundedCache[NightStage, Board] = BoundedCache(_BOARDS_REMEMBERED)

    async def arrive(self) -> None:
        """Deals each open round again, with fresh time. Call it on connecting, before `news`."""
        audience, now = self._audience, self._clock()
        running = await self._writer.run(lambda tx: tx.announcements.running_on(audience.platform))
        for realm, night_id, channel in running:
            if audience.serves(channel):
                await self._writer.run(
                    partial(self._announcer.resume, night_id, audience, now), realm
                )

    async def offer_venue(self, channel: str) -> None:
        """Announces the home realm there, unless a host chose a channel that is still served."""
        place = Place(self._audience.platform, channel)
        await self._writer.run(partial(sending.offer_venue, self._audience, place), HOME_REALM)

    async def check_membership(self) -> None:
        """Stops the realms whose servers have removed the bot, and restores those that are back."""
        is_member, restore = self._audience.is_member, partial(removal.restore, self._features)
        stored, removed = await self._writer.run(
            lambda tx: (tx.removals.stored(), tx.removals.removed())
        )
        for realm in sorted(stored):
            if is_member(realm) is (realm in removed):
                change = restore if realm in removed else removal.stop
                await self._writer.run(partial(change, realm, self._clock()), realm)

    async def news(self) -> list[Announcement]:
        """Runs the jobs that are due, and returns all that is unsent, oldest first."""
        audience, now = self._audience, self._clock()
        await self._jobs.check_clock(audience.platform, now)
        if not await self._writer.peek(lambda reader: reader.has_news(audience.platform, now)):
            return []
        turns: Counter[JobKind] = Counter()
        for job, _due, _channel in await self._due_by(now):
            turns[job.kind] += 1
            if turns[job.kind] <= JOBS_A_POLL:
                await self._jobs.run(job, audience.platform, now)
        unsent = await self._writer.peek(lambda reader: reader.unsent(audience.platform))
        if stale := {item.id for item in unsent if item.is_stale(now)}:
            await self._writer.run(lambda tx: tx.outbox.remove(*stale))
        served = [item.id for item in unsent if audience.serves(item.channel)]
        pieces = (served[n : n + WORDED_AT_A_TIME] for n in range(0, len(served), WORDED_AT_A_TIME))
        return [told for piece in pieces for told in await self._in_words(piece, now)]

    async def sent(self, announcement: Announcement) -> None:
        """Records that it was sent, or never can be. A round's clock starts with its deal."""
        await self._writer.run(
            partial(sending.note_sent, self._announcer, announcement.id, self._clock())
        )

    async def next_due(self, by: datetime) -> datetime | None:
        """Returns when a job next falls due, between now and then."""
        now = self._clock()
        return next((job.due for job in await self._due_by(by) if job.due > now), None)

    async def boards(self) -> list[Board]:
        """Returns the boards of the nights that have changed since they were last `shown`."""
        audience = self._audience
        stages = await self._writer.peek(lambda reader: reader.unsettled(audience.platform))
        served = (stage for stage in stages if audience.serves(stage.channel))
        return [board for stage in served if (board := await self._board(stage))]

    async def shown(self, board: Board, message: str | None) -> None:
        """Records that a board was shown, or never can be."""
        place = Place(self._audience.platform, board.channel)
        await self._writer.run(
            lambda tx: tx.announcements.note_shown(board.night, place, message, board.changes)
        )

    async def _due_by(self, moment: datetime) -> list[DueJob]:
        audience = self._audience
        found = await self._writer.peek(lambda reader: reader.due_jobs(audience.platform, moment))
        specs = self._jobs.specs
        return [d for d in found if d.job.kind in specs and specs[d.job.kind].is_for(audience, d)]

    async def _in_words(self, ids: Sequence[int], now: datetime) -> list[Announcement]:
        try:
            return await self._writer.run(
                partial(sending.in_words, ids, self._announcer, self._audience, now)
            )
        except StorageUnavailable:
            raise
        except Exception:
            if len(ids) == 1:
                log.exception("An announcement could not be put in words, and is dropped")
                await self._writer.run(lambda tx: tx.outbox.remove(*ids))
                return []
        # One at a time, so that the faulty one holds up no other.
        return [told for one in ids for told in await self._in_words([one], now)]

    async def _board(self, stage: NightStage) -> Board | None:
        """Words a board and caches it, as an edit may have to wait for several polls."""
        work = partial(self._announcer.board, stage)
        try:
            board = self._boards.get(stage) or await self._writer.run(work)
        except StorageUnavailable:
            raise
        except Exception:
            log.exception("A night's board could not be put in words, and is left as it was")
            board = None
        if board:
            board = replace(board, reply=sending.for_audience(board.reply, self._audience))
            self._boards.put(stage, board)
        else:
            await self._writer.run(lambda tx: tx.announcements.settle(stage.night_id))
        return board


async def keep_polling(
    poll: Callable[[], Awaitable[object]], interval: float, purpose: str = "announce"
) -> NoReturn:
    """Polls for ever, whatever fails. A run of faults is logged once."""
    failing = False
    while True:
        try:
            await poll()
        except StorageUnavailable:
            pass  # The writer has logged it.
        except Exception:
            if not failing:
                log.exception("Could not %s", purpose)
            failing = True
        else:
            failing = False
        await asyncio.sleep(interval)
