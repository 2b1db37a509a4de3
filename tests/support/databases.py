"""Spares each test the making of tables, the compiling of SQL and the wait for the disk."""

import sqlite3
from contextlib import suppress

from bot.store.admin import versions
from bot.store.admin.engines import engine_for, read_url


def make_tables(database_url):
    """Leaves the seed for whoever first opens the game."""
    with engine_for(read_url(database_url)) as engine, engine.begin() as connection:
        versions.create(connection)


def skip_flushes(connection):
    """Only a power cut could tell. A bot in a process of its own still flushes."""
    if connection.dialect.name == "sqlite":
        with suppress(sqlite3.Error):  # A damaged file is for the product to find.
            connection.connection.driver_connection.execute("PRAGMA synchronous=OFF")


class CompiledStatements:
    """One cache for all engines. SQLAlchemy's keys hold a dialect, and each engine has its own."""

    def __init__(self):
        self._compiled = {}

    def share_with(self, connection):
        connection.execution_options(compiled_cache=self)

    def get(self, key):
        return self._compiled.get(_for_any_engine(key))

    def __setitem__(self, key, compiled):
        self._compiled[_for_any_engine(key)] = compiled


def _for_any_engine(key):
    dialect, *statement = key
    return dialect.name, dialect.paramstyle, *statement
