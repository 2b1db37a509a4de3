"""Opens the database and brings it up to date."""

import logging
import secrets
import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, create_engine, event, insert, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError

from bot.errors import SetupError
from bot.store.schema import world

log = logging.getLogger(__name__)

SECONDS_TO_WAIT_FOR_LOCK = 5.0


def open_database(database_url: str, seed: str | None) -> tuple[Engine, str]:
    """The engine of a migrated database, and the secret that all its dice derive from."""
    path = _sqlite_path(database_url)
    engine = _sqlite_engine(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with engine.begin() as connection:
            _migrate(connection)
            return engine, _secret(connection, seed)
    except (OSError, DBAPIError, CommandError) as error:
        engine.dispose()
        raise SetupError(_why_not(path, error)) from error


def _sqlite_path(database_url: str) -> Path:
    wrong = SetupError("FORGEBOT_DATABASE_URL is wrong: write it as sqlite:///path/to/file.db.")
    try:
        url = make_url(database_url)
    except (ArgumentError, ValueError):
        raise wrong from None
    if url.drivername != "sqlite" or url.host or url.database in (None, "", ":memory:"):
        raise wrong
    return Path(str(url.database)).expanduser()


def _sqlite_engine(path: Path) -> Engine:
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        connect_args={"timeout": SECONDS_TO_WAIT_FOR_LOCK, "isolation_level": None},
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def make_durable(connection: sqlite3.Connection, _record: object) -> None:
        for pragma in (
            "journal_mode=WAL",
            "synchronous=FULL",
            "foreign_keys=ON",
            "secure_delete=FAST",
        ):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def lock_before_reading(connection: Connection) -> None:
        # Another process on this file must not change a hero between our read and our write.
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "bot.store:migrations")
    command.upgrade(config, "head")


def _secret(connection: Connection, seed: str | None) -> str:
    secret: str | None = connection.scalar(select(world.c.secret))
    if secret is None:
        secret = seed or secrets.token_hex(32)
        connection.execute(insert(world).values(id=1, secret=secret, actions=0))
    elif seed and seed != secret:
        log.warning("FORGEBOT_SEED is ignored: this database keeps the seed it was made with.")
    return secret


def _why_not(path: Path, error: Exception) -> str:
    if isinstance(error, CommandError):
        return f"{path} was written by a newer Forgebot; upgrade Forgebot to open it."
    cause = error.orig if isinstance(error, DBAPIError) else error
    return f"The database {path} cannot be opened ({cause}); check FORGEBOT_DATABASE_URL."
