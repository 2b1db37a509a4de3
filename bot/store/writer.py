"""The one thread that touches the database. Jobs that wait together share a commit."""

import asyncio
import logging
import queue
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from time import monotonic
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, OperationalError

from bot.errors import ForgebotError
from bot.store.admin.engines import cause_of
from bot.store.hero_cache import HeroCache
from bot.store.lookout import Lookout
from bot.store.savepoints import WriteTracker
from bot.store.transaction import Transaction

log = logging.getLogger(__name__)

T = TypeVar("T")

MAX_WAITING = 1000
MAX_BATCH = 100
_SECONDS_BETWEEN_WARNINGS = 60


class StorageUnavailable(ForgebotError):
    """The database is locked, full or away, or too many jobs are waiting. Nothing was changed."""


class CommitInDoubt(StorageUnavailable):
    """The one exception to that: the server went away between the commit and its answer."""


class _Stage(Enum):
    BEGINNING = auto()
    WORKING = auto()
    COMMITTING = auto()


@dataclass(slots=True)
class _Job:
    work: Callable[[Any], Any]
    request_id: str | None
    future: asyncio.Future[Any]
    is_peek: bool = False
    """Its work takes the `Lookout`, and not a `Transaction`."""
    result: object = None
    error: Exception | None = None


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._connection: Connection | None = None
        self._lookout = Lookout(engine)
        self._cache = HeroCache()
        self._tracker = WriteTracker(engine)
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._closing = False
        self._is_failing = False
        self._quiet_until = monotonic()
        self._thread = threading.Thread(target=self._serve, name="writer", daemon=True)
        self._thread.start()

    @property
    def backlog(self) -> int:
        return self._jobs.qsize()

    async def run(self, work: Callable[[Transaction], T], request_id: str | None = None) -> T:
        """What `work` returns, once it is committed. It may be rolled back and run again.

        The work can ask whether `request_id` was applied. A batch's ids are looked up together.
        """
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._enqueue(_Job(work, request_id, future))
        return await future

    async def peek(self, look: Callable[[Lookout], T]) -> T:
        """Read what is committed, without taking the lock."""
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._enqueue(_Job(look, None, future, is_peek=True))
        return await future

    def _enqueue(self, job: _Job) -> None:
        if self._closing or self.backlog >= MAX_WAITING:
            raise StorageUnavailable("the writer is taking no more jobs")
        self._jobs.put(job)

    async def ping(self) -> None:
        """After a failure it writes too, as a full disk can still be read."""
        await self.run(lambda tx: tx.force_write() if self._is_failing else None)

    async def close(self) -> None:
        """Finish the jobs that are waiting, then let go of the database."""
        self._closing = True
        self._jobs.put(None)
        await asyncio.to_thread(self._thread.join)

    def _serve(self) -> None:
        stopping = False
        while not stopping:
            waiting = [self._jobs.get()]
            while len(waiting) < MAX_BATCH and not self._jobs.empty():
                waiting.append(self._jobs.get())
            stopping = waiting[-1] is None
            if batch := [job for job in waiting if job and not job.future.cancelled()]:
                if writes := [job for job in batch if not job.is_peek]:
                    self._carry_out(writes)
                for job in batch:
                    if job.is_peek:
                        self._peek(job)
                self._report(batch)
                _hand_back(batch)
        self._lookout.hang_up()
        self._hang_up()
        self._engine.dispose()

    def _peek(self, job: _Job) -> None:
        try:
            job.result = job.work(self._lookout)
        except Exception as error:  # noqa: BLE001 - it goes to whoever awaits the job
            job.error = _for_caller(error, _Stage.BEGINNING)

    def _carry_out(self, batch: list[_Job]) -> None:
        stage, error = self._attempt(batch)
        if error is None:
            return
        self._hang_up()
        if stage is _Stage.WORKING and len(batch) > 1 and not _is_disconnection(error):
            for job in batch:
                self._carry_out([job])
        else:
            for job in batch:
                job.error = _for_caller(error, stage)

    def _attempt(self, batch: list[_Job]) -> tuple[_Stage, Exception | None]:
        stage = _Stage.BEGINNING
        try:
            connection, tx = self._begin()
            tx.look_up_requests([job.request_id for job in batch if job.request_id])
            stage = _Stage.WORKING
            for job in batch:
                job.result = job.work(tx)
            revision = tx.finish()
            stage = _Stage.COMMITTING
            connection.commit()
        except Exception as error:  # noqa: BLE001 - it goes to whoever awaits the job
            return stage, error
        self._cache.revision = revision
        self._is_failing &= not tx.has_changes
        return stage, None

    def _report(self, batch: list[_Job]) -> None:
        """Now and then, and not for each of the jobs that meet the same trouble."""
        trouble = next((j.error for j in batch if isinstance(j.error, StorageUnavailable)), None)
        self._is_failing |= trouble is not None
        if trouble and monotonic() >= self._quiet_until:
            log.warning("Storage is unavailable: %s", trouble)
            self._quiet_until = monotonic() + _SECONDS_BETWEEN_WARNINGS

    def _begin(self) -> tuple[Connection, Transaction]:
        if self._connection:
            try:
                return self._connection, Transaction(self._connection, self._cache, self._tracker)
            except DBAPIError as error:
                # A server that restarted while the bot was idle need cost nobody a command.
                if not _is_disconnection(error):
                    raise
                self._hang_up()
        self._connection = self._engine.connect()
        return self._connection, Transaction(self._connection, self._cache, self._tracker)

    def _hang_up(self) -> None:
        """It rolls back whatever is open."""
        connection, self._connection = self._connection, None
        if connection:
            with suppress(DBAPIError):
                connection.close()


def _is_disconnection(error: Exception) -> bool:
    return isinstance(error, DBAPIError) and error.connection_invalidated


def _for_caller(error: Exception, stage: _Stage) -> Exception:
    if stage is _Stage.COMMITTING and _is_disconnection(error):
        return CommitInDoubt(cause_of(error))
    # Before any job has run, whatever the database objects to is its own trouble.
    trouble = DBAPIError if stage is _Stage.BEGINNING else OperationalError
    if isinstance(error, trouble) or _is_disconnection(error):
        return StorageUnavailable(cause_of(error))
    return error


def _hand_back(batch: list[_Job]) -> None:
    """Each event loop is woken once, however many of the jobs are its own."""
    for loop in {job.future.get_loop() for job in batch}:
        with suppress(RuntimeError):  # The loop has closed, so nobody is waiting.
            loop.call_soon_threadsafe(_settle, [j for j in batch if j.future.get_loop() is loop])


def _settle(jobs: list[_Job]) -> None:
    for job in jobs:
        if job.future.cancelled():
            continue
        if job.error:
            job.future.set_exception(job.error)
        else:
            job.future.set_result(job.result)
