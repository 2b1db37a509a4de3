"""Opens the database and brings it up to date."""

import logging
import secrets
import zlib

from sqlalchemy import URL, Connection, func, insert, select

from bot.store.admin import versions
from bot.store.admin.engines import engine_for, file_of, read_url
from bot.store.admin.inspection import check_sqlite_version, check_suitable
from bot.store.admin.sqlite_files import (
    COPIES_KEPT_FOR,
    copy_sqlite,
    create_private,
    make_private,
    replacing,
    upgrade_copy,
)
from bot.store.schema import world

log = logging.getLogger(__name__)

_MIGRATION_LOCK = zlib.crc32(b"forgebot")


def open_database(database_url: str, seed: str | None) -> URL:
    """Makes or upgrades the database as needed, and returns its address."""
    url = read_url(database_url)
    with engine_for(url) as engine:
        if path := file_of(url):
            check_sqlite_version()
            create_private(path)
        with engine.begin() as connection:
            _bring_up_to_date(connection)
            _plant_seed(connection, seed)
    return url


def _bring_up_to_date(connection: Connection) -> None:
    url = connection.engine.url
    if not file_of(url):
        # Processes that start together take turns. SQLite's own lock does the same for a file.
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    found = versions.format_of(connection)
    check_suitable(connection, is_new=found is None)
    if path := file_of(url):  # Only now is it known to be no other program's.
        make_private(path)
    if found is None:
        versions.create(connection)
    elif found != versions.CURRENT:
        _keep_a_copy(url, found)
        versions.migrate(connection)


def _keep_a_copy(url: URL, old_format: str) -> None:
    if path := file_of(url):
        kept = upgrade_copy(path, old_format)
        with replacing(kept) as draft:
            copy_sqlite(path, draft)
        days = COPIES_KEPT_FOR.days
        log.info(
            "Upgrading the database. %s is a copy of it as it was, kept for %d days.", kept, days
        )


def _plant_seed(connection: Connection, seed: str | None) -> None:
    secret: str | None = connection.scalar(select(world.c.secret))
    if secret is None:
        connection.execute(insert(world).values(id=1, secret=seed or secrets.token_hex(32)))
    elif seed and seed != secret:
        log.warning("FORGEBOT_SEED is ignored: this database keeps the seed it was made with.")
