"""The one thread that touches the database. Jobs that wait together share a commit."""

import asyncio
import queue
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Engine
from sqlalchemy.exc import OperationalError

from bot.store.ledger import Ledger

T = TypeVar("T")

MAX_WAITING = 1000
MAX_BATCH = 100


class StorageUnavailable(Exception):
    """The job changed nothing: the database is locked or full, or too many jobs are waiting."""


class _Job(NamedTuple):
    work: Callable[[Ledger], Any]
    result: Future[Any]


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._closing = False
        self._thread = threading.Thread(target=self._serve, name="writer", daemon=True)
        self._thread.start()

    async def run(self, work: Callable[[Ledger], T]) -> T:
        """What `work` returns, once it is committed. It may be rolled back and run again."""
        if self._closing or self._jobs.qsize() >= MAX_WAITING:
            raise StorageUnavailable("the writer is taking no more jobs")
        result: Future[T] = Future()
        self._jobs.put(_Job(work, result))
        return await asyncio.wrap_future(result)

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
            if batch := [j for j in waiting if j and j.result.set_running_or_notify_cancel()]:
                self._commit(batch)
        self._engine.dispose()

    def _commit(self, batch: list[_Job]) -> None:
        began = False
        try:
            with self._engine.begin() as connection:
                began = True
                ledger = Ledger(connection)
                results = [job.work(ledger) for job in batch]
        except Exception as error:  # noqa: BLE001 - it goes to whoever awaits the job
            # Without the lock no job is at fault, and each retry would wait for it afresh.
            if began and len(batch) > 1:
                for job in batch:
                    self._commit([job])
            else:
                for job in batch:
                    job.result.set_exception(_for_caller(error))
        else:
            for job, result in zip(batch, results, strict=True):
                job.result.set_result(result)


def _for_caller(error: Exception) -> Exception:
    return StorageUnavailable(str(error.orig)) if isinstance(error, OperationalError) else error
