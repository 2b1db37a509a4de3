"""A database that is locked, full or gone: a polite failure that costs nothing, then recovery."""

import asyncio

import psycopg
import pytest
from sqlalchemy import Engine, event
from sqlalchemy.exc import OperationalError

from bot.game import Game
from bot.store.admin import engines
from bot.store.outages import StorageUnavailable
from tests.store.locking import realm_held
from tests.support.chat import Chat
from tests.support.proxy import Proxy
from tests.support.stats import stats


async def played(chat):
    return await chat.does("dip a", "dip a", "rolls") + await chat.does("inv")


@pytest.fixture
async def undisturbed(settings, clock, new_database):
    twin = settings.model_copy(update={"database_url": new_database("sqlite")})
    async with Game.open(twin, clock=clock) as game:
        await Chat(game).does("forge b c")
        return await played(Chat(game))


@pytest.fixture
async def on_postgres(settings, clock, new_database):
    chosen = settings.model_copy(update={"database_url": new_database("postgres")})
    async with Game.open(chosen, clock=clock) as game:
        await Chat(game).does("forge b c")
        yield Chat(game)


@pytest.mark.storage
async def test_locked(settings, clock, monkeypatch, undisturbed, caplog):
    monkeypatch.setattr(engines, "SECONDS_TO_WAIT_FOR_LOCK", 0.05)
    async with Game.open(settings, clock=clock) as game:
        ann = Chat(game)
        await ann.does("forge b c")
        with realm_held(settings.database_url, "home"):
            for reply in await asyncio.gather(*(ann.send("dip a") for _ in range(20))):
                assert "nothing happened" in reply.summary
        assert await played(ann) == undisturbed
    assert caplog.text.count("Storage is unavailable") == 1


async def test_full(game, ann, undisturbed):
    await ann.does("forge b c")
    room = [1]  # SQLite takes any limit below the file's size to mean no growth.

    def limit_pages(connection):
        connection.exec_driver_sql(f"PRAGMA max_page_count = {room[0]}")

    event.listen(Engine, "begin", limit_pages)
    try:
        crowd = [Chat(game, f"p{number}") for number in range(40)]
        replies = await asyncio.gather(*(chat.send("forge b c") for chat in crowd))
        turned_away = [chat for chat in crowd if not chat.reply.ok]
        assert turned_away
        assert all("nothing happened" in chat.text for chat in turned_away)
        assert (await stats(game)).actions == 1 + sum(reply.ok for reply in replies)
        await ann.does("inv")
        room[0] = 1_000_000
        await game.ping()
        for chat in turned_away:
            await chat.does("forge b c")
        assert await played(ann) == undisturbed
    finally:
        event.remove(Engine, "begin", limit_pages)


async def test_postgres_restarts(postgres, on_postgres, undisturbed):
    postgres.crash()
    try:
        assert "nothing happened" in (await on_postgres.send("dip a")).summary
    finally:
        postgres.start()
    await on_postgres.does("inv")
    postgres.crash()  # Between two commands, it costs nobody anything.
    postgres.start()
    assert await played(on_postgres) == undisturbed


async def test_a_commit_that_may_have_gone_through_is_never_repeated(
    postgres, settings, clock, new_database
):
    with Proxy(postgres.port) as proxy:
        url = proxy.in_front_of(new_database("postgres"))
        async with Game.open(
            settings.model_copy(update={"database_url": url}), clock=clock
        ) as game:
            ann = Chat(game)
            await ann.does("forge b c")
            proxy.cut_off_answer_to = b";COMMIT"
            reply = await ann.send("dip a")
            assert "see if it counted" in reply.summary
            assert (await stats(game)).actions == 2
            assert "#2 dip" in await ann.does("rolls")


async def test_a_database_that_can_only_be_read_fails_its_ping(game, ann):
    def refuse_writes(_connection, _cursor, statement, *_):
        if statement.startswith("UPDATE"):
            raise OperationalError(statement, None, Exception("database or disk is full"))

    await ann.does("inv")
    event.listen(Engine, "before_cursor_execute", refuse_writes)
    try:
        assert "nothing happened" in (await ann.send("dip a")).summary
        await ann.does("inv")
        with pytest.raises(StorageUnavailable):
            await game.ping()
    finally:
        event.remove(Engine, "before_cursor_execute", refuse_writes)
    await game.ping()


async def test_postgres_that_is_read_only_for_a_while(postgres, on_postgres, undisturbed):
    with psycopg.connect(postgres.url(), autocommit=True) as admin:
        admin.execute("ALTER ROLE smith SET default_transaction_read_only = on")
        try:
            sessions = "pg_stat_activity WHERE datname = 'postgres' AND pid <> pg_backend_pid()"
            admin.execute(f"SELECT pg_terminate_backend(pid, 5000) FROM {sessions}")
            assert "nothing happened; try again" in (await on_postgres.send("dip a")).summary
        finally:
            admin.execute("ALTER ROLE smith RESET ALL")
    assert await played(on_postgres) == undisturbed
