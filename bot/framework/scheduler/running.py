"""Runs due jobs, and brings back those that a wrong clock set too far ahead."""

import logging
from datetime import UTC, datetime, timedelta
from functools import partial

from bot.framework.registry import Registry
from bot.framework.scheduler import removal
from bot.framework.scheduler.spec import JobSpec, SlowWork, any_chat
from bot.messages.request import Platform
from bot.rules.core.clock import SKEW, is_ahead
from bot.runtime.worker import Worker
from bot.store.jobs import Job, JobKind
from bot.store.outages import StorageUnavailable
from bot.store.removals import NEVER_STOPPED
from bot.store.transaction import Transaction
from bot.store.writer import Writer

log = logging.getLogger(__name__)

WAITS_AFTER_FAILURE = (timedelta(seconds=10), timedelta(minutes=1), timedelta(minutes=5))
"""After the last of them the work is skipped, and only a recurring job's next time is sought."""
BETWEEN_PAYMENTS = timedelta(seconds=0.25)
"""Less than the time between two polls, so that each poll pays some."""
_END_OF_TIME = datetime(9000, 1, 1, tzinfo=UTC)
_MARGIN_AT_START = timedelta(days=1)
"""It is wide, as at start-up a wrong clock looks like a round that a host extended by hours."""


class JobRunner:
    """A process has one runner, which all its feeds share."""

    def __init__(self, registry: Registry, writer: Writer, worker: Worker) -> None:
        self.specs = UPKEEP_JOBS | {
            kind: spec for feature in registry.features for kind, spec in feature.jobs.items()
        }
        self._writer = writer
        self._worker = worker
        self._last_check: datetime | None = None

    async def run(self, job: Job, platform: Platform, now: datetime) -> None:
        """Runs a due job. A fault in it puts it off, and in the end gives it up."""
        spec, run, realm = self.specs[job.kind], self._writer.run, job.realm
        try:
            if spec.prepare and (work := await run(partial(_prepare, spec, job, now), realm)):
                await self._worker.run(work)
            await run(partial(_take_turn, spec, job, platform, now), realm)
        except StorageUnavailable:
            raise  # It is no fault of the job's, which stays due.
        except Exception:
            log.exception("The job %s failed in realm %s", job.kind, job.realm)
            await run(partial(_put_off, job, now), realm)

    async def check_clock(self, platform: Platform, now: datetime) -> None:
        """Rewinds jobs at the first check, and whenever the clock has gone back."""
        if platform is Platform.CONSOLE:  # Its clock may be set to any time.
            return
        if self._last_check is None:
            await self._rewind_all(platform, now, _MARGIN_AT_START)
        elif is_ahead(self._last_check, now):
            log.warning("The clock went back by %s", self._last_check - now)
            await self._rewind_all(platform, now, SKEW)
        self._last_check = now

    async def _rewind_all(self, platform: Platform, now: datetime, margin: timedelta) -> None:
        found = await self._writer.peek(lambda reader: reader.due_jobs(platform, _END_OF_TIME))
        for job, due, _channel in found:
            spec = self.specs.get(job.kind)
            if spec and due > (limit := now + spec.furthest + margin):
                try:
                    await self._writer.run(partial(_rewind, spec, job, limit, now), job.realm)
                except StorageUnavailable:
                    raise
                except Exception:
                    log.exception("The job %s was not rewound in realm %s", job.kind, job.realm)


def _rewind(spec: JobSpec, job: Job, limit: datetime, now: datetime, tx: Transaction) -> None:
    timing = tx.jobs.if_due(job, _END_OF_TIME)
    if timing is None or timing.due <= limit:  # Another process, or another job, was quicker.
        return
    if spec.rewind:
        spec.rewind(tx, job, now)
    tx.jobs.schedule(job, spec.again(tx, job, now) if spec.again else now)


def _prepare(spec: JobSpec, job: Job, now: datetime, tx: Transaction) -> SlowWork | None:
    timing = tx.jobs.if_due(job, now)
    will_run = timing and timing.failures < len(WAITS_AFTER_FAILURE)
    return spec.prepare(tx, job, now) if spec.prepare and will_run else None


def _take_turn(spec: JobSpec, job: Job, platform: Platform, now: datetime, tx: Transaction) -> None:
    timing = tx.jobs.if_due(job, now)
    if timing is None:  # Another process, or a command, was quicker.
        return
    if platform is Platform.CONSOLE and spec.is_kept_from_terminal(tx, job):
        return
    if job.kind not in NEVER_STOPPED and tx.removals.is_removed(job.realm):
        tx.removals.stop_jobs(job.realm)  # A command that was given in private has started it.
        return
    tx.jobs.schedule(job, None)
    if timing.failures < len(WAITS_AFTER_FAILURE):
        spec.run(tx, job, now)
    if spec.again:
        tx.jobs.schedule(job, spec.again(tx, job, now))
    if tx.jobs.if_due(job, now):
        raise RuntimeError("a job's next time must be in the future")


def _put_off(job: Job, now: datetime, tx: Transaction) -> None:
    if timing := tx.jobs.if_due(job, now):
        waits = WAITS_AFTER_FAILURE[timing.failures :]
        tx.jobs.schedule(job, now + waits[0] if waits else None, failures=timing.failures + 1)


def _update_bans(tx: Transaction, job: Job, now: datetime) -> None:
    bans = tx.bans(job.realm)
    bans.rewind(now)
    bans.lift_expired(now)


def _settle_payouts(tx: Transaction, job: Job, now: datetime) -> None:
    if tx.payouts.settle_some(job.realm):
        tx.jobs.schedule(job, now + BETWEEN_PAYMENTS)


# The jobs that the bot needs whichever features it has.
UPKEEP_JOBS = {
    JobKind.BAN_EXPIRY: JobSpec(
        _update_bans,
        again=lambda tx, job, _now: tx.bans(job.realm).next_expiry(),
        is_for=any_chat,
        furthest=timedelta(0),
        rewind=_update_bans,
    ),
    JobKind.REALM_DELETION: JobSpec(
        removal.delete_some,
        again=removal.next_turn,
        # The server may have added the bot again while its shard was offline.
        is_for=lambda audience, due: audience.is_member(due.job.realm) is False,
        furthest=removal.KEPT_FOR,
    ),
    JobKind.PAYOUTS: JobSpec(_settle_payouts, furthest=BETWEEN_PAYMENTS),
}
