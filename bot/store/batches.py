"""Runs submissions that waited together in one transaction, or each alone if that fails."""

import asyncio
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import chain
from time import monotonic
from typing import Any

from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError

from bot.store.admin.engines import cause_of, lockless_engine, writing_engine
from bot.store.internals.hero_cache import HeroCache
from bot.store.outages import (
    CommitInDoubt,
    KeptConnection,
    StorageUnavailable,
    is_disconnection,
    is_outage,
)
from bot.store.poll_reader import PollReader
from bot.store.transaction import Transaction

LONGEST_QUEUE_IN_AN_OUTAGE = 2.5
"""Seconds. With the longest wait for the database on top, everyone is answered within ten."""


class _Stage(Enum):
    BEGINNING = auto()
    WORKING = auto()
    COMMITTING = auto()


@dataclass(slots=True)
class QueuedWork:
    """Work that has been given to the writer, and its outcome."""

    work: Callable[[Any], Any]
    future: asyncio.Future[Any]
    realm: str | None = None
    request_id: str | None = None
    speaker: str | None = None
    """The key of the identity whose player and hero it will want."""
    is_peek: bool = False
    """Its work takes the `PollReader`, and not a `Transaction`."""
    queued_at: float = field(default_factory=monotonic)
    result: object = None
    error: Exception | None = None


class BatchRunner:
    """Owns the connection and the cache. Other threads may only read its public attributes."""

    def __init__(self, url: URL) -> None:
        self._engine = writing_engine(url)
        self._writing = KeptConnection(self._engine)
        self._polling = KeptConnection(lockless_engine(url))
        self._cache = HeroCache()
        self._outage: StorageUnavailable | None = None
        """What the last attempt ended in."""
        self.is_failing = False
        """Storage has failed, and nothing has been written since."""
        self.waiting_since: float | None = None
        """It is set only while the runner waits for the database."""

    def run(self, batch: list[QueuedWork]) -> Iterator[list[QueuedWork]]:
        """Yields the submissions in groups, each as soon as it has its results or errors."""
        groups = deque([[each for each in batch if not each.is_peek]])
        groups.extend([each] for each in batch if each.is_peek)
        while groups:
            if late := self._refuse_late(chain.from_iterable(groups)):
                yield late
            if not (group := [each for each in groups.popleft() if each.error is None]):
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
                groups.extendleft([each] for each in reversed(group))

    def close(self) -> None:
        self._polling.hang_up()
        self._writing.hang_up()
        self._engine.dispose()

    def _refuse_late(self, submissions: Iterable[QueuedWork]) -> list[QueuedWork]:
        """Fails those that queued through one failed attempt, and spares them another."""
        if self._outage is None:
            return []
        cutoff = monotonic() - LONGEST_QUEUE_IN_AN_OUTAGE
        late = [each for each in submissions if each.queued_at < cutoff and each.error is None]
        for submission in late:
            submission.error = StorageUnavailable(*self._outage.args)
        return late

    def _peek(self, submission: QueuedWork) -> None:
        self.waiting_since = monotonic()
        try:
            submission.result = submission.work(PollReader(self._polling))
        except Exception as error:  # noqa: BLE001 - it goes to the caller
            submission.error = self._for_caller(error, _Stage.BEGINNING)

    def _write(self, batch: list[QueuedWork]) -> bool:
        """Returns False if one submission may be at fault, so that each should be tried alone."""
        stage, error = self._attempt(batch)
        if error is None:
            return True
        self._writing.hang_up()
        for_caller = self._for_caller(error, stage)
        if stage is not _Stage.BEGINNING and len(batch) > 1 and not is_disconnection(error):
            return False
        for submission in batch:
            submission.error = for_caller
        return True

    def _attempt(self, batch: list[QueuedWork]) -> tuple[_Stage, Exception | None]:
        stage, self.waiting_since = _Stage.BEGINNING, monotonic()
        try:
            realms = list({each.realm for each in batch if each.realm})
            connection, tx = self._writing.use(lambda c: (c, Transaction(c, self._cache, realms)))
            tx.look_up_requests([each.request_id for each in batch if each.request_id])
            stage, self.waiting_since = _Stage.WORKING, None
            for realm, speakers in _speakers_by_realm(batch).items():
                tx.players.read_ahead(realm, speakers)
            for submission in batch:
                if not submission.future.done():
                    submission.result = submission.work(tx)
            revisions = tx.finish()
            stage, self.waiting_since = _Stage.COMMITTING, monotonic()
            connection.commit()
        except Exception as error:  # noqa: BLE001 - it goes to the caller
            return stage, error
        for realm, revision in revisions.items():
            self._cache.revisions.put(realm, revision)
        self.is_failing &= not tx.has_changes
        return stage, None

    def _for_caller(self, error: Exception, stage: _Stage) -> Exception:
        # Before any submission has run, whatever the database objects to is its own trouble.
        if not (is_outage(error) or (stage is _Stage.BEGINNING and isinstance(error, DBAPIError))):
            return error
        is_in_doubt = stage is _Stage.COMMITTING and is_disconnection(error)
        self._outage = (CommitInDoubt if is_in_doubt else StorageUnavailable)(cause_of(error))
        self.is_failing = True
        return self._outage


def _speakers_by_realm(batch: list[QueuedWork]) -> dict[str, set[str]]:
    speakers: dict[str, set[str]] = defaultdict(set)
    for submission in batch:
        if submission.realm and submission.speaker:
            speakers[submission.realm].add(submission.speaker)
    return speakers
