"""Looks at a database without making, migrating or locking it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, column, func, inspect, select

from bot.errors import SetupError
from bot.messages.origin import Networks
from bot.store.admin import versions
from bot.store.admin.engines import blaming, engine_for, file_of, place_of, read_url, unusable
from bot.store.realms import stored_networks
from bot.store.records import Stats
from bot.store.schema import players, realm_revisions, world

_OLDEST_SQLITE = (3, 35)  # The first with RETURNING.

# What PostgreSQL must say yes to, and what it means if it does not.
_NEEDS = {
    "current_setting('server_encoding') IN ('UTF8', 'SQL_ASCII')": (
        "cannot hold every name; make it with createdb --encoding=UTF8 --template=template0"
    ),
    "current_setting('transaction_read_only') = 'off'": (
        "is read-only; if the URL lists several hosts, add target_session_attrs=read-write"
    ),
}
_NEEDS_OF_A_NEW_ONE = {
    "has_schema_privilege(current_schema(), 'CREATE')": (
        "does not let that role make tables; make the role its owner"
    ),
}


def inspect_database(database_url: str) -> str:
    """Describes the database in one line, or raises a SetupError that says what is wrong."""
    url = read_url(database_url)
    path = file_of(url)
    where = f"{'SQLite' if path else 'PostgreSQL'} at {place_of(url)}"
    unmade = f"{where}, to be made at the first start"
    if path:
        check_sqlite_version()
        with blaming(unusable(url)):
            _check_writable(path)
            if not path.exists():
                return unmade
    with snapshot(url) as connection:
        found = versions.format_of(connection)
        check_suitable(connection, is_new=found is None)
        if found is None:
            return unmade
        if path:
            check_whole(connection, f"{path} is damaged; restore a backup.")
        stats = stats_of(connection)
    upgrade = ", to be upgraded at the next start" * (found != versions.CURRENT)
    return f"{where}, format {found}{upgrade}; players: {stats.players}, actions: {stats.actions}"


def read_stats(database_url: str) -> Stats:
    with game_in(read_url(database_url)) as connection:
        return stats_of(connection) if connection else Stats(0, 0)


def read_networks(database_url: str) -> Networks:
    """Returns the IRC networks that the game has been on, or none if it is yet to be upgraded."""
    with game_in(read_url(database_url)) as connection:
        if connection and versions.format_of(connection) == versions.CURRENT:
            return stored_networks(connection)
    return Networks()


@contextmanager
def snapshot(url: URL) -> Iterator[Connection]:
    """Connects without holding up any writer. In PostgreSQL it sees one moment throughout."""
    with engine_for(url, reading=True) as engine, engine.connect() as connection:
        yield connection


@contextmanager
def game_in(url: URL) -> Iterator[Connection | None]:
    """Opens a snapshot, or yields None where Forgebot has yet to make its tables."""
    path = file_of(url)
    with blaming(unusable(url)):
        is_missing = path is not None and not path.exists()
    if is_missing:
        yield None
    else:
        with snapshot(url) as connection:
            yield connection if versions.format_of(connection) else None


def stats_of(connection: Connection) -> Stats:
    """Counts in a database of any format. The older ones keep all realms' actions in `world`."""
    counter = realm_revisions if inspect(connection).has_table(realm_revisions.name) else world
    actions = connection.scalar(select(func.sum(column("actions"))).select_from(counter))
    player_count = connection.execute(select(func.count()).select_from(players)).scalar_one()
    return Stats(player_count, int(actions or 0))


def check_whole(sqlite: Connection, complaint: str) -> None:
    with blaming(complaint.removesuffix(".")):
        if sqlite.exec_driver_sql("PRAGMA integrity_check(1)").scalar() != "ok":
            raise SetupError(complaint)


def check_sqlite_version() -> None:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        needed = ".".join(map(str, _OLDEST_SQLITE))
        raise SetupError(
            f"Forgebot needs SQLite {needed} or later, and this Python has "
            f"{sqlite3.sqlite_version}; use a newer Python build, or PostgreSQL."
        )


def check_suitable(connection: Connection, *, is_new: bool) -> None:
    url = connection.engine.url
    needs = {} if file_of(url) else _NEEDS | (_NEEDS_OF_A_NEW_ONE if is_new else {})
    for need, otherwise in needs.items():
        if not connection.exec_driver_sql(f"SELECT {need}").scalar():
            raise SetupError(f"FORGEBOT_DATABASE_URL names {place_of(url)}, which {otherwise}.")


def _check_writable(path: Path) -> None:
    """Checks the folder too, as SQLite writes beside the file."""
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    for needed in (folder, path) if path.exists() else (folder,):
        if not (folder.is_dir() and os.access(needed, os.W_OK)):
            raise SetupError(
                f"The database needs to write to {needed}; check FORGEBOT_DATABASE_URL."
            )
