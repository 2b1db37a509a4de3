"""The one thread that touches the database. Work that waits together shares a commit."""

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
from bot.store.batches import BatchRunner, QueuedWork
from bot.store.outages import StorageUnavailable
from bot.store.poll_reader import PollReader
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
        self._queue: queue.SimpleQueue[QueuedWork | None] = queue.SimpleQueue()
        self._closing = False
        self._quiet_until = monotonic()
        self._thread = threading.Thread(target=self._serve, name="writer", daemon=True)
        self._thread.start()

    @property
    def backlog(self) -> int:
        return self._queue.qsize()

    async def run(
        self,
        work: Callable[[Transaction], T],
        realm: str | None = None,
        request_id: str | None = None,
        *,
        speaker: str | None = None,
        fail_fast: bool = False,
    ) -> T:
        """Returns what `work` does, once that is committed. It may be rolled back and run again.

        The realm is locked first; work that names none must lock whatever it touches. A batch's
        request ids are looked up together, as are its speakers. With `fail_fast`, the work is
        given up once the database keeps the writer waiting.
        """
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._enqueue(QueuedWork(work, future, realm, request_id, speaker))
        if fail_fast:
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

    async def peek(self, look: Callable[[PollReader], T]) -> T:
        """Reads what is committed, without taking a lock."""
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._enqueue(QueuedWork(look, future, is_peek=True))
        return await future

    def _enqueue(self, submission: QueuedWork) -> None:
        if self._closing or self.backlog >= MAX_WAITING:
            raise StorageUnavailable("the writer is taking no more work")
        self._queue.put(submission)

    async def ping(self) -> None:
        """Checks storage. After a failure it writes too, as a full disk can still be read."""
        await self.run(
            lambda tx: tx.note_change(HOME_REALM) if self._runner.is_failing else None, HOME_REALM
        )

    async def close(self) -> None:
        """Finishes the submissions that are waiting, then lets go of the database."""
        self._closing = True
        self._queue.put(None)
        await asyncio.to_thread(self._thread.join)

    def _serve(self) -> None:
        stopping = False
        while not stopping:
            waiting = [self._queue.get()]
            while len(waiting) < MAX_BATCH and not self._queue.empty():
                waiting.append(self._queue.get())
            stopping = waiting[-1] is None
            wanted = [each for each in waiting if each and not each.future.done()]
            for done in self._runner.run(wanted):
                self._report(done)
                _hand_back(done)
        self._runner.close()

    def _report(self, batch: list[QueuedWork]) -> None:
        """Logs an outage now and then, and not for everything that meets it."""
        errors = (each.error for each in batch)
        trouble = next((error for error in errors if isinstance(error, StorageUnavailable)), None)
        if trouble and monotonic() >= self._quiet_until:
            log.warning("Storage is unavailable: %s", trouble)
            self._quiet_until = monotonic() + _SECONDS_BETWEEN_WARNINGS


def _hand_back(batch: list[QueuedWork]) -> None:
    """Settles the futures, waking each event loop only once."""
    for loop in {submission.future.get_loop() for submission in batch}:
        with suppress(RuntimeError):  # The loop has closed, so nobody is waiting.
            own = [each for each in batch if each.future.get_loop() is loop]
            loop.call_soon_threadsafe(_settle, own)


def _settle(submissions: list[QueuedWork]) -> None:
    for submission in submissions:
        if submission.future.done():
            continue
        if submission.error:
            submission.future.set_exception(submission.error)
        else:
            submission.future.set_result(submission.result)
