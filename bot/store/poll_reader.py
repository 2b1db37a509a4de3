"""What a poll reads: whether anything is due or unsent. Each question is one indexed statement.

It takes no lock and begins no transaction, so an answer may be out of date at once. Whoever acts on
one must check it in a transaction.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Row, bindparam, exists, false, select

from bot.messages.request import Platform
from bot.store.announcements import NightStage
from bot.store.jobs import Job, JobKind
from bot.store.outages import KeptConnection
from bot.store.schema import jobs, outbox, stages
from bot.store.unit_of_work import Query

_IS_ITS_STAGE = (stages.c.night_id == jobs.c.subject) & (stages.c.platform == bindparam("platform"))
_DUE = (
    select(jobs, stages.c.channel)
    .outerjoin(stages, _IS_ITS_STAGE)
    .where(jobs.c.due <= bindparam("by"))
    .order_by(jobs.c.due)
)
_UNSENT = select(outbox.c.id, outbox.c.channel, outbox.c.expires).where(
    outbox.c.platform == bindparam("platform")
)
_HAS_NEWS = select(
    exists().where(jobs.c.due <= bindparam("by"))
    | exists().where(outbox.c.platform == bindparam("platform"))
)
_UNSETTLED = select(*(stages.c[field] for field in NightStage._fields)).where(
    stages.c.platform == bindparam("platform"), stages.c.settled == false()
)


class DueJob(NamedTuple):
    job: Job
    due: datetime
    channel: str | None
    """For a job about a night: where that is held on the platform, if it is."""


class Unsent(NamedTuple):
    id: int
    channel: str
    expires: datetime | None

    def is_stale(self, now: datetime) -> bool:
        return self.expires is not None and self.expires <= now


class PollReader:
    """The reader has a connection of its own, as the writer's takes the lock whenever it reads."""

    def __init__(self, connection: KeptConnection) -> None:
        self._connection = connection

    def has_news(self, platform: Platform, by: datetime) -> bool:
        """Tells whether `due_jobs` or `unsent` has anything. Most polls end here."""
        return bool(self._read(_HAS_NEWS, platform=platform.value, by=by)[0][0])

    def due_jobs(self, platform: Platform, by: datetime) -> list[DueJob]:
        """Returns the jobs that are due by then, earliest first."""
        return [
            DueJob(Job(row.realm, JobKind(row.kind), row.subject), row.due, row.channel)
            for row in self._read(_DUE, platform=platform.value, by=by)
        ]

    def unsent(self, platform: Platform) -> list[Unsent]:
        return sorted(Unsent(*row) for row in self._read(_UNSENT, platform=platform.value))

    def unsettled(self, platform: Platform) -> list[NightStage]:
        return sorted(NightStage(*row) for row in self._read(_UNSETTLED, platform=platform.value))

    def _read(self, statement: Query, **values: object) -> Sequence[Row[*tuple[Any, ...]]]:
        return self._connection.use(lambda connection: connection.execute(statement, values).all())
