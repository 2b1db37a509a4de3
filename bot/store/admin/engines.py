"""Turns FORGEBOT_DATABASE_URL into an engine, and its failures into words for the operator."""

import re
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event, make_url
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
_ESCAPING = "In a password, write @ as %40, / as %2F, % as %25 and a space as %20."

# Words in a refusal by PgBouncer or libpq, and what mends it.
_REMEDIES = {
    "unsupported startup parameter": (
        "The pooler refuses start-up options: take options= out of the URL, unset PGOPTIONS, "
        "and use ALTER ROLE ... SET instead."
    ),
    "statement pooling mode": "Set the pooler's pool_mode to transaction or session.",
    "no such database": "Correct the name, or add it to the pooler's [databases].",
    "max_client_conn": "Raise the pooler's max_client_conn; each process holds two connections.",
    "query_wait_timeout": (
        "The pooler had no server connection to lend: check that it reaches PostgreSQL, "
        "or raise its default_pool_size."
    ),
    "could not match": "Give one port for all of the hosts, or one for each.",
}
_FAILED_HOST = re.compile(r"^- (host: .*?), hostaddr: \S+ (?:.* failed: )?(.*)", re.MULTILINE)
"""psycopg lists these under the last host's failure, which may be the least telling."""


def read_url(database_url: str) -> URL:
    scheme, slashes, rest = database_url.partition("://")
    if slashes and scheme.lower() in _POSTGRES_SCHEMES:
        return _read_postgres_url(f"postgresql://{rest}")
    try:
        url = make_url(database_url)
    except (ArgumentError, ValueError):
        raise SetupError(_WRONG + _FORMS) from None
    if url.drivername != "sqlite" or url.host or url.database in (None, "", ":memory:"):
        raise SetupError(_WRONG + _FORMS)
    return file_url(Path(str(url.database)).expanduser())


def _read_postgres_url(url: str) -> URL:
    if find_spec("psycopg") is None:
        raise SetupError(
            "FORGEBOT_DATABASE_URL names PostgreSQL, which takes the postgres extra: "
            'in the clone, run pip install ".[postgres]".'
        )
    from bot.store.admin import libpq

    try:
        return libpq.read(url)
    except libpq.BadUrl as cause:
        raise SetupError(f"{_WRONG}{cause}; {_FORMS} {_ESCAPING}") from None


def file_url(path: Path) -> URL:
    return URL.create("sqlite", database=str(path))


def file_of(url: URL) -> Path | None:
    """Returns the SQLite file, or None for PostgreSQL."""
    return Path(str(url.database)) if url.drivername == "sqlite" else None


def place_of(url: URL) -> str:
    """Says where the database is, without its password or options."""
    if path := file_of(url):
        return str(path)
    from bot.store.admin import libpq

    return libpq.place_of(url)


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
    """Turns a failure of a file or a database into a SetupError with its cause and remedy."""
    try:
        yield
    except (OSError, DBAPIError, sqlite3.Error) as error:
        cause = cause_of(error)
        remedies = (remedy for words, remedy in _REMEDIES.items() if words in cause)
        raise SetupError(" ".join([f"{complaint} ({cause}).", *remedies])) from None


def unusable(url: URL) -> str:
    return f"FORGEBOT_DATABASE_URL names {place_of(url)}, which cannot be used"


def cause_of(error: Exception) -> str:
    """Returns only the first line of the error, as PostgreSQL goes on to quote the row."""
    if isinstance(error, OSError):
        return str(error.strerror)
    cause = error.orig if isinstance(error, DBAPIError) else error
    is_about_a_statement = getattr(cause, "sqlstate", None)
    hosts = [] if is_about_a_statement else _FAILED_HOST.findall(str(cause))
    text = "; ".join(map(": ".join, dict.fromkeys(hosts))) or str(cause).partition("\n")[0]
    return " ".join(text.split())


def make_engine(url: URL) -> Engine:
    return _sqlite_engine(url) if file_of(url) else _postgres_task_engine(url, "READ COMMITTED")


def writing_engine(url: URL) -> Engine:
    if file_of(url):
        return _sqlite_engine(url)
    from bot.store.internals import postgres

    engine = _postgres_engine(url, "AUTOCOMMIT")
    postgres.connect_impatiently(engine)
    postgres.send_together(engine, _limits())
    return engine


def lockless_engine(url: URL) -> Engine:
    """Runs each statement alone, so reading neither waits for a writer nor holds one up."""
    if file_of(url):
        return create_engine(url, paramstyle="named", poolclass=NullPool, hide_parameters=True)
    from bot.store.internals import postgres

    engine = _postgres_engine(url, "AUTOCOMMIT")
    postgres.connect_impatiently(engine)
    postgres.send_alone(engine, _limits())
    return engine


def _reading_engine(url: URL) -> Engine:
    if file_of(url):
        return create_engine(url, hide_parameters=True)
    return _postgres_task_engine(url, "REPEATABLE READ")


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


def _limits() -> str:
    """Returns what each transaction begins with. A pooler would lend a session's to others."""
    return (
        f"SET LOCAL lock_timeout = {round(SECONDS_TO_WAIT_FOR_LOCK * 1000)};"
        f"SET LOCAL idle_in_transaction_session_timeout = '{_LONGEST_IDLE_TRANSACTION}'"
    )


def _postgres_task_engine(url: URL, isolation_level: str) -> Engine:
    engine = _postgres_engine(url, isolation_level)

    @event.listens_for(engine, "begin")
    def bound_waits(connection: Connection) -> None:
        connection.exec_driver_sql(_limits())

    return engine


def _postgres_engine(url: URL, isolation_level: str) -> Engine:
    from bot.store.admin import libpq

    # Without these, a server that vanishes is waited for until TCP gives up.
    patience = {
        "connect_timeout": _SECONDS_TO_WAIT_FOR_SERVER,
        "keepalives_idle": _SECONDS_TO_WAIT_FOR_SERVER,
        "keepalives_interval": _SECONDS_TO_WAIT_FOR_SERVER,
        "tcp_user_timeout": 3000 * _SECONDS_TO_WAIT_FOR_SERVER,
    }
    given = libpq.options_of(url)
    options = {name: value for name, value in patience.items() if name not in given}
    return create_engine(
        url,
        # A prepared statement belongs to a session, which a pooler changes between transactions.
        connect_args={**options, "prepare_threshold": None},
        client_encoding="utf8",
        isolation_level=isolation_level,
        poolclass=NullPool,  # After a failure, the writer wants a new session and not the same one.
        hide_parameters=True,
    )
