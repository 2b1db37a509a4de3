"""What a second process adds, with PostgreSQL 3 ms away. `make bench` runs it."""

import asyncio
import multiprocessing
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor

from bot.game import Game
from bot.settings import Settings
from bot.store.admin.inspection import read_stats
from tests.support.chat import Chat
from tests.support.postgres import running_postgres
from tests.support.proxy import Proxy

DELAY, SECONDS, ROUNDS = 0.003, 2.0, 5
CROWDS = (1, 10, 50)
"""Players to a process. Each dips again once it is answered."""
LAYOUTS = {
    "one process": ["a"],
    "two, on different realms": ["a", "b"],
    "two, on one realm": ["a", "a"],
}


async def serve(url, realm, players, barrier):
    """Returns the dips that were answered in all, and those a second once everyone was ready."""
    async with Game.open(Settings(database_url=url, commands_per_minute=0)) as game:
        crowd = [Chat(game, f"p{number}", realm) for number in range(players)]
        first = await asyncio.gather(*(chat.send("dip a") for chat in crowd))
        await asyncio.to_thread(barrier.wait, 60)
        start = time.perf_counter()

        async def play(chat):
            answered = 0
            while time.perf_counter() < start + SECONDS:
                answered += (await chat.send("dip a")).ok
            return answered

        timed = sum(await asyncio.gather(*map(play, crowd)))
        return timed + sum(reply.ok for reply in first), timed / (time.perf_counter() - start)


def process(*how):
    return asyncio.run(serve(*how))


def rate(pool, manager, url, realms, players):
    barrier = manager.Barrier(len(realms))
    running = [pool.submit(process, url, realm, players, barrier) for realm in realms]
    answered, rates = zip(*(each.result() for each in running), strict=True)
    if (stored := read_stats(url).actions) != sum(answered):
        raise SystemExit(f"{sum(answered)} dips were answered, and {stored} stored.")
    return sum(rates)


def main():
    spawning = multiprocessing.get_context("spawn")
    with (
        running_postgres(durable=True) as server,
        Proxy(server.port, DELAY) as proxy,
        spawning.Manager() as manager,
        ProcessPoolExecutor(2, spawning) as pool,
    ):
        for players in CROWDS:
            rates = {layout: [] for layout in LAYOUTS}
            for _ in range(ROUNDS):
                for layout, realms in LAYOUTS.items():
                    url = proxy.in_front_of(server.new_database())
                    rates[layout].append(rate(pool, manager, url, realms, players))
            for layout, found in rates.items():
                ratios = (a / b for a, b in zip(found, rates["one process"], strict=True))
                sys.stdout.write(
                    f"{players} players each, {layout}: {statistics.median(found):.0f} a second, "
                    f"{statistics.median(ratios):.2f} times\n"
                )


if __name__ == "__main__":
    main()
