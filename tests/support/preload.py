"""What the fork server does once, so that each bot starts with its modules and data loaded."""

import asyncio
import gc
import tempfile

import psycopg  # noqa: F401
import sqlalchemy.dialects.postgresql  # noqa: F401

import bot.cli
import bot.console.json_lines  # noqa: F401
import tests.store.kills.run  # noqa: F401
from bot.game import Game
from bot.messages.request import Identity
from bot.settings import Settings
from tests.support.chat import Chat


async def _fill_the_caches(folder):
    async with Game.open(Settings(database_url=f"sqlite:///{folder}/game.db", seed="a")) as game:
        ann, bob = Chat(game, "ann"), Chat(game, "bob")
        for line in ("make katana confirm", "boss attack", "give ann 1 dagger", "duel ann"):
            await ann.send(line)
            await bob.send(line)
        await ann.send("duel accept")
        ann.identity = Identity(ann.identity.key, "ann", admin=True)
        for line in ("mod grant ann +3 spear confirm", "forge spetum with @bob"):
            await ann.send(line)
        await bob.send("forge accept")
        for line in ("night start 1", "enter"):
            await ann.hosting().send(line)


with tempfile.TemporaryDirectory() as scratch:
    asyncio.run(_fill_the_caches(scratch))
gc.freeze()
