"""The feed that each adapter polls while connected: it runs due jobs, and gives what is unsent."""

import logging
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial

from bot.messages.announcement import Announcement, Audience, Board
from bot.messages.request import HOME_REALM, Place
from bot.night import announcing
from bot.runtime.bounded_cache import BoundedCache
from bot.scheduler import sending
from bot.scheduler.kinds import KINDS
from bot.scheduler.rewinding import ClockWatch
from bot.scheduler.running import run_job
from bot.store.lookout import DueJob
from bot.store.night.announcements import Stage
from bot.store.outages import StorageUnavailable
from bot.store.writer import Writer

__all__ = ["POLL_SECONDS", "Audience", "Feed", "StorageUnavailable"]

log = logging.getLogger(__name__)

POLL_SECONDS = 0.5
"""How often an adapter should ask for news: another process may have made some."""
_BOARDS_REMEMBERED = 200


class Feed:
    """Any method may raise StorageUnavailable, and is then safe to call again."""

    def __init__(
        self, writer: Writer, clock: Callable[[], datetime], watch: ClockWatch, audience: Audience
    ) -> None:
        self._watch = watch
        self._writer = writer
        self._clock = clock
        self._audience = audience
        self._boards: BoundedCache[Stage, Board] = BoundedCache(_BOARDS_REMEMBERED)

    async def arrive(self) -> None:
        """Call it on connecting, before `news`. Each open round is dealt again, with fresh time."""
        await self._writer.run(partial(announcing.deal_again, self._audience, self._clock()))

    async def offer_venue(self, channel: str) -> None:
        """Announce the home realm there, unless a host chose another that is still served."""
        place = Place(self._audience.platform, channel)
        await self._writer.run(partial(sending.offer_venue, self._audience, place), HOME_REALM)

    async def news(self) -> list[Announcement]:
        """Run each job that is due, and return all that is unsent, oldest first."""
        audience, now = self._audience, self._clock()
        await self._watch.check(audience.platform, now)
        if not await self._writer.peek(lambda lookout: lookout.has_news(audience.platform, now)):
            return []
        for due in await self._due_by(now):
            await run_job(self._writer, due.job, audience.platform, now)
        unsent = await self._writer.peek(lambda lookout: lookout.unsent(audience.platform))
        if stale := {item.id for item in unsent if item.is_stale(now)}:
            await self._writer.run(lambda tx: tx.outbox.remove(*stale))
        served = [item.id for item in unsent if audience.serves(item.channel)]
        return await self._in_words(served, now) if served else []

    async def sent(self, announcement: Announcement) -> None:
        """Also for one that can never be sent. A round's clock starts when its deal is sent."""
        await self._writer.run(partial(sending.note_sent, announcement.id, self._clock()))

    async def next_due(self, by: datetime) -> datetime | None:
        """When a job next falls due, between now and then."""
        now = self._clock()
        return next((job.due for job in await self._due_by(by) if job.due > now), None)

    async def boards(self) -> list[Board]:
        """Those whose nights have changed since they were last `shown`."""
        audience = self._audience
        stages = await self._writer.peek(lambda lookout: lookout.unsettled(audience.platform))
        served = (stage for stage in stages if audience.serves(stage.channel))
        return [board for stage in served if (board := await self._board(stage))]

    async def shown(self, board: Board, message: str | None) -> None:
        """Also for one that cannot be shown."""
        place = Place(self._audience.platform, board.channel)
        await self._writer.run(
            lambda tx: tx.announcements.note_shown(board.night, place, message, board.changes)
        )

    async def _due_by(self, moment: datetime) -> list[DueJob]:
        audience = self._audience
        found = await self._writer.peek(lambda lookout: lookout.due_jobs(audience.platform, moment))
        return [due for due in found if KINDS[due.job.kind].is_for(audience, due)]

    async def _in_words(self, ids: Sequence[int], now: datetime) -> list[Announcement]:
        try:
            return await self._writer.run(partial(sending.in_words, ids, self._audience, now))
        except StorageUnavailable:
            raise
        except Exception:
            if len(ids) == 1:
                log.exception("An announcement could not be put in words, and is dropped")
                await self._writer.run(lambda tx: tx.outbox.remove(*ids))
                return []
        # One at a time, so that the faulty one holds up no other.
        return [told for one in ids for told in await self._in_words([one], now)]

    async def _board(self, stage: Stage) -> Board | None:
        """It is remembered, as an edit may have to wait for several polls."""
        work = partial(announcing.board, stage, self._audience, self._clock())
        try:
            board = self._boards.get(stage) or await self._writer.run(work)
        except StorageUnavailable:
            raise
        except Exception:
            log.exception("A night's board could not be put in words, and is left as it was")
            await self._writer.run(lambda tx: tx.announcements.settle(stage.night_id))
            return None
        self._boards.put(stage, board)
        return board
