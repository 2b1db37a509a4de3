"""The bot in a process of its own, with a clock that the test sets and a kill that can be aimed."""

import asyncio
import os
import pkgutil
import signal
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from typing import NamedTuple
from unittest.mock import patch

from sqlalchemy import Connection

import bot.irc.service
from bot import startup
from bot.game import Game
from bot.irc.service import DEFAULT_TIMINGS
from bot.settings import Settings
from tests.store.kills.players import HOST, PLAYERS
from tests.support.crowd import EchoingCrowd, forgebot_settings, listening
from tests.support.program import FORKS

WORK = {
    "make": "bot.play.forge.make.forge_step",
    "duel": "bot.features.duels.commands.duel",
    "joint": "bot.features.friends.commands.forge_together",
    "stay": "bot.features.night.commands.moves.stay",
    "roll": "bot.features.night.schedule.end_act",
    "attack": "bot.features.boss.commands._record",
    "reward": "bot.features.boss.jobs.celebrate",
    "payment": "bot.store.payouts.Payouts.pay",
    "job": "bot.features.boss.jobs._see_off",
    "notice": "bot.framework.scheduler.sending.in_words",
    "receipt": "bot.framework.scheduler.sending.note_sent",
}


class Aim(NamedTuple):
    """At the first commit after the work begins. By chance, few kills would fall just there."""

    work: str
    side: str
    """Of the commit: "before" or "after"."""


class Clock:
    """It stands still, at the same time for the test and for the bot."""

    def __init__(self, now):
        self._seconds = FORKS.RawValue("d", now.timestamp())  # A lock could die with the bot.

    def __call__(self):
        return datetime.fromtimestamp(self._seconds.value, UTC)

    def advance_to(self, moment):
        self._seconds.value = max(self._seconds.value, moment.timestamp())


def _take_aim(aim):
    work, commit = pkgutil.resolve_name(WORK[aim.work]), Connection.commit

    def fatal_commit(connection):
        if aim.side == "after":
            commit(connection)
        os.kill(os.getpid(), signal.SIGKILL)

    def fatal_work(*args, **kwargs):
        Connection.commit = fatal_commit
        return work(*args, **kwargs)

    patch(WORK[aim.work], fatal_work).start()


def _serve(settings, clock, aim):
    Game.open = partial(Game.open, clock=clock)
    bot.irc.service.serve = partial(
        bot.irc.service.serve, timings=replace(DEFAULT_TIMINGS, poll=0.02)
    )
    patch("bot.irc.night.following.READING_SECONDS", 0).start()
    if aim:
        _take_aim(aim)
    asyncio.run(startup.serve(Settings(**settings)))


@asynccontextmanager
async def life(database_url, clock, aim=None):
    async with listening(EchoingCrowd) as (crowd, port):
        # With no pace at all, the bot would not ask for echoes.
        settings = forgebot_settings(database_url, port) | {"irc_line_interval": 1e-6}
        settings["irc_admins"] = (HOST, *PLAYERS)
        process = FORKS.Process(target=_serve, args=[settings, clock, aim])
        process.start()
        try:
            await asyncio.wait_for(crowd.joined.wait(), 30)
            assert "echo-message" in crowd.capabilities
            yield crowd, process
        finally:
            process.kill()
            process.join()
