"""A night's two jobs: the one that runs its clock, and the one that gives up on it."""

from datetime import datetime

from bot.night.progress import advance, closing_of
from bot.rules.night.schedule import Phase, next_tick, rewind, stop, tick, tick_in_lobby
from bot.store.jobs import Job
from bot.store.transaction import Transaction


def run_clock(tx: Transaction, job: Job, now: datetime) -> None:
    night = tx.nights.with_id(job.subject)
    if night.schedule.phase is Phase.LOBBY:
        move = tick_in_lobby(night.schedule, now, is_empty=not tx.entries(night).last_seat())
    else:
        move = tick(night.schedule, now, closing_of(tx, night))
    advance(tx, night, move, now)


def rewind_clock(tx: Transaction, job: Job, now: datetime) -> None:
    night = tx.nights.with_id(job.subject)
    advance(tx, night, rewind(night.schedule, now), now)


def clock_is_next_due(tx: Transaction, job: Job, _now: datetime) -> datetime | None:
    night = tx.nights.with_id(job.subject)
    return next_tick(night.schedule, closing_of(tx, night))


def expire(tx: Transaction, job: Job, now: datetime) -> None:
    """End a night that has stood still. Of one that has ended, drop what is still untold."""
    night = tx.nights.running(job.realm)
    if night and night.id == job.subject:
        advance(tx, night, stop(night.schedule), now)
    else:
        tx.outbox.remove_cues(job.subject)
        tx.announcements.settle(job.subject)
