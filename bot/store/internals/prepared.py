"""Statements that nearly every command runs, compiled once for each kind of database.

Going straight to the driver halves their cost. It also skips SQLAlchemy's conversion of values, so
these take and give only text, numbers and bytes.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import ClauseElement, Connection, CursorResult

Values = Mapping[str, object]


class Prepared:
    def __init__(self, statement: ClauseElement) -> None:
        """Every value in it must be a `bindparam`, to be given by name."""
        self._statement = statement
        self._sql: dict[str, str] = {}

    def run(
        self, connection: Connection, rows: Values | Sequence[Values] | None = None
    ) -> CursorResult[Any]:
        dialect = connection.dialect
        if dialect.name not in self._sql:
            self._sql[dialect.name] = str(self._statement.compile(dialect=dialect))
        return connection.exec_driver_sql(self._sql[dialect.name], rows)
