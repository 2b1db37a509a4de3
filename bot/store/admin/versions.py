"""The database's schema version, and migrating it."""

import re

from sqlalchemy import Column, Connection, MetaData, String, Table, insert, inspect, select

from bot.errors import SetupError
from bot.store.admin.engines import place_of
from bot.store.schema import metadata

FORMATS = tuple(f"{number:04}" for number in range(1, 18 + 1))
"""The Alembic revisions, oldest first. Knowing them spares most start-ups Alembic's weight."""
CURRENT = FORMATS[-1]

_STAMP = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))


def format_of(connection: Connection, *, called: str = "") -> str | None:
    """Returns the stored revision, or None for a database that Forgebot has never opened."""
    called = called or place_of(connection.engine.url)
    tables = inspect(connection).get_table_names()
    stamp: str | None = connection.scalar(select(_STAMP)) if _STAMP.name in tables else None
    if stamp in FORMATS:
        return stamp
    if stamp and re.fullmatch(r"[0-9]{4}", stamp):
        raise SetupError(f"{called} was written by a newer Forgebot; upgrade Forgebot to open it.")
    if stamp or metadata.tables.keys() & tables:
        raise SetupError(f"{called} has another program's tables; Forgebot needs one of its own.")
    return None


def create(connection: Connection) -> None:
    """Makes the same tables as all the migrations make, as a test checks."""
    metadata.create_all(connection, checkfirst=False)
    _STAMP.create(connection, checkfirst=True)
    connection.execute(insert(_STAMP).values(version_num=CURRENT))


def migrate(connection: Connection, to: str = CURRENT) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "bot.store:migrations")
    command.upgrade(config, to)
