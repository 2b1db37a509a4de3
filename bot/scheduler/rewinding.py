"""Brings back the jobs that a wrong clock set too far ahead."""

import logging
from datetime import UTC, datetime, timedelta
from functools import partial

from bot.messages.request import Platform
from bot.rules.core.clock import SKEW, is_ahead
from bot.scheduler.kinds import KINDS
from bot.store.jobs import Job
from bot.store.outages import StorageUnavailable
from bot.store.transaction import Transaction
from bot.store.writer import Writer

log = logging.getLogger(__name__)

_END_OF_TIME = datetime(9000, 1, 1, tzinfo=UTC)
_MARGIN_AT_START = timedelta(days=1)
"""Then nothing shows that the clock went back, and a host may have extended a round by hours."""


class ClockWatch:
    """A process has one. It reads every job at its first check, and when the clock goes back."""

    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._last_check: datetime | None = None

    async def check(self, platform: Platform, now: datetime) -> None:
        if platform is Platform.CONSOLE:  # Its clock may be set to any time.
            return
        if self._last_check is None:
            await self._rewind_all(platform, now, _MARGIN_AT_START)
        elif is_ahead(self._last_check, now):
            log.warning("The clock went back by %s", self._last_check - now)
            await self._rewind_all(platform, now, SKEW)
        self._last_check = now

    async def _rewind_all(self, platform: Platform, now: datetime, margin: timedelta) -> None:
        found = await self._writer.peek(lambda lookout: lookout.due_jobs(platform, _END_OF_TIME))
        for job, due, _channel in found:
            if due > (limit := now + KINDS[job.kind].furthest + margin):
                try:
                    await self._writer.run(partial(_rewind, job, limit, now), job.realm)
                except StorageUnavailable:
                    raise
                except Exception:
                    log.exception("The job %s was not rewound in realm %s", job.kind, job.realm)


def _rewind(job: Job, limit: datetime, now: datetime, tx: Transaction) -> None:
    timing, handling = tx.jobs.if_due(job, _END_OF_TIME), KINDS[job.kind]
    if timing is None or timing.due <= limit:  # Another process, or another job, was quicker.
        return
    if handling.rewind:
        handling.rewind(tx, job, now)
    tx.jobs.schedule(job, handling.again(tx, job, now) if handling.again else now)
