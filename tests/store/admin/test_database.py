import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import inspect

from bot.errors import SetupError
from bot.store.admin import engines, versions
from bot.store.admin.engines import engine_for, make_engine, read_url
from bot.store.admin.inspection import inspect_database, read_stats
from bot.store.admin.open import open_database
from bot.store.schema import metadata
from tests.store.contents import contents, released_file
from tests.support.daemons import free_ports
from tests.support.postgres import PASSWORD

pytestmark = pytest.mark.storage


def secret_of(url, seed=None):
    open_database(url, seed)
    return contents(url)["world"][0]["secret"]


def shape(connection):
    tables = inspect(connection)
    return {
        name: (
            [(c["name"], str(c["type"]), c["nullable"]) for c in tables.get_columns(name)],
            tables.get_pk_constraint(name),
            sorted(tables.get_indexes(name), key=str),
            sorted(tables.get_foreign_keys(name), key=str),
        )
        for name in metadata.tables
    }


def test_the_migrations_build_what_a_new_database_gets(new_database):
    shapes = []
    for build in (versions.migrate, versions.create):
        with engine_for(read_url(new_database())) as engine, engine.begin() as connection:
            build(connection)
            assert compare_metadata(MigrationContext.configure(connection), metadata) == []
            assert versions.format_of(connection) == versions.CURRENT
            shapes.append(shape(connection))
    assert shapes[0] == shapes[1]


def test_the_known_formats_are_the_migrations():
    scripts = ScriptDirectory(Path(versions.__file__).parents[1] / "migrations")
    assert tuple(script.revision for script in scripts.walk_revisions())[::-1] == versions.FORMATS


def test_a_file_is_written_durably():
    engine = make_engine(open_database("sqlite:///new/folder/game.db", None))
    with closing(engine.raw_connection()) as connection:  # Raw, so `skip_flushes` never sees it.
        assert connection.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        assert connection.execute("PRAGMA synchronous").fetchone() == (2,)
    engine.dispose()


def test_a_database_keeps_the_seed_it_was_made_with(new_database, caplog):
    url = new_database()
    made_with = secret_of(url)
    assert made_with != secret_of(new_database())
    assert secret_of(url, "another") == made_with
    assert "FORGEBOT_SEED is ignored" in caplog.text


def test_processes_that_start_together_agree_on_one_database(new_database):
    url = new_database()
    with ThreadPoolExecutor() as processes:
        assert len(set(processes.map(secret_of, [url] * 4))) == 1


def test_a_new_file_that_another_process_is_setting_up_is_waited_for():
    with closing(sqlite3.connect("game.db", check_same_thread=False)) as other:
        other.execute("BEGIN IMMEDIATE")
        done = threading.Timer(0.2, other.rollback)
        done.start()
        try:
            assert secret_of("sqlite:///game.db")
        finally:
            done.join()


