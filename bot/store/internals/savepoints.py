"""Notices what one command writes, so that it can be undone without the rest of its batch."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, Engine, event

Restore = Callable[[], None]
Snapshot = Callable[[], Restore]
"""Copies what a transaction holds in memory, and returns the way to put it back."""


class Savepoint:
    """It is taken in SQL only before a direct write, as most commands write just to the buffer."""

    def __init__(self, connection: Connection, snapshot: Snapshot) -> None:
        self._connection = connection
        self._snapshot = snapshot
        self._restore: Restore | None = None
        self._is_in_sql = False

    @property
    def has_writes(self) -> bool:
        return self._restore is not None

    def before_write(self) -> None:
        self._restore = self._restore or self._snapshot()

    def before_sql(self) -> None:
        if self.has_writes and not self._is_in_sql:
            self._connection.exec_driver_sql("SAVEPOINT command")
            self._is_in_sql = True

    def roll_back(self) -> None:
        if self._is_in_sql:
            self._connection.exec_driver_sql("ROLLBACK TO SAVEPOINT command")
            self.release()
        if self._restore:
            self._restore()
            self._restore = None

    def release(self) -> None:
        if self._is_in_sql:
            self._connection.exec_driver_sql("RELEASE SAVEPOINT command")
            self._is_in_sql = False


class WriteTracker:
    """Tells the current savepoint of each write. It sees every statement that the engine runs."""

    _NOT_WRITES = ("SELECT", "SAVEPOINT", "ROLLBACK", "RELEASE")

    def __init__(self, engine: Engine) -> None:
        self._savepoint: Savepoint | None = None
        self._is_upkeep = False
        event.listen(engine, "before_cursor_execute", self._before_statement)

    @contextmanager
    def tracking(self, savepoint: Savepoint) -> Iterator[Savepoint]:
        """An exception leaves the savepoint open, as the whole transaction is then rolled back."""
        self._savepoint = savepoint
        try:
            yield savepoint
        finally:
            self._savepoint = None
        savepoint.release()

    @contextmanager
    def upkeep(self) -> Iterator[None]:
        was_upkeep, self._is_upkeep = self._is_upkeep, True
        try:
            yield
        finally:
            self._is_upkeep = was_upkeep

    def before_write(self) -> None:
        if self._savepoint and not self._is_upkeep:
            self._savepoint.before_write()

    def _before_statement(
        self, _connection: Connection, _cursor: object, statement: str, *_: object
    ) -> None:
        if self._savepoint and not statement.startswith(self._NOT_WRITES):
            self.before_write()
            self._savepoint.before_sql()
