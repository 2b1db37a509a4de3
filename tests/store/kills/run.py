"""Takes a database through the bot's lives, and checks it after each."""

import asyncio
import random
import signal
from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import count, cycle, islice
from typing import NamedTuple

from bot.features.boss import jobs
from bot.features.boss.store import Bosses
from bot.messages.request import HOME_REALM
from bot.store.admin.open import open_database
from bot.store.writer import Writer
from tests.store.kills.books import Books
from tests.store.kills.night import Table
from tests.store.kills.players import LINES, PLAYERS, Players
from tests.store.kills.victim import Aim, Clock, life


class Life(NamedTuple):
    aim: Aim | None = None
    """Without one, the kill comes at a random moment."""
    day: int | None = None
    """Of the boss's week, from 0, to which the clock moves on once the outbox is empty."""
    at_night: bool = False


# The boss falls on its last day, when blows count treble.
A_WEEK = (
    Life(Aim("joint", "before")),
    Life(Aim("joint", "after")),
    Life(Aim("attack", "before")),
    Life(Aim("attack", "after")),
    Life(Aim("duel", "before")),
    Life(Aim("duel", "after")),
    Life(Aim("make", "before")),
    Life(Aim("make", "after")),
    Life(Aim("stay", "before"), at_night=True),
    Life(Aim("stay", "after"), at_night=True),
    Life(Aim("roll", "before"), at_night=True),
    Life(Aim("roll", "after"), at_night=True),
    Life(Aim("receipt", "before"), at_night=True),
    Life(at_night=True),
    Life(Aim("reward", "before"), day=6),
    Life(Aim("reward", "after")),
    Life(Aim("payment", "before")),
    Life(Aim("payment", "after")),
    Life(),
    Life(Aim("job", "before"), day=7),
    Life(Aim("job", "after")),
    Life(Aim("notice", "after")),
    Life(Aim("receipt", "before")),
    Life(day=0),
)
KILLS_IN_A_DATABASE = 2 * len(A_WEEK)
"""So that every request id is still remembered, no boss comes twice, and a check stays cheap."""
ANSWERS_IN_A_LIFE = 80
ANSWERS_BEFORE_AN_AIM_IS_GIVEN_UP = 600
ACTS_IN_A_LIFE = 12
FIRST_BOSS_HP = 600
"""More than the players deal on its first day, and less than they have by the end of its last."""


class Run:
    def __init__(self, database_url, seed=0):
        self._url = database_url
        self._rng = random.Random(seed)
        self._clock = Clock(datetime(2030, 1, 1, 12, tzinfo=UTC))
        self._is_signalled = False
        self.players = Players(self._rng, self._clock)
        self.books = Books(database_url, self.players, self._clock)
        self._table = Table(database_url, self.players, self._rng, self._clock)
        self.exercised = Counter()

    async def prepare(self):
        def bring_boss(tx):
            boss = jobs.this_weeks(tx, HOME_REALM, self._clock())
            Bosses(tx, HOME_REALM).save(replace(boss, hp=FIRST_BOSS_HP, expected=len(PLAYERS)))

        writer = Writer(open_database(self._url, "bench"))
        try:
            await writer.run(bring_boss, HOME_REALM)
        finally:
            await writer.close()
        async with life(self._url, self._clock) as (crowd, _), asyncio.timeout(30):
            await asyncio.gather(*(self.players.ask(crowd, nick, ["dip"]) for nick in PLAYERS))

    async def kill(self, times):
        """Returns how often each thing that is checked took place."""
        await self.prepare()
        for plan in islice(cycle(A_WEEK), times):
            assert await self.live(plan) == -signal.SIGKILL, "the bot ended by itself"
            aim = None if self._is_signalled else plan.aim
            self.exercised[f"kill {aim.side} commit: {aim.work}" if aim else "kill at random"] += 1
            for command in self.players.unanswered.values():
                fate = "stored" if command.is_stored else "not stored"
                self.exercised[f"unanswered, {fate}: {command.kind}"] += 1
        self.exercised.update(f"answered: {c.kind}" for c in self.players.commands if c.success)
        bosses = self.books.bosses.values()
        self.exercised["bosses felled"] = sum(boss["fate"] == "fell" for boss in bosses)
        self.exercised["jobs run"] = len(bosses) - 1
        self.exercised["notices delivered"] = len(self.books.delivered)
        self.exercised["records that changed hands"] = self.books.records_lost
        self.exercised["beats told"] = len(beats := {told[:3] for told in self.books.lava.told})
        self.exercised["beats told again"] = len(self.books.lava.told) - len(beats)
        return self.exercised

    async def live(self, plan, stop=lambda bot: bot.kill()):
        """Returns the bot's exit code."""
        self._is_signalled = False
        async with life(self._url, self._clock, plan.aim) as (crowd, bot):
            playing = asyncio.create_task(self._play(crowd, plan, lambda: stop(bot)))
            playing.add_done_callback(lambda _: crowd.left.set())
            try:
                await asyncio.wait_for(crowd.left.wait(), 60)
                await asyncio.sleep(0)  # For the last answers to be noted.
                if playing.done():
                    playing.result()
            finally:
                playing.cancel()
            await asyncio.to_thread(bot.join, 20)
            assert bot.exitcode is not None, "the bot hung up, and lives on"
        self.books.check(crowd.take_announcements())
        return bot.exitcode

    async def _play(self, crowd, plan, stop):
        await asyncio.gather(*(self.players.redeliver(crowd, nick) for nick in PLAYERS))
        if plan.day is not None:
            await self._wait_for_notices(crowd)
            self._clock.advance_to(self.books.week_began + timedelta(days=plan.day))
            self.books.check(crowd.take_announcements())
        # An attack would do the work of a job that is late.
        kinds = [kind for kind in LINES if kind != "attack" or not self.books.is_job_due]
        left = self._rng.randrange(1, ANSWERS_IN_A_LIFE)
        if plan.aim:
            left = ANSWERS_BEFORE_AN_AIM_IS_GIVEN_UP

        def signal_now():
            self._is_signalled = True
            stop()

        if plan.at_night:
            await self._play_night(crowd, plan, kinds, signal_now)

        async def play(nick):
            nonlocal left
            while True:
                await self.players.ask(crowd, nick, kinds)
                left -= 1
                if left == 0:  # Not at once, or it would always fall between two batches.
                    asyncio.get_running_loop().call_later(self._rng.random() / 200, signal_now)

        await asyncio.gather(*map(play, PLAYERS))

    async def _play_night(self, crowd, plan, kinds, signal_now):
        """A few others send one command in each act, or they would crowd the night out."""
        last = ACTS_IN_A_LIFE if plan.aim else self._rng.randrange(2, ACTS_IN_A_LIFE)
        for act in count():
            if act == last:
                asyncio.get_running_loop().call_later(self._rng.random() / 10, signal_now)
            others = (self.players.ask(crowd, nick, kinds) for nick in PLAYERS[:3])
            await asyncio.gather(self._table.play_an_act(crowd), *others)

    async def _wait_for_notices(self, crowd):
        """They would expire when the clock moves."""
        for _ in range(250):
            self.books.check(crowd.take_announcements())
            if not self.books.outstanding:
                return
            await asyncio.sleep(0.02)
        raise AssertionError(f"a notice stays in the outbox: {self.books.outstanding}")
