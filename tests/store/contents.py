"""What is in a database of either kind."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import select

from bot.store.admin.engines import read_url
from bot.store.admin.inspection import snapshot
from bot.store.schema import metadata

RELEASED = Path(__file__).with_name("released")


def contents(database_url, names=metadata.tables):
    """Each table's rows, in order."""
    with snapshot(read_url(database_url)) as connection:
        return {
            name: connection.execute(select(table).order_by(*table.primary_key)).mappings().all()
            for name, table in metadata.tables.items()
            if name in names
        }


def released_file(release, path):
    """The SQLite file that a release wrote, in place of any that is there."""
    path.unlink(missing_ok=True)
    with closing(sqlite3.connect(path)) as database:
        database.executescript((RELEASED / f"{release}.sql").read_text())
    return path
