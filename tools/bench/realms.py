"""What a bystander's command costs among 10,000 realms, beside 10. `make bench` runs it.

A tenth of the realms are in an open round, and the game is polled as an adapter would poll it.
"""

import asyncio
import statistics
import sys
import tempfile
import time
from contextlib import AsyncExitStack

from sqlalchemy import text

from bot.console.session import FrozenClock
from bot.framework.scheduler.feed import POLL_SECONDS, Audience
from bot.game import Game, wall_clock
from bot.messages.request import Place, Platform
from bot.settings import Settings
from bot.store.admin.engines import engine_for, read_url
from tests.support.chat import Chat
from tests.support.postgres import running_postgres
from tests.support.proxy import Proxy

SIZES = (10, 10_000)
AT_ONCE = 100
ROUNDS, SECONDS = 5, 1.1
LINES = ("dip a", "recipe katana", "night", "fame")
DISCORD = Audience(Platform.DISCORD, "/", serves=lambda _channel: True)


async def found_realm(game, number):
    chat = Chat(game, f"p{number}", f"discord:{number}")
    await chat.does("dip a")
    if number % 10 == 0:
        await chat.hosting(Place(Platform.DISCORD, str(number))).does("night start 1")


async def poll(feed):
    """Returns whether there was anything to do."""
    news, boards = await feed.news(), await feed.boards()
    for start in range(0, max(len(news), len(boards)), AT_ONCE):
        some = slice(start, start + AT_ONCE)
        shown = (feed.shown(board, "1") for board in boards[some])
        await asyncio.gather(*map(feed.sent, news[some]), *shown)
    return bool(news or boards)


async def populate(url, size, clock):
    async with Game.open(Settings(database_url=url, commands_per_minute=0), clock=clock) as game:
        for start in range(0, size, AT_ONCE):
            numbers = range(start, min(start + AT_ONCE, size))
            await asyncio.gather(*(found_realm(game, number) for number in numbers))
        feed = game.feed(DISCORD)
        while await poll(feed):
            pass
    if url.startswith("postgresql"):
        with engine_for(read_url(url)) as engine, engine.begin() as connection:
            connection.execute(text("ANALYZE"))  # As its autovacuum would have by now.


async def cost(game, line):
    """The mean, so that a wait behind a poll counts."""

    async def keep_polling(feed):
        while True:
            await poll(feed)
            await asyncio.sleep(POLL_SECONDS)

    chat, sent = Chat(game, "bystander", "discord:1"), 0
    await chat.does(line)
    polling, start = asyncio.create_task(keep_polling(game.feed(DISCORD))), time.perf_counter()
    while (took := time.perf_counter() - start) < SECONDS:
        await chat.does(line)
        sent += 1
    polling.cancel()
    return took / sent


async def compare(kind, urls, clock):
    async with AsyncExitStack() as stack:
        settings = (Settings(database_url=url, commands_per_minute=0) for url in urls)
        games = [await stack.enter_async_context(Game.open(each, clock=clock)) for each in settings]
        for line in LINES:
            ratios = []
            for _ in range(ROUNDS):
                few, many = [await cost(game, line) for game in games]
                ratios.append(many / few)
            sys.stdout.write(f"{kind}: !{line} costs {statistics.median(ratios):.2f} times\n")


async def main():
    clock = FrozenClock(wall_clock())  # So that no round closes.
    with (
        tempfile.TemporaryDirectory() as folder,
        running_postgres(durable=True) as server,
        Proxy(server.port, delay=0.003) as proxy,
    ):
        kinds = {
            "SQLite": [f"sqlite:///{folder}/{size}.db" for size in SIZES],
            "PostgreSQL": [server.new_database() for _ in SIZES],
        }
        for urls in kinds.values():
            for url, size in zip(urls, SIZES, strict=True):
                await populate(url, size, clock)
        kinds["PostgreSQL at 3 ms"] = list(map(proxy.in_front_of, kinds["PostgreSQL"]))
        for kind, urls in kinds.items():
            await compare(kind, urls, clock)


if __name__ == "__main__":
    asyncio.run(main())
