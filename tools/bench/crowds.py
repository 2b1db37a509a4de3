"""The longest transaction, and the memory, when work is owed to a crowd. It needs Linux.

Time is the writer thread's own processor time, which other programs on the machine hardly change.
"""

import asyncio
import gc
import resource
import statistics
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from unittest.mock import patch

from bot.console.session import FrozenClock, Session
from bot.features.boss.store import Bosses
from bot.features.night import daily
from bot.features.night.progress import deal
from bot.features.night.store.entries import NightEntries
from bot.framework.scheduler.feed import POLL_SECONDS, Audience
from bot.game import Game
from bot.gamedata.loader import load_ruleset
from bot.messages.request import HOME_REALM, Place, Platform
from bot.settings import Settings
from bot.store.batches import BatchRunner
from tests.support.chat import Chat
from tests.support.clones import clone_first_player
from tools.balance.follower import Follower

HEROES, DAILIES, DAYS_PLAYED = 5000, 1000, 42
MOST_DIPS, MOST_MEMORY = 200, 1.2
TODAY = datetime(2030, 3, 1, 12, tzinfo=UTC)
USUAL_PLAYERS, USUAL_LINES = 200, ("inv", "dip a", "explore", "fame", "boss", "daily")
DISCORD = Audience(Platform.DISCORD, "/", serves=lambda _channel: True)


def populate(settings):
    asyncio.run(_play_the_past(settings))
    clone_first_player(settings.database_url, HEROES - 1)


async def _play_the_past(settings):
    clock = FrozenClock(TODAY - timedelta(days=DAYS_PLAYED))
    async with Game.open(settings, clock=clock) as game:
        veteran = Follower(game, "veteran")
        while clock.now < TODAY:
            await veteran.visit()
            clock.now += timedelta(hours=12)
        await veteran.send("boss attack")
        await game._writer.run(partial(_enter_dailies, veteran.visits[-1].hero.variant))


def _enter_dailies(variant, tx):
    """Every realm has had one entry in today's hand, which is the same in all to save dealing."""
    hand = daily.new_daily(tx, HOME_REALM, load_ruleset(variant.night_ruleset), TODAY)
    for number in range(DAILIES):
        today = daily.store(tx, replace(hand, realm=f"discord:{number}"), deal(hand))
        NightEntries(tx, today).next_arrival()
        tx.announcements.set_venue(today.realm, Place(Platform.DISCORD, str(number)))
        daily.keep_posting(tx, today)


async def usual_play(game):
    for number in range(USUAL_PLAYERS):
        for line in USUAL_LINES:
            await Chat(game, f"p{number}").send(line)


async def dip(game):
    dipper = Chat(game, "dipper")
    await dipper.does("sandbox on", "sandbox reset", "set fire-resistance on")
    return await held_by(dipper.send("dip a"))


async def held_by(work):
    """Return the seconds for which each of its transactions held the writer."""
    attempt, seconds = BatchRunner._attempt, []

    def timed(runner, batch):
        start = time.thread_time()
        outcome = attempt(runner, batch)
        seconds.append(time.thread_time() - start)
        return outcome

    with patch.object(BatchRunner, "_attempt", timed):
        await work
    return seconds


async def fell_the_boss(game):
    def leave_one_hp(tx):
        boss = Bosses(tx, HOME_REALM).latest()
        Bosses(tx, HOME_REALM).save(replace(boss, hp=boss.wounds + 1, expected=HEROES * 2))

    await game._writer.run(leave_one_hp, HOME_REALM)
    assert "falls" in (await Chat(game, "slayer").send("boss attack")).title


async def end_the_season(game):
    ended = await Session(game, "admin", "!").answer("mod season confirm")
    assert "starts season 2" in ended.plain_text("!")


async def poll_until_idle(game, clock):
    """Return how many announcements were sent."""
    feed, sent = game.feed(DISCORD), 0
    soon = timedelta(seconds=POLL_SECONDS)
    while True:
        clock.now += soon
        news = await feed.news()
        await asyncio.gather(*map(feed.sent, news))
        sent += len(news)
        if not (news or await feed.next_due(clock.now + soon)):
            return sent


async def pay_the_absent(game, clock):
    await poll_until_idle(game, clock)
    assert not await game._writer.run(lambda tx: tx.payouts.settle_some(HOME_REALM), HOME_REALM)
    assert "the victory over" in await Chat(game, f"p{HEROES - 2}").does("hero")


async def pass_midnight(game, clock):
    clock.now = TODAY + timedelta(hours=12)
    assert await poll_until_idle(game, clock) == DAILIES


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6


async def measure(settings):
    """Return the longest transaction in dips, and the peak of memory as a multiple of the usual."""
    clock, longest = FrozenClock(TODAY), 0
    async with Game.open(settings, clock=clock) as game:
        gc.freeze()  # As `forgebot run` does.
        await usual_play(game)
        await poll_until_idle(game, clock)
        usual = peak_megabytes()
        for name, work in {
            "a boss's fall": partial(fell_the_boss, game),
            "!fame with all unpaid": partial(Chat(game, "p0").does, "fame"),
            "a season's end with all unpaid": partial(end_the_season, game),
            "paying the absent": partial(pay_the_absent, game, clock),
            f"midnight with {DAILIES} dailies": partial(pass_midnight, game, clock),
        }.items():
            held = await held_by(work())
            one_dip = statistics.median([sum(await dip(game)) for _ in range(50)])
            dips = max(held) / one_dip
            longest = max(longest, dips)
            sys.stdout.write(
                f"{name}: {dips:.0f} dips of {one_dip * 1000:.2f} ms, the longest of {len(held)}\n"
            )
    growth = peak_megabytes() / usual
    sys.stdout.write(f"memory: {growth:.2f} times its usual peak of {usual:.0f} MB\n")
    return longest, growth


def main():
    with tempfile.TemporaryDirectory() as folder:
        url = f"sqlite:///{folder}/game.db"
        settings = Settings(database_url=url, seed="bench", commands_per_minute=0)
        with ProcessPoolExecutor(1) as apart:  # So that its memory is not counted.
            apart.submit(populate, settings).result()
        longest, growth = asyncio.run(measure(settings))
    if longest > MOST_DIPS or growth > MOST_MEMORY:
        sys.exit(f"The limits are {MOST_DIPS} dips, and {MOST_MEMORY} times the usual memory.")


if __name__ == "__main__":
    main()
