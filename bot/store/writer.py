"""The one thread that touches the database. Jobs that wait together share a commit."""

import asyncio
import logging
import queue
import threading
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import TypeVar

from sqlalchemy import URL

from bot.messages.request import HOME_REALM
from bot.store.batches import BatchRunner, QueuedJob
from bot.store.lookout import Lookout
from bot.store.outages import StorageUnavailable
from bot.store.transaction import Transaction

log = logging.getLogger(__name__)

T = TypeVar("T")

MAX_WAITING = 1000
MAX_BATCH = 100
SECONDS_TO_A_STALL = 1.0
_SECONDS_BETWEEN_WARNINGS = 60


class Writer:
    def __init__(self, url: URL) -> None:
        self._runner = BatchRunner(url)
        self._jobs: queue.SimpleQueue[QueuedJob | None] = queue.SimpleQueue()
        self._closing = False
        self._quiet_until = monotonic()
        self._thread = threading.Thread(target=self._serve, name="writer", daemon=True)
        self._thread.start()

    @property
    def backlog(self) -> int:
        return self._jobs.qsize()

    async def run(
        self,
        work: Callable[[Transaction], T],
        realm: str | None = None,
        request_id: str | None = None,
        *,
        speaker: str | None = None,
        is_patient: bool = True,
    ) -> T:
        """What `work` returns, once it is committed. It may be rolled back and run again.

        The realm is locked first; work that names none must find its own by way of a night or the
        outbox. It can ask whether `request_id` was applied: a batch's ids are looked up together,
        as are its speakers. Work that is not patient is given up once the database keeps the
        writer waiting.
        """
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._enqueue(QueuedJob(work, future, realm, request_id, speaker))
        if not is_patient:
            self._give_up_if_stalled(future)
        return await future

    def _give_up_if_stalled(self, future: asyncio.Future[T]) -> None:
        if future.done():
            return
        since = self._runner.waiting_since
        if since is not None and monotonic() - since > SECONDS_TO_A_STALL:
            future.set_exception(StorageUnavailable("the database is slow to answer"))
        else:
            future.get_loop().call_later(SECONDS_TO_A_STALL / 4, self._give_up_if_stalled, future)

    async def peek(self, look: Callable[[Lookout], T]) -> T:
        """Read what is committed, without taking a lock."""
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._enqueue(QueuedJob(look, future, is_peek=True))
        return await future

    def _enqueue(self, job: QueuedJob) -> None:
        if self._closing or self.backlog >= MAX_WAITING:
            raise StorageUnavailable("the writer is taking no more jobs")
        self._jobs.put(job)

    async def ping(self) -> None:
        """After a failure it writes too, as a full disk can still be read."""
        await self.run(
            lambda tx: tx.force_write(HOME_REALM) if self._runner.is_failing else None, HOME_REALM
        )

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
            for done in self._runner.run([job for job in waiting if job and not job.future.done()]):
                self._report(done)
                _hand_back(done)
        self._runner.close()

    def _report(self, batch: list[QueuedJob]) -> None:
        """Now and then, and not for each of the jobs that meet the same trouble."""
        trouble = next((j.error for j in batch if isinstance(j.error, StorageUnavailable)), None)
        if trouble and monotonic() >= self._quiet_until:
            log.warning("Storage is unavailable: %s", trouble)
            self._quiet_until = monotonic() + _SECONDS_BETWEEN_WARNINGS


def _hand_back(batch: list[QueuedJob]) -> None:
    """Each event loop is woken once, however many of the jobs are its own."""
    for loop in {job.future.get_loop() for job in batch}:
        with suppress(RuntimeError):  # The loop has closed, so nobody is waiting.
            loop.call_soon_threadsafe(_settle, [j for j in batch if j.future.get_loop() is loop])


def _settle(jobs: list[QueuedJob]) -> None:
    for job in jobs:
        if job.future.done():
            continue
        if job.error:
            job.future.set_exception(job.error)
        else:
            job.future.set_result(job.result)
