"""The table of due jobs. `bot.framework.scheduler` runs them."""

from datetime import datetime
from enum import StrEnum, auto
from typing import NamedTuple

from sqlalchemy import delete, select

from bot.store.schema import jobs
from bot.store.unit_of_work import UnitOfWork


class JobKind(StrEnum):
    """The values are stored. The feature that owns a kind gives it a `JobSpec`."""

    NIGHT_CLOCK = auto()
    NIGHT_EXPIRY = auto()
    BAN_EXPIRY = auto()
    BOSS_WEEK = auto()
    WEEKLY_NIGHT = auto()
    WEEKLY_REMINDER = auto()
    DAILY = auto()
    FORGOTTEN_EXPIRY = auto()
    REALM_DELETION = auto()
    PAYOUTS = auto()


class Job(NamedTuple):
    """A job is stored at most once, so work that was missed cannot pile up."""

    realm: str
    kind: JobKind
    subject: int = 0
    """The id of what it is about, where a realm can have several of the kind."""


class Timing(NamedTuple):
    due: datetime
    failures: int


class Jobs:
    def __init__(self, tx: UnitOfWork) -> None:
        self._tx = tx

    def schedule(self, job: Job, due: datetime | None, *, failures: int = 0) -> None:
        """Sets the job's time, in place of any that it had. None cancels it."""
        if due:
            self._tx.upsert(jobs, {**job._asdict(), "due": due, "failures": failures})
        else:
            self._tx.write(delete(jobs).filter_by(**job._asdict()))

    def if_due(self, job: Job, now: datetime) -> Timing | None:
        timing = select(jobs.c.due, jobs.c.failures).filter_by(**job._asdict())
        row = self._tx.read(timing.where(jobs.c.due <= now)).first()
        return Timing(*row) if row else None
