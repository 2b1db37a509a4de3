"""Stops a realm whose server has removed the bot, restores it on its return, or deletes it."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from bot.framework.feature import Feature
from bot.store.jobs import Job, JobKind
from bot.store.transaction import Transaction

KEPT_FOR = timedelta(days=90)
BETWEEN_PIECES = timedelta(seconds=0.25)


def stop(realm: str, now: datetime, tx: Transaction) -> None:
    if not tx.removals.is_removed(realm):
        tx.removals.stop_jobs(realm)
        tx.jobs.schedule(Job(realm, JobKind.REALM_DELETION), now + KEPT_FOR)


def restore(features: Sequence[Feature], realm: str, now: datetime, tx: Transaction) -> None:
    """Restarts a stopped realm. Jobs that fell due meanwhile run once, as after an outage."""
    if not tx.removals.is_removed(realm):
        return
    tx.jobs.schedule(Job(realm, JobKind.REALM_DELETION), None)
    tx.removals.resume_jobs(realm)
    for feature in features:
        feature.realms.after_return(tx, realm, now)


def delete_some(tx: Transaction, job: Job, now: datetime) -> None:
    tx.removals.delete_some(job.realm)
    if not tx.removals.is_empty(job.realm):
        tx.jobs.schedule(job, now + BETWEEN_PIECES)


def next_turn(tx: Transaction, job: Job, now: datetime) -> datetime | None:
    """Returns when to delete more. After a fault or a wrong clock the whole wait starts again."""
    if tx.removals.is_empty(job.realm):
        return None
    is_under_way = tx.jobs.if_due(job, now + BETWEEN_PIECES)
    return now + (BETWEEN_PIECES if is_under_way else KEPT_FOR)
