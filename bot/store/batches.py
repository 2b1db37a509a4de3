"""Runs jobs that waited together in one transaction, and each by itself if that fails."""

import asyncio
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import chain
from time import monotonic
from typing import Any

from sqlalchemy import URL, Connection
from sqlalchemy.exc import DBAPIError

from bot.store.admin.engines import cause_of, writing_engine
from bot.store.internals.hero_cache import HeroCache
from bot.store.internals.savepoints import WriteTracker
from bot.store.lookout import Lookout
from bot.store.outages import (
    CommitInDoubt,
    StorageUnavailable,
    is_disconnection,
    is_outage,
    is_worth_reconnecting,
)
from bot.store.transaction import Transaction

LONGEST_QUEUE_IN_AN_OUTAGE = 2.5
"""Seconds. With the longest wait for the database on top, every job is answered within ten."""


class _Stage(Enum):
    BEGINNING = auto()
    WORKING = auto()
    COMMITTING = auto()


@dataclass(slots=True)
class QueuedJob:
    work: Callable[[Any], Any]
    future: asyncio.Future[Any]
    realm: str | None = None
    request_id: str | None = None
    speaker: str | None = None
    """The key of the identity whose player and hero it will want."""
    is_peek: bool = False
    """Its work takes the `Lookout`, and not a `Transaction`."""
    queued_at: float = field(default_factory=monotonic)
    result: object = None
    error: Exception | None = None


class BatchRunner:
    """It belongs to one thread. Others may only read its public attributes."""

    def __init__(self, url: URL) -> None:
        self._engine = writing_engine(url)
        self._connection: Connection | None = None
        self._lookout = Lookout(url)
        self._cache = HeroCache()
        self._tracker = WriteTracker(self._engine)
        self._outage: StorageUnavailable | None = None
        """What the last attempt ended in."""
        self.is_failing = False
        """Storage has failed, and nothing has been written since."""
        self.waiting_since: float | None = None
        """While it does nothing but wait for the database."""

    def run(self, batch: list[QueuedJob]) -> Iterator[list[QueuedJob]]:
        """The jobs in groups, each as soon as it has its results or its errors."""
        groups = deque([[job for job in batch if not job.is_peek]])
        groups.extend([job] for job in batch if job.is_peek)
        while groups:
            if late := self._refuse_late(chain.from_iterable(groups)):
                yield late
            if not (group := [job for job in groups.popleft() if job.error is None]):
                continue
            self._outage = None
            is_settled = True
            if group[0].is_peek:
                self._peek(*group)
            else:
                is_settled = self._write(group)
            self.waiting_since = None
            if is_settled:
                yield group
            else:
                groups.extendleft([job] for job in reversed(group))

    def close(self) -> None:
        self._lookout.hang_up()
        self._hang_up()
        self._engine.dispose()

    def _refuse_late(self, jobs: Iterable[QueuedJob]) -> list[QueuedJob]:
        """Those that queued through one failed attempt are not made to wait through another."""
        if self._outage is None:
            return []
        cutoff = monotonic() - LONGEST_QUEUE_IN_AN_OUTAGE
        late = [job for job in jobs if job.queued_at < cutoff and job.error is None]
        for job in late:
            job.error = StorageUnavailable(*self._outage.args)
        return late

    def _peek(self, job: QueuedJob) -> None:
        self.waiting_since = monotonic()
        try:
            job.result = job.work(self._lookout)
        except Exception as error:  # noqa: BLE001 - it goes to whoever awaits the job
            job.error = self._for_caller(error, _Stage.BEGINNING)

    def _write(self, batch: list[QueuedJob]) -> bool:
        """False if one job may be at fault, so that each should be tried by itself."""
        stage, error = self._attempt(batch)
        if error is None:
            return True
        self._hang_up()
        for_caller = self._for_caller(error, stage)
        if stage is not _Stage.BEGINNING and len(batch) > 1 and not is_disconnection(error):
            return False
        for job in batch:
            job.error = for_caller
        return True

    def _attempt(self, batch: list[QueuedJob]) -> tuple[_Stage, Exception | None]:
        stage, self.waiting_since = _Stage.BEGINNING, monotonic()
        try:
            connection, tx = self._begin(list({job.realm for job in batch if job.realm}))
            tx.look_up_requests([job.request_id for job in batch if job.request_id])
            stage, self.waiting_since = _Stage.WORKING, None
            for realm, speakers in _speakers_by_realm(batch).items():
                tx.players.read_ahead(realm, speakers)
            for job in batch:
                if not job.future.done():
                    job.result = job.work(tx)
            revisions = tx.finish()
            stage, self.waiting_since = _Stage.COMMITTING, monotonic()
            connection.commit()
        except Exception as error:  # noqa: BLE001 - it goes to whoever awaits the job
            return stage, error
        for realm, revision in revisions.items():
            self._cache.revisions.put(realm, revision)
        self.is_failing &= not tx.has_changes
        return stage, None

    def _begin(self, realms: list[str]) -> tuple[Connection, Transaction]:
        if connection := self._connection:
            try:
                return connection, Transaction(connection, self._cache, self._tracker, realms)
            except DBAPIError as error:
                if not is_worth_reconnecting(error):
                    raise
                self._hang_up()
        connection = self._connection = self._engine.connect()
        return connection, Transaction(connection, self._cache, self._tracker, realms)

    def _hang_up(self) -> None:
        """It rolls back whatever is open."""
        connection, self._connection = self._connection, None
        if connection:
            with suppress(DBAPIError):
                connection.close()

    def _for_caller(self, error: Exception, stage: _Stage) -> Exception:
        # Before any job has run, whatever the database objects to is its own trouble.
        if not (is_outage(error) or (stage is _Stage.BEGINNING and isinstance(error, DBAPIError))):
            return error
        is_in_doubt = stage is _Stage.COMMITTING and is_disconnection(error)
        self._outage = (CommitInDoubt if is_in_doubt else StorageUnavailable)(cause_of(error))
        self.is_failing = True
        return self._outage


def _speakers_by_realm(batch: list[QueuedJob]) -> dict[str, set[str]]:
    speakers: dict[str, set[str]] = defaultdict(set)
    for job in batch:
        if job.realm and job.speaker:
            speakers[job.realm].add(job.speaker)
    return speakers
