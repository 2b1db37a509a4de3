"""Which format a database is in, and bringing it to another."""

from sqlalchemy import Column, Connection, MetaData, String, Table, insert, inspect, select

from bot.errors import SetupError
from bot.store.engines import place_of
from bot.store.schema import metadata

FORMATS = ("0001", "0002", "0003", "0004")
"""The Alembic revisions, oldest first. Knowing them spares most start-ups Alembic's weight."""
CURRENT = FORMATS[-1]

_STAMP = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))


def format_of(connection: Connection, *, called: str = "") -> str | None:
    """None for a database that Forgebot has never opened."""
    if not inspect(connection).has_table(_STAMP.name):
        return None
    stamp: str | None = connection.scalar(select(_STAMP.c.version_num))
    if stamp is not None and stamp not in FORMATS:
        raise SetupError(
            f"{called or place_of(connection.engine.url)} was written by a newer Forgebot; "
            "upgrade Forgebot to open it."
        )
    return stamp


def create(connection: Connection) -> None:
    """The same tables as all the migrations make, as a test checks."""
    metadata.create_all(connection, checkfirst=False)
    _STAMP.create(connection, checkfirst=True)
    connection.execute(insert(_STAMP).values(version_num=CURRENT))


def migrate(connection: Connection, to: str = CURRENT) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "bot.store:migrations")
    command.upgrade(config, to)
