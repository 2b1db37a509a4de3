"""The table of due jobs. `bot.scheduler` runs them."""

from datetime import UTC, datetime
from enum import StrEnum, auto
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from bot.store.schema import jobs


class JobKind(StrEnum):
    """Each has a row in `bot.scheduler.kinds`. The values are stored."""

    NIGHT_CLOCK = auto()
    NIGHT_EXPIRY = auto()
    BAN_EXPIRY = auto()
    BOSS_WEEK = auto()
    WEEKLY_NIGHT = auto()
    WEEKLY_REMINDER = auto()
    DAILY = auto()


class Job(NamedTuple):
    """It is stored at most once, so work that was missed cannot pile up."""

    realm: str
    kind: JobKind
    subject: int = 0
    """The id of what it is about, where a realm can have several of the kind."""


class Timing(NamedTuple):
    due: datetime
    failures: int


class Jobs:
    def __init__(self, connection: Connection) -> None:
        self._execute = connection.execute

    def schedule(self, job: Job, due: datetime | None, *, failures: int = 0) -> None:
        """In place of any time that it had. None cancels it."""
        self._execute(delete(jobs).filter_by(**job._asdict()))
        if due:
            row = {**job._asdict(), "due": due.timestamp(), "failures": failures}
            self._execute(insert(jobs).values(row))

    def if_due(self, job: Job, now: datetime) -> Timing | None:
        timing = select(jobs.c.due, jobs.c.failures).filter_by(**job._asdict())
        row = self._execute(timing.where(jobs.c.due <= now.timestamp())).first()
        return Timing(datetime.fromtimestamp(row.due, UTC), row.failures) if row else None
