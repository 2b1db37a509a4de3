"""Backing up and restoring. A backup is a SQLite file, whichever kind of database it came from."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from sqlalchemy import Connection, MetaData, Table, delete, func, insert, select

from bot.errors import SetupError
from bot.store.admin import versions
from bot.store.admin.engines import (
    blaming,
    engine_for,
    file_of,
    file_url,
    place_of,
    read_url,
    unusable,
)
from bot.store.admin.inspection import check_whole, game_in, snapshot, stats_of
from bot.store.admin.open import open_database
from bot.store.admin.sqlite_files import copy_sqlite, make_standalone, replacing
from bot.store.records import Stats
from bot.store.schema import metadata, world

_ROWS_AT_A_TIME = 1000


def back_up(database_url: str, file: Path) -> Stats:
    """Copies the database, even while the bot plays. It changes nothing, not even the format."""
    url = read_url(database_url)
    with game_in(url) as source:
        if source is None:
            raise SetupError(f"There is no game at {place_of(url)}; check FORGEBOT_DATABASE_URL.")
        secret = source.execute(select(world.c.secret)).scalar_one()
        with blaming(unwritable := f"{file} cannot be written"):
            _check_replaceable(file, secret)
            with replacing(file.resolve()) as draft:
                if path := file_of(url):
                    copy_sqlite(path, draft)
                else:
                    _copy_out(source, draft, unwritable)
                with snapshot(file_url(draft)) as copy:
                    check_whole(copy, f"{place_of(url)} is damaged, so {file} is left as it was.")
                    return stats_of(copy)


def restore(database_url: str, file: Path) -> Stats:
    """Loads all of the backup, or none of it, into a database in which nobody has played."""
    url = read_url(database_url)
    with _upgraded(file) as source:
        if path := file_of(url):
            with blaming(unusable(url)):
                _check_no_stray_log(path)
        open_database(database_url, None)
        with engine_for(url) as engine, engine.begin() as target:
            if not path:  # Every transaction of a running bot begins by reading it.
                target.exec_driver_sql(f"LOCK TABLE {world.name}")
            if any(stats_of(target)):
                raise SetupError(
                    f"{place_of(url)} has players already, so it is kept; "
                    "point FORGEBOT_DATABASE_URL at a new database."
                )
            for table in reversed(metadata.sorted_tables):
                target.execute(delete(table))
            _copy_rows(source, target, metadata.sorted_tables)
            if not path:
                _continue_ids(target)
            return stats_of(target)


def _check_replaceable(file: Path, secret: str) -> None:
    """Allows an empty file, or an earlier backup of the same game. One in use is in WAL mode."""
    if not file.exists() or (file.is_file() and not file.stat().st_size):
        return
    with suppress(sqlite3.Error), closing(sqlite3.connect(file)) as earlier:
        is_in_use = earlier.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        if not is_in_use and earlier.execute("SELECT secret FROM world").fetchone() == (secret,):
            return
    raise SetupError(f"{file} is not a backup of this game, so it is kept; name another file.")


def _check_no_stray_log(path: Path) -> None:
    if not path.exists() and Path(f"{path}-wal").exists():
        raise SetupError(
            f"{path}-wal belongs to a database that was moved or deleted without it; stop the "
            "bot, and move the -wal and -shm files too."
        )


def _copy_out(source: Connection, file: Path, complaint: str) -> None:
    with engine_for(file_url(file), complaint) as engine, engine.begin() as target:
        versions.migrate(target, to=str(versions.format_of(source)))
        tables = MetaData()
        tables.reflect(target, only=lambda name, _: name != "alembic_version")
        _copy_rows(source, target, tables.sorted_tables)
    make_standalone(file)


@contextmanager
def _upgraded(file: Path) -> Iterator[Connection]:
    """Opens a checked copy of the backup in the current format, and leaves the backup as it is."""
    with blaming(f"{file} cannot be read"):
        file.open("rb").close()
    with TemporaryDirectory() as folder:
        copy = Path(folder, file.name)
        complaint = f"{file} is not a whole Forgebot backup, or {gettempdir()} is full"
        with engine_for(file_url(copy), complaint) as engine:
            copy_sqlite(file, copy)
            with engine.begin() as connection:
                check_whole(connection, f"{file} is damaged; use an earlier backup.")
                if versions.format_of(connection, called=str(file)) is None:
                    raise SetupError(f"{file} is not a Forgebot backup.")
                versions.migrate(connection)
            with engine.connect() as connection:
                yield connection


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
