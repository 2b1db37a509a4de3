"""What `forgebot run` runs, in the test's own process, where discord.py points at the stub."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing, contextmanager

from bot import startup

PATIENCE = 20


@asynccontextmanager
async def running(settings, **options):
    async with asyncio.timeout(PATIENCE), asyncio.TaskGroup() as group:
        bot = group.create_task(startup.serve(settings, **options))
        yield bot
        bot.cancel()


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


@contextmanager
def database_locked():
    with closing(sqlite3.connect("game.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield
