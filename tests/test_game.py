import asyncio
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import timedelta

from bot.game import Game
from bot.store import deferred, engines
from tests.chat import Chat


async def rolls(chat):
    return await chat.does(*["dip a"] * 5, "rolls")


async def test_of_two_identical_forgings_at_once_one_applies(game):
    replies = await asyncio.gather(Chat(game).send("forge b c"), Chat(game).send("forge b c"))
    assert [reply.ok for reply in replies] == [True, False]


async def test_a_redelivered_request_applies_once(ann, game):
    await ann.send("dip a", id="x")
    again = await ann.send("dip a", id="x")
    assert (again.ok, again.quiet, (await game.stats()).actions) == (False, True, 1)


async def test_two_processes_on_one_file_lose_no_update(game, settings):
    async with Game.open(settings) as other:
        await Chat(game).does("sandbox on")
        await asyncio.gather(*(Chat(each).does(*["wish dart"] * 25) for each in (game, other)))
    assert "50 darts" in await Chat(game).does("inv")


async def test_dice_depend_on_seed_realm_and_player_and_on_nobody_else(settings, clock, tmp_path):
    async def on_new_database(name, seed="test", realm="home", player="ann", crowd=False):
        update = {
            "database_url": f"sqlite:///{tmp_path}/{name}.db",
            "seed": type(settings.seed)(seed),
        }
        async with Game.open(settings.model_copy(update=update), clock=clock) as game:
            if crowd:
                await rolls(Chat(game, "cy"))
            return await rolls(Chat(game, player, realm))

    alone = await on_new_database("alone")
    assert await on_new_database("crowd", crowd=True) == alone
    assert await on_new_database("seed", seed="other") != alone
    assert await on_new_database("realm", realm="discord:1") != alone
    assert await on_new_database("player", player="bob") != alone


async def test_a_locked_database_fails_politely_and_recovers(settings, monkeypatch, tmp_path):
    monkeypatch.setattr(engines, "SECONDS_TO_WAIT_FOR_LOCK", 0.05)
    async with Game.open(settings) as game:
        ann = Chat(game)
        with closing(sqlite3.connect(tmp_path / "game.db")) as intruder:
            intruder.execute("BEGIN IMMEDIATE")
            assert "nothing happened" in (await ann.send("forge b c")).summary
        assert "long sword" in await ann.does("forge b c")


async def test_the_journal_and_the_request_ids_are_bounded(ann, monkeypatch, tmp_path):
    monkeypatch.setattr(deferred, "REQUESTS_REMEMBERED", 30)
    for number in range(100):
        await ann.send("dip a", id=str(number))
    with closing(sqlite3.connect(tmp_path / "game.db")) as stored:
        assert stored.execute("SELECT count(*) FROM journal").fetchone() == (20,)
        assert stored.execute("SELECT count(*) FROM applied_requests").fetchone() == (30,)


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
        assert await game.stats() == (2, 4)


async def test_an_admin_has_no_rate_limit(settings, clock):
    async with Game.open(
        settings.model_copy(update={"commands_per_minute": 1}), clock=clock
    ) as game:
        admin = Chat(game)
        admin.identity = replace(admin.identity, admin=True)
        await admin.does("dip a", "dip a")
