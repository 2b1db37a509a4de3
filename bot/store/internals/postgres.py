"""Makes PostgreSQL's round trips few, and gives each a deadline.

A statement whose result nobody reads waits, and travels with the next one whose result is read, or
with the commit. So it has no row count, and its error is raised by that later statement.
"""

from time import monotonic
from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen
from psycopg.errors import ConnectionTimeout
from sqlalchemy import Connection, Engine, event
from sqlalchemy.engine.default import DefaultExecutionContext

T = TypeVar("T")

SECONDS_TO_ANSWER = 6.5
"""Longer than the wait for a lock, so that the server has time to report that."""
_WITHOUT_RESULTS = (
    "BEGIN",
    "SAVEPOINT",
    "RELEASE",
    "ROLLBACK TO",
    "INSERT",
    "UPDATE",
    "DELETE",
    "SELECT pg_advisory_xact_lock",
)


class NoAnswer(ConnectionTimeout, TimeoutError):
    pass


class ImpatientConnection(psycopg.Connection[Any]):
    """A frozen server's kernel still acknowledges every packet, so TCP never gives up on it."""

    def wait(self, gen: PQGen[T], *args: Any, **options: Any) -> T:  # noqa: ANN401 - passed on
        return super().wait(self._in_time(gen), *args, **options)

    def _in_time(self, exchange: PQGen[T]) -> PQGen[T]:
        deadline = monotonic() + SECONDS_TO_ANSWER
        try:
            wanted = next(exchange)
            while (ready := (yield wanted)) or monotonic() < deadline:
                wanted = exchange.send(ready)
        except StopIteration as done:
            result: T = done.value
            return result
        self.pgconn.finish()
        raise NoAnswer(f"the server gave no answer in {SECONDS_TO_ANSWER} seconds")


def connect_impatiently(engine: Engine) -> None:
    """Gives connections a deadline, and has psycopg quote values so that statements can join."""

    @event.listens_for(engine, "do_connect")
    def connect(
        _dialect: object, _record: object, args: list[str], options: dict[str, Any]
    ) -> object:
        return ImpatientConnection.connect(*args, cursor_factory=psycopg.ClientCursor, **options)


def send_alone(engine: Engine, limits: str) -> None:
    """Sends each statement in one message with the limits, which makes them one transaction."""

    @event.listens_for(engine, "do_execute")
    def execute(
        cursor: psycopg.ClientCursor[Any],
        statement: str,
        values: dict[str, object],
        _context: DefaultExecutionContext,
    ) -> bool:
        _send(cursor, [limits, cursor.mogrify(statement, values)])
        return True


def send_together(engine: Engine, limits: str) -> None:
    """Holds statements back. The engine must be in autocommit, or each BEGIN takes a round trip."""
    unsent: list[str] = []

    @event.listens_for(engine, "begin")
    def begin(_connection: Connection) -> None:
        unsent[:] = ["BEGIN ISOLATION LEVEL READ COMMITTED", limits]

    @event.listens_for(engine, "commit")
    def commit(connection: Connection) -> None:
        connection.exec_driver_sql("COMMIT")

    @event.listens_for(engine, "do_execute")
    def execute(
        cursor: psycopg.ClientCursor[Any],
        statement: str,
        values: dict[str, object],
        context: DefaultExecutionContext,
    ) -> bool:
        execute_many(cursor, statement, [values], context)
        return True

    @event.listens_for(engine, "do_executemany")
    def execute_many(
        cursor: psycopg.ClientCursor[Any],
        statement: str,
        rows: list[dict[str, object]],
        _context: DefaultExecutionContext,
    ) -> bool:
        unsent.extend(cursor.mogrify(statement, values) for values in rows)
        if "RETURNING" in statement or not statement.startswith(_WITHOUT_RESULTS):
            statements = unsent.copy()
            unsent.clear()
            _send(cursor, statements)
        return True


def _send(cursor: psycopg.ClientCursor[Any], statements: list[str]) -> None:
    """Leaves the cursor at the last statement's result."""
    cursor.execute(";".join(statements))
    while cursor.nextset():
        pass
