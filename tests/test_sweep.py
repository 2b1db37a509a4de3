"""What has expired goes on time, though nobody gives a command."""

import asyncio
from datetime import timedelta

import pytest

from bot import startup
from bot.errors import SetupError
from bot.game import Game
from bot.messages.request import Identity
from bot.store.outages import StorageUnavailable
from tests.store.contents import contents
from tests.support.chat import CHANNEL, Chat

SECOND = timedelta(seconds=1)


async def link_code(game):
    chat = Chat(game)
    chat.identity = Identity("irc:ann", "ann")
    await chat.does("link")


async def challenge(game):
    await Chat(game, "bob", "guild:1").does("inv")
    await Chat(game, "ann", "guild:1").does("inv", "duel bob")


async def notice(game):
    now = game._clock()
    await game._writer.run(lambda tx: tx.outbox.post_notice("home", "Hi.", now, places=[CHANNEL]))


@pytest.mark.storage
@pytest.mark.parametrize(
    ("make", "table", "lifetime"),
    [
        (link_code, "links", timedelta(minutes=10)),
        (challenge, "proposals", timedelta(days=7)),
        (notice, "outbox", timedelta(hours=6)),
    ],
)
async def test_a_row_goes_when_its_time_is_up(game, settings, clock, make, table, lifetime):
    await make(game)
    for step, left in ((lifetime - SECOND, 1), (SECOND, 0)):
        clock.now += step
        await game.sweep()
        assert len(contents(settings.database_url, [table])[table]) == left


async def test_a_paste_leaves_memory_after_half_an_hour(game, ann, clock):
    game.gather(ann.identity, "a - a long sword", "!")
    pastes = game._pastes
    for step, left in ((timedelta(minutes=30), 1), (SECOND, 0)):
        clock.now += step
        await game.sweep()
        assert (len(pastes._kept.values()), len(pastes._gathering.values())) == (left, 0)


async def test_a_running_bot_sweeps_on_after_an_outage_and_a_fault(settings, monkeypatch):
    troubles, swept = [KeyError(), StorageUnavailable("locked")], asyncio.Event()

    async def sweep(_game):
        if troubles:
            raise troubles.pop()
        swept.set()

    async def serve_until_swept(*_, **__):
        await asyncio.wait_for(swept.wait(), 10)

    monkeypatch.setattr(Game, "sweep", sweep)
    monkeypatch.setattr("bot.game.SWEEP_SECONDS", 0)
    with pytest.raises(SetupError, match="No platform is left"):
        await startup._serve(settings, {"IRC": serve_until_swept}, linger=0)
    assert troubles == []
