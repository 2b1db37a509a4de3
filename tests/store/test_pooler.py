"""PostgreSQL behind a real PgBouncer in transaction mode."""

import asyncio
from functools import partial
from pathlib import Path

import psycopg
import pytest
from sqlalchemy.exc import OperationalError

from bot.errors import SetupError
from bot.game import Game
from bot.messages.request import Platform
from bot.store.admin import engines
from bot.store.admin.backup import back_up, restore
from bot.store.admin.inspection import inspect_database
from bot.store.admin.open import open_database
from bot.store.writer import Writer
from tests.store.contents import released_file
from tests.support.chat import Chat
from tests.support.pgbouncer import running_pgbouncer
from tests.support.postgres import PASSWORD

SESSION = """
    SELECT pg_backend_pid(),
        (SELECT array_agg(name || '=' || setting ORDER BY name) FROM pg_settings),
        (SELECT count(*) FROM pg_prepared_statements),
        (SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid()),
        (SELECT count(*) FROM pg_cursors WHERE name <> ''),
        (SELECT count(*) FROM pg_listening_channels()),
        pg_my_temp_schema()
"""
LIMITS = """
    SELECT current_setting('lock_timeout'), current_setting('idle_in_transaction_session_timeout')
"""


@pytest.fixture(scope="module")
def database(postgres):
    with psycopg.connect(postgres.url(), autocommit=True) as admin:
        admin.execute("DROP DATABASE IF EXISTS pooled WITH (FORCE)")
        admin.execute("CREATE DATABASE pooled")
    return "pooled"


@pytest.fixture
def pooler(postgres, database):
    with psycopg.connect(postgres.url(database), autocommit=True) as admin:
        admin.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    return partial(running_pgbouncer, postgres, database)


def session_of_another_client(url):
    with psycopg.connect(url, autocommit=True) as other:
        return other.execute(SESSION).fetchone()


async def test_everything_works_and_leaves_the_session_as_it_was(pooler, settings, clock):
    with pooler() as url:
        before = session_of_another_client(url)
        assert "at the first start" in inspect_database(url)
        restored = restore(url, released_file("0.1.0", Path("old.backup")))
        assert session_of_another_client(url) == before

        pooled = settings.model_copy(update={"database_url": url})
        async with Game.open(pooled, clock=clock) as one, Game.open(pooled, clock=clock) as two:
            crowd = [Chat(game, f"p{number}") for number, game in enumerate([one, two] * 4)]
            await asyncio.gather(*(chat.does("forge b c") for chat in crowd))
            assert not (await crowd[0].send("forge e z")).ok
            assert "h) long sword" in await Chat(two, "p0").does("inv")
            assert session_of_another_client(url) == before

        writer = Writer(open_database(url, None))
        for _ in range(8):  # psycopg would prepare the sixth.
            assert await writer.peek(lambda poll: poll.unsent(Platform.IRC)) == []
        await writer.close()
        assert back_up(url, Path("new.backup")).players == restored.players + len(crowd)
        assert session_of_another_client(url) == before


@pytest.mark.parametrize(
    "make", [engines.make_engine, engines.writing_engine, engines.lockless_engine]
)
def test_every_transaction_has_the_limits(pooler, make):
    with pooler() as url, make(engines.read_url(url)).connect() as connection:
        for _ in range(2):
            assert connection.exec_driver_sql(LIMITS).one() == ("5s", "1min")
            connection.commit()


def test_a_poll_gives_up_on_a_locked_table(pooler, monkeypatch):
    monkeypatch.setattr(engines, "SECONDS_TO_WAIT_FOR_LOCK", 0.05)
    with pooler(default_pool_size=2) as url, psycopg.connect(url) as other:
        other.execute("CREATE TABLE held ()")
        other.commit()
        other.execute("LOCK TABLE held")
        polls = engines.lockless_engine(engines.read_url(url))
        with polls.connect() as poll, pytest.raises(OperationalError, match="lock timeout"):
            poll.exec_driver_sql("SELECT FROM held")


@pytest.mark.parametrize(
    ("pooler_settings", "suffix", "cause", "remedy"),
    [
        ({}, "?options=-csearch_path%3Dgame", "startup parameter", "take options= out"),
        ({}, "_typo", "no such database", r"\[databases\]"),
        ({}, f"?password={PASSWORD}x", "authentication failed", ""),
        ({"pool_mode": "statement"}, "", "statement pooling", "pool_mode to transaction"),
    ],
)
def test_a_refusal_names_its_cause_and_remedy(pooler, pooler_settings, suffix, cause, remedy):
    with pooler(**pooler_settings) as url:
        for attempt in (inspect_database, partial(open_database, seed=None)):
            with pytest.raises(SetupError, match=f"DATABASE_URL.*{cause}.*{remedy}") as caught:
                attempt(url + suffix)
            assert PASSWORD not in str(caught.value)


@pytest.mark.parametrize(
    ("limit", "remedy"),
    [
        ({"max_client_conn": 1}, "Raise the pooler's max_client_conn"),
        ({"query_wait_timeout": 0.5}, "raise its default_pool_size"),
    ],
)
def test_a_full_pooler_names_the_limit(pooler, limit, remedy):
    with pooler(**limit) as url, psycopg.connect(url) as other:
        other.execute("SELECT 1")
        with pytest.raises(SetupError, match=remedy):
            inspect_database(url)
