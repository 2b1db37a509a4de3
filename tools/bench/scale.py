"""What play and `!fame` cost with 100,000 stored heroes, beside 10,000. `make bench` runs it."""

import asyncio
import random
import statistics
import sys
import tempfile
import time
from contextlib import AsyncExitStack

from sqlalchemy import insert

from bot.game import Game, wall_clock
from bot.gamedata.loader import load_variant
from bot.rules.model.hero import new_hero
from bot.settings import Settings
from bot.store.admin.engines import make_engine
from bot.store.admin.open import open_database
from bot.store.documents import dump_hero
from bot.store.schema import heroes, identities, journal, players
from tests.support.chat import Chat
from tests.support.postgres import running_postgres

SIZES = (10_000, 100_000)
ROUNDS, COMMANDS = 15, 100
ACTIONS_EACH = 10
MOST_GROWTH = 1.5


def populate(url, size):
    """One realm and variant. A tenth of the heroes tie for the highest fame, which is the worst."""
    rng, numbers = random.Random(0), range(1, size + 1)
    document = dump_hero(new_hero(load_variant("evilhack"), wall_clock(), sandbox=False))
    everyone = {"realm": "home", "variant": "evilhack", "sandbox": False}
    hero = {**everyone, "actions": ACTIONS_EACH, "document": document}
    tables = {
        players: (
            {**everyone, "name": f"p{n}", "folded_name": f"p{n}", "verified": True} for n in numbers
        ),
        identities: ({"realm": "home", "key": f"test:p{n}", "player_id": n} for n in numbers),
        heroes: (
            {**hero, "player_id": n, "dice_key": rng.randbytes(32), "fame": rng.randrange(10)}
            for n in numbers
        ),
        journal: (
            {"hero_id": n, "action": action + 1, "command": "dip", "rolls": '[["dip",30,1]]'}
            for n in numbers
            for action in range(ACTIONS_EACH)
        ),
    }
    engine = make_engine(open_database(url, "bench"))
    with engine.begin() as connection:
        for table, rows in tables.items():
            connection.execute(insert(table), list(rows))
        if connection.dialect.name == "postgresql":
            connection.exec_driver_sql("ANALYZE")  # As its autovacuum would have by now.
    engine.dispose()


async def cost(game, size, line, rng):
    """Each command is another player's, so that hardly any hero is in memory."""
    times = []
    for _ in range(COMMANDS):
        chat, start = Chat(game, f"p{rng.randint(1, size)}"), time.perf_counter()
        await chat.does(line)
        times.append(time.perf_counter() - start)
    return statistics.median(times)


async def compare(kind, urls):
    rng = random.Random(0)
    async with AsyncExitStack() as stack:
        games = {}
        for size, url in zip(SIZES, urls, strict=True):
            populate(url, size)
            settings = Settings(database_url=url, commands_per_minute=0)
            games[size] = await stack.enter_async_context(Game.open(settings))
        for line in ("dip a", "fame"):
            ratios = []
            for _ in range(ROUNDS):
                small, large = [await cost(game, size, line, rng) for size, game in games.items()]
                ratios.append(large / small)
            growth = statistics.median(ratios)
            sys.stdout.write(f"{kind}: !{line} costs {growth:.2f} times as much\n")
            if growth > MOST_GROWTH:
                sys.exit(f"The limit is {MOST_GROWTH} times.")


def main():
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(compare("SQLite", [f"sqlite:///{folder}/{size}.db" for size in SIZES]))
    with running_postgres(durable=True) as server:
        asyncio.run(compare("PostgreSQL", [server.new_database() for _ in SIZES]))


if __name__ == "__main__":
    main()
