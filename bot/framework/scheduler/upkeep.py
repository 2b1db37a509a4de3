"""The jobs that the bot needs whichever features it has."""

from datetime import datetime, timedelta

from bot.framework.scheduler import removal
from bot.framework.scheduler.spec import JobSpec, any_chat
from bot.store.jobs import Job, JobKind
from bot.store.transaction import Transaction

BETWEEN_PAYMENTS = timedelta(seconds=0.25)
"""Less than the time between two polls, so that each poll pays some."""


def _update_bans(tx: Transaction, job: Job, now: datetime) -> None:
    bans = tx.bans(job.realm)
    bans.rewind(now)
    bans.lift_expired(now)


def _settle_payouts(tx: Transaction, job: Job, now: datetime) -> None:
    if tx.payouts.settle_some(job.realm):
        tx.jobs.schedule(job, now + BETWEEN_PAYMENTS)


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
