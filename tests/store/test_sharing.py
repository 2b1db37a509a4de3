"""Two processes on one database, each with a writer and a memory of its own."""

import asyncio
import json
from collections import Counter

import pytest

from bot.game import Game
from bot.messages.request import Identity
from bot.rules.inventory.giving import MOST_GIFTS
from bot.store.internals import hero_cache
from tests.store.locking import realm_held
from tests.support.chat import Chat
from tests.support.program import PROGRAM, environment
from tests.support.stats import stats

pytestmark = pytest.mark.storage

GIFTS = 30


async def test_each_sees_what_the_other_did(game, settings, clock):
    async with Game.open(settings, clock=clock) as other:
        here, there = Chat(game), Chat(other)
        await here.does("forge b c")
        await there.does("forge d h", "rules hackem")
        assert "Hack'EM" in await here.does("rules")
        assert "katana" in await here.does("rules evilhack", "inv")
        await there.does("forgetme confirm")
        assert "katana" not in await here.does("inv")


async def test_a_realm_is_played_while_another_is_locked(new_database, settings):
    url = new_database("postgres")
    async with Game.open(settings.model_copy(update={"database_url": url})) as game:
        with realm_held(url, "discord:1"):
            await Chat(game).does("forge b c", "dip a")


async def test_being_forgotten_in_one_realm_is_seen_by_whoever_serves_another(game, settings):
    async with Game.open(settings) as other:
        here, there = Chat(game, realm="discord:1"), Chat(other, realm="discord:2")
        assert "katana" in await here.does("forge b c", "forge d h", "inv")
        await there.does("forgetme confirm")
        assert "katana" not in await here.does("inv")


async def test_a_batch_with_more_heroes_than_memory_loses_none(settings, monkeypatch):
    monkeypatch.setattr(hero_cache, "CAPACITY", 2)
    async with Game.open(settings) as game:
        crowd = [Chat(game, f"p{number}") for number in range(6)]
        lines = ("forge b c", "forge d h", "fame", "drop i")
        replies = await asyncio.gather(*(chat.send(line) for line in lines for chat in crowd))
        assert all(reply.ok for reply in replies)
        assert "has 2 fame" in replies[17].summary


async def test_crossing_gives_and_forges_lose_no_update(game, settings):
    ann, bob = (Chat(game, name) for name in ("ann", "bob"))
    for chat in (ann, bob):
        chat.identity = Identity(f"console:{chat.identity.name}", chat.identity.name)
        await chat.does("inv")
    scripts = [
        [f"<{giver}> give {taker} 1 {thing}" for thing in ("dagger", "spear", "knife")]
        * (GIFTS // 3)
        for giver, taker in (("ann", "bob"), ("bob", "ann"))
    ]
    for script in scripts:  # Both processes try for each player's one pair of short swords.
        script[GIFTS // 2 : GIFTS // 2] = ["<ann> forge b c", "<bob> forge b c"]
    processes = [
        await asyncio.create_subprocess_exec(
            *(PROGRAM, "play", "--json"),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            env=environment(database_url=settings.database_url),
        )
        for _ in scripts
    ]

    async def say(process, line):
        process.stdin.write(f"{line}\n".encode())
        return json.loads(await asyncio.wait_for(process.stdout.readline(), 30))

    answers = []
    for lines in zip(*scripts, strict=True):  # In step, so that each pair really crosses.
        answers += await asyncio.gather(*map(say, processes, lines))
    for process in processes:
        await process.communicate(b"")

    done = sum(answer["ok"] for answer in answers)
    assert done > MOST_GIFTS  # How many more depends on who wins each race.
    assert (await stats(game)).actions == done
    held = Counter()
    for chat in (ann, bob):
        for _, item in (await chat.send("inv")).hero.pack:
            held[item.kind.name] += item.quantity
    assert held == {"blacksmith hammer": 2, "long sword": 4, "dagger": 2, "spear": 2, "knife": 2}
