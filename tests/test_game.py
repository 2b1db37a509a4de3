import asyncio
from dataclasses import replace
from datetime import timedelta

import pytest

from bot.game import Game
from bot.store.internals import write_buffer
from tests.store.contents import contents
from tests.support.chat import Chat
from tests.support.stats import stats

pytestmark = pytest.mark.storage


async def rolls(chat):
    return await chat.does(*["dip a"] * 5, "rolls")


async def test_of_two_identical_forgings_at_once_one_applies(game):
    replies = await asyncio.gather(Chat(game).send("forge b c"), Chat(game).send("forge b c"))
    assert [reply.ok for reply in replies] == [True, False]


async def test_a_redelivered_request_applies_once(ann, game):
    await ann.send("dip a", id="x")
    again = await ann.send("dip a", id="x")
    assert (again.ok, again.quiet, (await stats(game)).actions) == (False, True, 1)


async def test_a_request_delivered_twice_at_once_applies_once(game):
    await asyncio.gather(*(Chat(game).send("dip a", id="x") for _ in range(3)))
    assert (await stats(game)).actions == 1


async def test_dice_depend_on_seed_realm_and_player_and_on_nobody_else(
    settings, clock, new_database
):
    async def on_new_database(seed="test", realm="home", player="ann", crowd=False):
        update = {
            "database_url": new_database(),
            "seed": type(settings.seed)(seed),
        }
        async with Game.open(settings.model_copy(update=update), clock=clock) as game:
            if crowd:
                await rolls(Chat(game, "cy"))
            return await rolls(Chat(game, player, realm))

    alone = await on_new_database()
    assert await on_new_database(crowd=True) == alone
    assert await on_new_database(seed="other") != alone
    assert await on_new_database(realm="discord:1") != alone
    assert await on_new_database(player="bob") != alone


async def test_the_journal_and_the_request_ids_are_bounded(ann, monkeypatch, settings):
    monkeypatch.setattr(write_buffer, "REQUESTS_REMEMBERED", 30)
    monkeypatch.setattr(write_buffer, "PRUNE_REQUESTS_EVERY", 1)
    for number in range(100):
        await ann.send("dip a", id=str(number))
    stored = contents(settings.database_url)
    assert (len(stored["journal"]), len(stored["applied_requests"])) == (20, 30)


async def test_the_rate_limit_warns_once_and_binds_one_player(settings, clock):
    limited = settings.model_copy(update={"commands_per_minute": 2})
    async with Game.open(limited, clock=clock) as game:
        replies = [await Chat(game).send("dip a") for _ in range(4)]
        assert [(r.ok, r.quiet) for r in replies[1:]] == [
            (True, False),
            (False, False),
            (False, True),
        ]
        await Chat(game, "bob").does("dip a")
        clock.now += timedelta(minutes=1)
        await Chat(game).does("dip a")
        assert await stats(game) == (2, 4)


async def test_an_admin_has_no_rate_limit(settings, clock):
    async with Game.open(
        settings.model_copy(update={"commands_per_minute": 1}), clock=clock
    ) as game:
        admin = Chat(game)
        admin.identity = replace(admin.identity, admin=True)
        await admin.does("dip a", "dip a")