def test_a_new_file_that_stays_locked_is_given_up(monkeypatch):
    monkeypatch.setattr("bot.store.admin.engines.SECONDS_TO_WAIT_FOR_LOCK", 0.05)
    with closing(sqlite3.connect("game.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(SetupError, match="database is locked"):
            open_database("sqlite:///game.db", None)


def test_a_database_from_a_newer_release_is_refused_and_left_alone(new_database):
    url = new_database()
    engine = make_engine(open_database(url, None))
    with engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    engine.dispose()
    before = contents(url)
    for attempt in (secret_of, inspect_database):
        with pytest.raises(SetupError, match="newer Forgebot"):
            attempt(url)
    assert contents(url) == before


def test_a_file_is_copied_before_it_is_migrated(tmp_path):
    path = released_file("0.1.0", tmp_path / "old.db")
    with closing(sqlite3.connect(path)) as database:
        before = list(database.iterdump())
    assert read_stats("sqlite:///old.db").players == 6
    assert "format 0002, to be upgraded" in inspect_database("sqlite:///old.db")
    secret_of("sqlite:///old.db")
    secret_of("sqlite:///old.db")
    (copy,) = tmp_path.glob("old.db.*")
    assert (copy.name, copy.stat().st_mode & 0o777) == ("old.db.format-0002", 0o600)
    with closing(sqlite3.connect(copy)) as database:
        assert list(database.iterdump()) == before


def test_inspecting_makes_nothing(new_database, tmp_path):
    url = new_database()
    assert "at the first start" in inspect_database(url)
    assert read_stats(url) == (0, 0)
    assert not list(tmp_path.iterdir())
    secret_of(url)
    assert inspect_database(url).endswith(f"format {versions.CURRENT}; players: 0, actions: 0")
    assert PASSWORD not in inspect_database(url)


@pytest.mark.parametrize("attempt", [secret_of, inspect_database])
@pytest.mark.parametrize(
    "url",
    [
        "game.db",
        "mysql://x/y",
        "sqlite://",
        "sqlite:///notes.txt",
        "sqlite:///notes.txt/game.db",
        "postgresql://smith:a@hunter2@127.0.0.1/game",
        "postgresql://smith:hunter2/a@127.0.0.1:x/game",
        "postgres://smith:hunter2@127.0.0.1:{port}/game",
        "postgresql://smith@127.0.0.1:{port}/game?password=hunter2",
    ],
)
def test_a_wrong_url_names_the_setting_and_no_password(attempt, url, tmp_path):
    (tmp_path / "notes.txt").write_text("not a database " * 20)
    with pytest.raises(SetupError, match="FORGEBOT_DATABASE_URL") as caught:
        attempt(url.format(**free_ports("port")))
    assert "hunter2" not in str(caught.value)


def test_postgres_without_its_extra_says_what_to_install(monkeypatch):
    monkeypatch.setattr(engines, "find_spec", lambda _name: None)
    with pytest.raises(SetupError, match=r"\[postgres\]"):
        secret_of("postgresql://127.0.0.1/game")


@pytest.mark.parametrize("attempt", [secret_of, inspect_database, read_stats])
@pytest.mark.parametrize(
    "table",
    ["players (name text)", "alembic_version AS SELECT 'ae1027a6acf' AS version_num"],
)
def test_another_programs_database_is_refused(attempt, table, new_database):
    url = new_database()
    with engine_for(read_url(url)) as engine, engine.begin() as connection:
        connection.exec_driver_sql(f"CREATE TABLE {table}")
    with pytest.raises(SetupError, match="another program's tables"):
        attempt(url)


def test_an_unsuitable_postgres_database_names_the_fix(postgres):
    with psycopg.connect(postgres.url(), autocommit=True) as admin:
        admin.execute("CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0")
        admin.execute("CREATE DATABASE bytes ENCODING 'SQL_ASCII' TEMPLATE template0")
        admin.execute("CREATE ROLE guest LOGIN")
    not_owned = postgres.new_database().replace("smith", "guest")
    for attempt in (inspect_database, secret_of):
        for url, fix in [(postgres.url("latin"), "--encoding=UTF8"), (not_owned, "its owner")]:
            with pytest.raises(SetupError, match=fix):
                attempt(url)
    assert secret_of(postgres.url("bytes"), "\u0141ukasz") == "\u0141ukasz"


def test_a_folder_that_cannot_be_entered_is_one_line(monkeypatch):
    def forbidden(*_, **__):
        raise PermissionError(13, "Permission denied")

    for attempt in (inspect_database, read_stats):
        with monkeypatch.context() as patch, pytest.raises(SetupError, match="Permission denied"):  # noqa: PT012
            patch.setattr(Path, "exists", forbidden)  # Root, as in CI, can enter any.
            attempt("sqlite:///private/game.db")


@pytest.mark.parametrize("attempt", [secret_of, inspect_database])
def test_an_old_sqlite_is_refused_before_a_file_is_made(attempt, monkeypatch, tmp_path):
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(SetupError, match=r"needs SQLite 3\.35 or later.* has 3\.34\.1"):
        attempt("sqlite:///game.db")
    assert not list(tmp_path.iterdir())
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 35, 0))
    assert attempt("sqlite:///game.db")
