import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import select

from bot.errors import SetupError
from bot.store.database import open_database
from bot.store.schema import metadata, world


def secret_of(url, seed=None):
    engine = open_database(url, seed)
    with engine.connect() as connection:
        secret = connection.scalar(select(world.c.secret))
    engine.dispose()
    return secret


def test_the_migrations_build_the_schema_durably(settings):
    engine = open_database(settings.database_url, None)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
    engine.dispose()


def test_a_database_keeps_the_seed_it_was_made_with(caplog):
    made_with = secret_of("sqlite:///new/folder/a.db")
    assert made_with != secret_of("sqlite:///b.db")
    assert secret_of("sqlite:///new/folder/a.db", "another") == made_with
    assert "FORGEBOT_SEED is ignored" in caplog.text


def test_a_database_from_a_newer_release_is_refused():
    secret_of("sqlite:///a.db")
    with closing(sqlite3.connect("a.db")) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(SetupError, match="newer Forgebot"):
        secret_of("sqlite:///a.db")


@pytest.mark.parametrize("url", ["game.db", "mysql://x/y", "sqlite://", "sqlite:///notes.txt"])
def test_a_wrong_url_names_the_setting(url, tmp_path):
    (tmp_path / "notes.txt").write_text("not a database " * 20)
    with pytest.raises(SetupError, match="FORGEBOT_DATABASE_URL"):
        secret_of(url)
