"""Backing up and restoring. A backup is a SQLite file, whichever kind of database it came from."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, MetaData, Table, delete, func, insert, select
from sqlalchemy.exc import DBAPIError

from bot.errors import SetupError
from bot.store import formats
from bot.store.database import open_database
from bot.store.engines import (
    cause_of,
    engine_for,
    file_of,
    file_url,
    make_engine,
    place_of,
    read_url,
)
from bot.store.files import copy_sqlite, make_standalone, replacing
from bot.store.inspection import snapshot, stats_of
from bot.store.records import Stats
from bot.store.schema import metadata, world

_ROWS_AT_A_TIME = 1000


def back_up(database_url: str, file: Path) -> Stats:
    """Safe while the bot is playing. It changes nothing in the database, not even its format."""
    url = read_url(database_url)
    path = file_of(url)
    nothing = SetupError(f"There is no game at {place_of(url)}; check FORGEBOT_DATABASE_URL.")
    if path and not path.exists():
        raise nothing
    if not _may_replace(file):
        raise SetupError(f"{file} exists and is not a backup, so it is kept; name another file.")
    with snapshot(url) as source:
        if (found := formats.format_of(source)) is None:
            raise nothing
        with _blaming(f"{file} cannot be written"), replacing(file) as draft:
            if path:
                copy_sqlite(path, draft)
            else:
                _copy_out(source, found, draft)
            with snapshot(file_url(draft)) as copy:
                return stats_of(copy)


def restore(database_url: str, file: Path) -> Stats:
    """All of the backup or none of it, into a database in which nobody has played."""
    if not file.is_file():
        raise SetupError(f"There is no file {file}.")
    with _upgraded(file) as source:
        open_database(database_url, None)
        url = read_url(database_url)
        with engine_for(url) as engine, engine.begin() as target:
            target.execute(select(world.c.id).with_for_update())
            if any(stats_of(target)):
                raise SetupError(
                    f"{place_of(url)} has players already, so it is kept; "
                    "point FORGEBOT_DATABASE_URL at a new database."
                )
            for table in reversed(metadata.sorted_tables):
                target.execute(delete(table))
            _copy_rows(source, target, metadata.sorted_tables)
            if not file_of(url):
                _continue_ids(target)
            return stats_of(target)


def _may_replace(file: Path) -> bool:
    """Nothing, an empty file or an earlier backup. A database in use is in WAL mode."""
    if not file.exists() or (file.is_file() and not file.stat().st_size):
        return True
    try:
        with closing(sqlite3.connect(file)) as database:
            database.execute("SELECT secret FROM world")
            (mode,) = database.execute("PRAGMA journal_mode").fetchone()
            return bool(mode != "wal")
    except sqlite3.Error:
        return False


def _copy_out(source: Connection, source_format: str, file: Path) -> None:
    engine, tables = make_engine(file_url(file)), MetaData()
    try:
        with engine.begin() as target:
            formats.migrate(target, to=source_format)
            tables.reflect(target, only=lambda name, _: name != "alembic_version")
            _copy_rows(source, target, tables.sorted_tables)
    finally:
        engine.dispose()
    make_standalone(file)


@contextmanager
def _upgraded(file: Path) -> Iterator[Connection]:
    """A checked copy of the backup, in the current format. The backup itself stays as it is."""
    with TemporaryDirectory() as folder:
        copy = Path(folder, file.name)
        engine = make_engine(file_url(copy))
        try:
            with _blaming(f"{file} is not a whole Forgebot backup"):
                copy_sqlite(file, copy)
                with engine.begin() as connection:
                    _check_and_upgrade(connection, file)
            with engine.connect() as connection:
                yield connection
        finally:
            engine.dispose()


def _check_and_upgrade(connection: Connection, file: Path) -> None:
    if connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar() != "ok":
        raise SetupError(f"{file} is damaged; use an earlier backup.")
    if formats.format_of(connection, called=str(file)) is None:
        raise SetupError(f"{file} is not a Forgebot backup.")
    formats.migrate(connection)


def _copy_rows(source: Connection, target: Connection, tables: Sequence[Table]) -> None:
    for table in tables:
        rows = source.execute(select(table).execution_options(yield_per=_ROWS_AT_A_TIME))
        for some in rows.mappings().partitions():
            target.execute(insert(table), [dict(row) for row in some])


def _continue_ids(postgres: Connection) -> None:
    for table in metadata.sorted_tables:
        if (column := table.autoincrement_column) is not None:
            sequence = func.pg_get_serial_sequence(table.name, column.name)
            postgres.execute(select(func.setval(sequence, func.max(column))))


@contextmanager
def _blaming(complaint: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error, DBAPIError) as error:
        cause = error.strerror if isinstance(error, OSError) else cause_of(error)
        raise SetupError(f"{complaint} ({cause}).") from None
