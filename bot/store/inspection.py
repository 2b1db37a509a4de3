"""Looks at a database without making, migrating or locking it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, func, select

from bot.errors import SetupError
from bot.store import formats
from bot.store.engines import engine_for, file_of, place_of, read_url
from bot.store.records import Stats
from bot.store.schema import players, world


def inspect_database(database_url: str) -> str:
    """One line for the operator, or a SetupError."""
    url = read_url(database_url)
    path = file_of(url)
    where = f"{'SQLite' if path else 'PostgreSQL'} at {place_of(url)}"
    if path:
        _check_writable(path)
        if not path.exists():
            return f"{where}, to be made at the first start"
    with snapshot(url) as connection:
        found = formats.format_of(connection)
        if found is None:
            return f"{where}, to be filled at the first start"
        if (
            path
            and (damage := connection.exec_driver_sql("PRAGMA quick_check(1)").scalar()) != "ok"
        ):
            raise SetupError(
                f"{path} is damaged ({' '.join(str(damage).split())}); restore a backup."
            )
        stats = stats_of(connection)
    upgrade = ", to be upgraded at the next start" * (found != formats.CURRENT)
    return f"{where}, format {found}{upgrade}; players: {stats.players}, actions: {stats.actions}"


@contextmanager
def snapshot(url: URL) -> Iterator[Connection]:
    """A connection that holds up no writer. In PostgreSQL it sees one moment throughout."""
    with engine_for(url, reading=True) as engine, engine.connect() as connection:
        yield connection


def stats_of(connection: Connection) -> Stats:
    player_count = select(func.count()).select_from(players).scalar_subquery()
    return Stats(*connection.execute(select(player_count, world.c.actions)).one())


def _check_writable(path: Path) -> None:
    """SQLite writes beside the file too."""
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    for needed in (folder, path) if path.exists() else (folder,):
        if not (folder.is_dir() and os.access(needed, os.W_OK)):
            raise SetupError(
                f"The database needs to write to {needed}; check FORGEBOT_DATABASE_URL."
            )
