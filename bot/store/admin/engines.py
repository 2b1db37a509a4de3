"""Turns FORGEBOT_DATABASE_URL into an engine, and its failures into words for the operator."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event, make_url
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError, DBAPIError

from bot.errors import SetupError
from bot.store.admin.sqlite_files import LONGEST_LOG, checkpoint, has_long_log

SECONDS_TO_WAIT_FOR_LOCK = 5.0
_SECONDS_TO_WAIT_FOR_SERVER = 5
# A process that hangs in mid-transaction must not hold up the others for ever.
_LONGEST_IDLE_TRANSACTION = "60s"

_POSTGRES_SCHEMES = ("postgresql", "postgres", "postgresql+psycopg")
_WRONG = "FORGEBOT_DATABASE_URL is wrong: "
_FORMS = "write it as sqlite:///path/to/file.db or postgresql://user:password@host/database."
_ESCAPING = " In a password, write @ as %40 and / as %2F."


def read_url(database_url: str) -> URL:
    try:
        url = make_url(database_url)
    except (ArgumentError, ValueError):
        raise SetupError(_WRONG + _FORMS) from None
    if url.drivername.lower() in _POSTGRES_SCHEMES:
        if "@" in f"{url.host}{url.database}":  # The rest of the password, which must not be shown.
            raise SetupError(_WRONG + _FORMS + _ESCAPING)
        return url.set(drivername="postgresql+psycopg")
    if url.drivername != "sqlite" or url.host or url.database in (None, "", ":memory:"):
        raise SetupError(_WRONG + _FORMS)
    return file_url(Path(str(url.database)).expanduser())


def file_url(path: Path) -> URL:
    return URL.create("sqlite", database=str(path))


def file_of(url: URL) -> Path | None:
    """Returns the SQLite file, or None for PostgreSQL."""
    return Path(str(url.database)) if url.drivername == "sqlite" else None


def place_of(url: URL) -> str:
    """Says where the database is, without its password or options."""
    bare = URL.create("postgresql", url.username, None, url.host, url.port, url.database)
    return str(file_of(url) or bare)


@contextmanager
def engine_for(url: URL, complaint: str = "", *, reading: bool = False) -> Iterator[Engine]:
    """Lends an engine to a one-off task. Any failure of the database becomes a SetupError."""
    engine = _reading_engine(url) if reading else make_engine(url)
    try:
        with blaming(complaint or unusable(url)):
            yield engine
    finally:
        engine.dispose()


@contextmanager
def blaming(complaint: str) -> Iterator[None]:
    """Turn a failure of a file or a database into a SetupError that ends with its cause."""
    try:
        yield
    except (OSError, DBAPIError, sqlite3.Error) as error:
        raise SetupError(f"{complaint} ({cause_of(error)}).") from None


def unusable(url: URL) -> str:
    return f"FORGEBOT_DATABASE_URL names {place_of(url)}, which cannot be used"


def cause_of(error: Exception) -> str:
    """Returns only the first line of the error, as PostgreSQL goes on to quote the row."""
    if isinstance(error, OSError):
        return str(error.strerror)
    cause = error.orig if isinstance(error, DBAPIError) else error
    return " ".join(str(cause).partition("\n")[0].split())


def make_engine(url: URL) -> Engine:
    return _sqlite_engine(url) if file_of(url) else _postgres_engine(url)


def writing_engine(url: URL) -> Engine:
    if file_of(url):
        return _sqlite_engine(url)
    engine = lockless_engine(url)
    from bot.store.internals import postgres

    postgres.send_together(engine)
    return engine


def lockless_engine(url: URL) -> Engine:
    """Runs each statement alone, so reading neither waits for a writer nor holds one up."""
    if file_of(url):
        return create_engine(url, paramstyle="named", poolclass=NullPool, hide_parameters=True)
    engine = _postgres_engine(url, isolation_level="AUTOCOMMIT")
    from bot.store.internals import postgres  # It needs the extra, which has just been found.

    postgres.connect_impatiently(engine)
    return engine


def _reading_engine(url: URL) -> Engine:
    if file_of(url):
        return create_engine(url, hide_parameters=True)
    return _postgres_engine(url, isolation_level="REPEATABLE READ")


def _sqlite_engine(url: URL) -> Engine:
    path = Path(str(url.database)).resolve()
    options = {"timeout": SECONDS_TO_WAIT_FOR_LOCK, "isolation_level": None}
    engine = create_engine(url, connect_args=options, paramstyle="named", hide_parameters=True)

    @event.listens_for(engine, "connect")
    def make_durable(connection: sqlite3.Connection, _record: object) -> None:
        _enter_wal_mode(connection)
        for pragma in (
            "synchronous=FULL",
            "wal_autocheckpoint=0",  # It runs without the write lock; see `checkpoint`.
            f"journal_size_limit={LONGEST_LOG}",
            "foreign_keys=ON",
            "secure_delete=FAST",
            "cache_size=-512",  # KiB. The system's cache has the rest, at no cost to our memory.
        ):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def lock_before_reading(connection: Connection) -> None:
        if has_long_log(path):
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            checkpoint(path)
            # Only a transaction that begins after the checkpoint can start the log afresh.
            connection.exec_driver_sql("ROLLBACK")
        # Another process on this file must not change a hero between our read and our write.
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine


def _enter_wal_mode(connection: sqlite3.Connection) -> None:
    """SQLite does not wait for this lock, which processes contend for on a new file."""
    deadline = time.monotonic() + SECONDS_TO_WAIT_FOR_LOCK
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() >= deadline:
                raise
        time.sleep(0.01)


def _postgres_engine(url: URL, isolation_level: str = "READ COMMITTED") -> Engine:
    if find_spec("psycopg") is None:
        raise SetupError(
            "FORGEBOT_DATABASE_URL names PostgreSQL, which takes the postgres extra: "
            'in the clone, run pip install ".[postgres]".'
        )
    # Without these, a server that vanishes is waited for until TCP gives up.
    patience = {
        "connect_timeout": _SECONDS_TO_WAIT_FOR_SERVER,
        "keepalives_idle": _SECONDS_TO_WAIT_FOR_SERVER,
        "keepalives_interval": _SECONDS_TO_WAIT_FOR_SERVER,
        "tcp_user_timeout": 3000 * _SECONDS_TO_WAIT_FOR_SERVER,
    }
    options = {name: value for name, value in patience.items() if name not in url.query}
    engine = create_engine(
        url,
        connect_args=options,
        client_encoding="utf8",
        isolation_level=isolation_level,
        poolclass=NullPool,  # After a failure, the writer wants a new session and not the same one.
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def bound_waits(connection: DBAPIConnection, _record: object) -> None:
        cursor = connection.cursor()
        cursor.execute(f"SET lock_timeout = {round(SECONDS_TO_WAIT_FOR_LOCK * 1000)}")
        cursor.execute(f"SET idle_in_transaction_session_timeout = '{_LONGEST_IDLE_TRANSACTION}'")
        connection.commit()

    return engine
