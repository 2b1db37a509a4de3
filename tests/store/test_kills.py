"""The bot is killed under load, over and over, and the books must balance each time."""

import asyncio
import json
import multiprocessing
import random
from collections import Counter
from contextlib import asynccontextmanager
from itertools import count

import pytest

from bot import startup
from bot.settings import Settings
from tests.store.contents import contents
from tests.support.crowd import forgebot_settings, listening

pytestmark = pytest.mark.storage

PLAYERS = [f"p{number}" for number in range(10)]
GIFTS = ("dagger", "spear", "knife")
COMMANDS_IN_A_LIFE = 150
"""Fifty lives stay within the request ids that are remembered."""

# Forked from a process that has done the importing, a bot starts in a fraction of the time.
FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload([__name__, "bot.game", "bot.irc", "psycopg"])


def serve(settings):
    asyncio.run(startup.serve(Settings(**settings)))


@asynccontextmanager
async def life(database_url):
    async with listening() as (crowd, port):
        bot = FORKS.Process(target=serve, args=[forgebot_settings(database_url, port)])
        bot.start()
        try:
            await asyncio.wait_for(crowd.joined.wait(), 30)
            yield crowd, bot
        finally:
            bot.kill()
            bot.join()


class Players:
    def __init__(self):
        self.rng = random.Random(0)
        self.sent = {}
        self.unanswered = set()
        self.carried_out = set()
        self._ids = count(1)

    async def ask(self, crowd, nick, line=None):
        friend = self.rng.choice(PLAYERS)
        line = line or self.rng.choice(["!dip a", f"!give {friend} 1 {self.rng.choice(GIFTS)}"])
        number = next(self._ids)
        self.sent[number] = nick, line
        self.unanswered.add(number)
        answer = await crowd.ask(nick, line, number)
        self.unanswered.remove(number)
        if answer.startswith(("dips ", "gives ")):
            self.carried_out.add(f"irc:{number}")

    async def play_until(self, crowd, bot, signal):
        """Keep asking, and send the signal after a random number of answers."""
        left = self.rng.randrange(1, COMMANDS_IN_A_LIFE)

        async def play(nick):
            nonlocal left
            while True:
                await self.ask(crowd, nick)
                left -= 1
                if left == 0:  # Not at once, or it would always fall between two batches.
                    asyncio.get_running_loop().call_later(self.rng.random() / 200, signal, bot)

        playing = [asyncio.create_task(play(nick)) for nick in PLAYERS]
        try:
            await asyncio.wait_for(crowd.left.wait(), 30)
            await asyncio.sleep(0)  # For the last answers to be noted.
        finally:
            for task in playing:
                task.cancel()

    async def redeliver(self, crowd):
        """Those that were stored get no answer, so a bystander's answer marks the end."""
        for number in sorted(self.unanswered):
            nick, line = self.sent[number]
            crowd.ask(nick, line, number)
        self.unanswered.clear()
        await asyncio.wait_for(crowd.ask("bystander", "!graves"), 30)
        crowd.forget_questions()


def check_the_books(database_url, players):
    """Returns the request ids that are stored."""
    stored = contents(database_url)
    applied = {row["key"] for row in stored["applied_requests"]}
    assert players.carried_out <= applied, "an answered command was lost"
    played = sum(hero["actions"] for hero in stored["heroes"])
    assert played == stored["realm_revisions"][0]["actions"] == len(applied), (
        "a command ran twice, or by half"
    )
    held = Counter()
    for hero in stored["heroes"]:
        for item in json.loads(hero["document"])["hero"]["pack"]["items"].values():
            held[item["kind"]] += item.get("quantity", 1)
    assert [held[gift] for gift in GIFTS] == [len(PLAYERS)] * len(GIFTS)
    return applied


async def meet(database_url):
    players = Players()
    async with life(database_url) as (crowd, _):
        await asyncio.gather(*(players.ask(crowd, nick, "!dip a") for nick in PLAYERS))
    return players


async def test_sigkill_under_load(settings):
    url = settings.database_url
    players, cut_short = await meet(url), 0
    for _ in range(50 if url.startswith("sqlite") else 10):
        async with life(url) as (crowd, bot):
            await players.redeliver(crowd)
            await players.play_until(crowd, bot, type(bot).kill)
        applied = check_the_books(url, players)
        cut_short += any(f"irc:{number}" not in applied for number in players.unanswered)
    assert cut_short, "no kill caught a command on its way"
    assert len(players.carried_out) > 200


async def test_sigterm_under_load_answers_all_that_it_stored(settings):
    players = await meet(settings.database_url)
    async with life(settings.database_url) as (crowd, bot):
        await players.play_until(crowd, bot, type(bot).terminate)
        await asyncio.to_thread(bot.join, 20)
        assert bot.exitcode == 0
    assert check_the_books(settings.database_url, players) == players.carried_out
