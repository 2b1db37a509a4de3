"""Runs one due job. A fault in it puts it off, and in the end gives it up."""

import logging
from datetime import datetime, timedelta
from functools import partial

from bot.messages.request import Platform
from bot.scheduler.kinds import KINDS
from bot.store.jobs import Job
from bot.store.outages import StorageUnavailable
from bot.store.transaction import Transaction
from bot.store.writer import Writer

log = logging.getLogger(__name__)

WAITS_AFTER_FAILURE = (timedelta(seconds=10), timedelta(minutes=1), timedelta(minutes=5))
"""After the last of them the work is skipped, and only a recurring job's next time is sought."""


async def run_job(writer: Writer, job: Job, platform: Platform, now: datetime) -> None:
    try:
        await writer.run(partial(_take_turn, job, platform, now), job.realm)
    except StorageUnavailable:
        raise  # It is no fault of the job's, which stays due.
    except Exception:
        log.exception("The job %s failed in realm %s", job.kind, job.realm)
        await writer.run(partial(_put_off, job, now), job.realm)


def _take_turn(job: Job, platform: Platform, now: datetime, tx: Transaction) -> None:
    timing, handling = tx.jobs.if_due(job, now), KINDS[job.kind]
    if timing is None:  # Another process, or a command, was quicker.
        return
    if platform is Platform.CONSOLE and handling.is_kept_from_terminal(tx, job):
        return
    tx.jobs.schedule(job, None)
    if timing.failures < len(WAITS_AFTER_FAILURE):
        handling.run(tx, job, now)
    if handling.again:
        tx.jobs.schedule(job, handling.again(tx, job, now))
    if tx.jobs.if_due(job, now):
        raise RuntimeError("a job's next time must be in the future")


def _put_off(job: Job, now: datetime, tx: Transaction) -> None:
    if timing := tx.jobs.if_due(job, now):
        waits = WAITS_AFTER_FAILURE[timing.failures :]
        tx.jobs.schedule(job, now + waits[0] if waits else None, failures=timing.failures + 1)
