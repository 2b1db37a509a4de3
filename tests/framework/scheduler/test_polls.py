"""What a poll costs, in statements."""

from contextlib import contextmanager

import pytest
from sqlalchemy import Engine, event

from bot.framework.scheduler.feed import Audience
from bot.messages.request import Place, Platform
from bot.store.admin.engines import engine_for, read_url
from tests.features.night.evening import Evening
from tests.store.locking import realm_held


@contextmanager
def watching():
    statements = []

    def note(_connection, _cursor, statement, values, *_):
        statements.append((statement, values))

    event.listen(Engine, "before_cursor_execute", note)
    try:
        yield statements
    finally:
        event.remove(Engine, "before_cursor_execute", note)


@pytest.fixture
def feed(game):
    return game.feed(Audience(Platform.DISCORD, "/", serves=lambda _: True))


async def poll(feed):
    for announcement in await feed.news():
        await feed.sent(announcement)
    for board in await feed.boards():
        await feed.shown(board, "1")


async def test_an_idle_poll_is_two_statements_by_index_however_many_nights_are_open(
    game, clock, feed, settings
):
    for number in range(4):
        server = Evening(game, clock, Place(Platform.DISCORD, f"{number}"), f"discord:{number}")
        await server.host.does("night start 1")
        await poll(feed)
        with watching() as statements:
            await poll(feed)
        assert [statement.split()[0] for statement, _ in statements] == ["SELECT"] * 2
    with engine_for(read_url(settings.database_url), reading=True) as engine, engine.begin() as db:
        for statement, values in statements:
            plan = db.exec_driver_sql(f"EXPLAIN QUERY PLAN {statement}", values)
            reads = {step.detail.split()[0] for step in plan if step.detail != "SCAN CONSTANT ROW"}
            assert reads - {"SCALAR"} == {"SEARCH"}


@pytest.mark.storage
async def test_an_idle_poll_does_not_wait_for_the_lock(feed, settings):
    with realm_held(settings.database_url, "home"):
        assert (await feed.news(), await feed.boards()) == ([], [])


async def test_a_board_is_offered_until_its_latest_change_is_shown(evening):
    await evening.orders("start")
    (first,) = await evening.feed.boards()
    await evening.player("ann").does(f"enter {evening.best}")
    await evening.feed.shown(first, "7")
    (second,) = await evening.feed.boards()
    assert (second.message, "1 with a piece" in second.reply.plain_text("", "!")) == ("7", True)
    await evening.feed.shown(second, "7")
    assert await evening.feed.boards() == []
