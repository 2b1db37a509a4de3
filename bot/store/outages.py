"""Tells an outage from a fault, and reconnects to a server that has restarted."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, OperationalError

from bot.errors import ForgebotError

T = TypeVar("T")

_READ_ONLY = "25006"


class StorageUnavailable(ForgebotError):
    """The database is locked, full or away, or too much work is waiting. Nothing was changed."""


class CommitInDoubt(StorageUnavailable):
    """The server went away between the commit and its answer, so the change may have been made."""


def is_disconnection(error: Exception) -> bool:
    return isinstance(error, DBAPIError) and error.connection_invalidated


def is_outage(error: Exception) -> bool:
    """Whether the database is at fault, and not the statement."""
    is_read_only = (
        isinstance(error, DBAPIError) and getattr(error.orig, "sqlstate", "") == _READ_ONLY
    )
    return isinstance(error, OperationalError) or is_disconnection(error) or is_read_only


class KeptConnection:
    """One connection, which is made when it is first needed, and again after `hang_up`."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._connection: Connection | None = None

    def use(self, work: Callable[[Connection], T]) -> T:
        """Runs the work, and again on a new connection if the server has dropped the old one."""
        if self._connection:
            try:
                return work(self._connection)
            except DBAPIError as error:
                self.hang_up()
                # A server that gave no answer has used up everyone's time.
                if not is_disconnection(error) or isinstance(error.orig, TimeoutError):
                    raise
        self._connection = self._engine.connect()
        return work(self._connection)

    def hang_up(self) -> None:
        """Closes the connection, which rolls back whatever is open."""
        connection, self._connection = self._connection, None
        if connection:
            with suppress(DBAPIError):
                connection.close()
