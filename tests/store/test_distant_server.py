"""PostgreSQL behind a proxy: how often a command goes to it, and what happens when it freezes."""

import asyncio
from dataclasses import replace
from itertools import count

import pytest

from bot.game import Game
from bot.messages.request import Request, split_command
from bot.ops.monitoring import Health
from bot.store import batches, writer
from bot.store.admin import engines
from bot.store.internals import postgres as driver
from tests.features.night.evening import Evening
from tests.support.chat import Chat
from tests.support.proxy import Proxy
from tests.support.stats import stats

IDS = count()


@pytest.fixture
def proxy(postgres):
    with Proxy(postgres.port) as running:
        yield running


@pytest.fixture
def settings(settings, proxy, new_database, monkeypatch):
    monkeypatch.setattr(driver, "SECONDS_TO_ANSWER", 1.5)
    monkeypatch.setattr(engines, "_SECONDS_TO_WAIT_FOR_SERVER", 2)
    monkeypatch.setattr(batches, "LONGEST_QUEUE_IN_AN_OUTAGE", 0.5)
    monkeypatch.setattr(writer, "SECONDS_TO_A_STALL", 0.5)
    return settings.model_copy(update={"database_url": proxy.in_front_of(new_database("postgres"))})


async def round_trips(proxy, chat, line, **how):
    """With an id, as from Discord."""
    request = Request(chat.identity, *split_command(line), id=f"test:{next(IDS)}", **how)
    before = proxy.round_trips
    assert (await chat.game.handle(request)).ok
    return proxy.round_trips - before


async def test_a_lone_dip_takes_at_most_four_round_trips(proxy, ann):
    await ann.does("inv")
    assert max([await round_trips(proxy, ann, "dip a") for _ in range(8)]) <= 4


async def test_after_another_process_wrote_a_crowd_is_read_together(proxy, game, settings, clock):
    crowd = [Chat(game, f"p{number}") for number in range(40)]
    await asyncio.gather(*(chat.does("dip a") for chat in crowd))
    async with Game.open(settings, clock=clock) as other:
        await Chat(other, "p0").does("forge b c")
    before = proxy.round_trips
    await asyncio.gather(*(chat.does("inv") for chat in crowd))
    assert proxy.round_trips - before < len(crowd)
    assert ["h) long sword" in chat.text for chat in crowd[:2]] == [True, False]


@pytest.mark.parametrize("host", [None, "a guest's host"])
@pytest.mark.parametrize("private", [False, True])
async def test_a_first_entry_takes_at_most_six(proxy, game, clock, ann, host, private):
    ann.identity = replace(ann.identity, host=host, verified=not host)
    await ann.does("dip a")
    evening = Evening(game, clock)
    await evening.orders("start 2")
    await ann.does("inv")  # A night's start empties the realm's cache.
    assert await round_trips(proxy, ann, f"enter {evening.best}", private=private) <= 6


async def test_text_with_quotes_and_percent_signs_is_stored_as_it_is(game):
    name = "o'%s%(x)s\\';--"
    await Chat(game, name).does("forge b c")
    assert name in await Chat(game).does("fame")


async def test_frozen(proxy, game, ann, caplog):
    await ann.does("forge b c", "rules hackem", "inv")
    usual = await ann.does("recipe katana")
    proxy.thawed.clear()

    dips = asyncio.gather(*(Chat(game).send("dip a") for _ in range(3)))
    assert await ann.does("recipe katana") == usual
    assert not dips.done()
    assert "leaves your hero out" in await ann.does("canforge 2 short swords")
    for reply in await asyncio.wait_for(dips, 30):
        assert "nothing happened" in reply.summary
    assert "Storage is unavailable: the server gave no answer" in caplog.text
    assert not (await Health(game, {}).report())["ok"]

    proxy.thawed.set()
    before = await stats(game)
    await asyncio.wait_for(asyncio.gather(game.ping(), return_exceptions=True), 30)
    await ann.does("dip a")
    assert (before.actions, (await stats(game)).actions) == (2, 3)


async def test_a_frozen_server_does_not_keep_the_game_from_closing(proxy, settings):
    async with asyncio.timeout(30), Game.open(settings) as game:
        await Chat(game).does("inv")
        proxy.thawed.clear()
        waiting = asyncio.gather(*(Chat(game).send("dip a") for _ in range(250)))
        await asyncio.sleep(0)
    assert not any(reply.ok for reply in await waiting)
