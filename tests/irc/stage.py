"""The adapter at its default pace and timings, for tests that run in virtual time."""

import asyncio
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from bot.game import Game
from bot.irc.session import Timings
from tests.irc.client import BOLD, BOT, CHANNEL
from tests.irc.running import irc_settings, running_bot
from tests.irc.scripted import Link, scripted_server

LINE_INTERVAL = 2.0
DEFAULT_TIMINGS = Timings()


def now():
    return asyncio.get_running_loop().time()


def loop_clock():
    """For a game whose time is the event loop's."""
    return datetime(2030, 1, 1, 12, tzinfo=UTC) + timedelta(seconds=now())


class Said(NamedTuple):
    time: float
    target: str
    text: str


class Stage:
    def __init__(self, server, bot):
        self._server = server
        self.bot = bot
        self.link = None

    async def connect(self):
        self.link = await self._server.accept_into_channel()

    def seat(self, *nicks):
        self.link.send(*(f":{nick}!{nick}@{nick}.invalid JOIN {CHANNEL}" for nick in nicks))

    def whisper(self, nick, text, account=None):
        self.link.say(nick, text, target=BOT, tags=f"account={account or nick}")

    async def listen(self, seconds):
        """What the bot says in the next `seconds`."""
        said = []
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while (line := await self.link.read_line()) is not None:
                    match line.replace(BOLD, "").split(" ", 2):
                        case ["PRIVMSG", target, text]:
                            said.append(Said(now(), target, text.removeprefix(":")))
                        case ["PING", token]:
                            self.link.send(f"PONG {token}")
        return said

    async def lines(self, seconds):
        """The same, each as `target text`."""
        return [f"{said.target} {said.text}" for said in await self.listen(seconds)]


@asynccontextmanager
async def staged(game, settings, timings=DEFAULT_TIMINGS, link=Link, **changes):
    """A bot that sits in the channel, with its whole burst of lines to spend."""
    changes = {"irc_line_interval": LINE_INTERVAL} | changes
    async with (
        scripted_server(link) as server,
        running_bot(game, irc_settings(settings, server.port, **changes), timings) as bot,
    ):
        stage = Stage(server, bot)
        await stage.connect()
        await asyncio.sleep(2 * LINE_INTERVAL)
        yield stage


@asynccontextmanager
async def real_night(settings, start, timings=DEFAULT_TIMINGS, **changes):
    """The same with the real game, just after an operator has said `start`."""
    async with (
        Game.open(settings, clock=loop_clock) as game,
        staged(game, settings, timings, **changes) as stage,
    ):
        stage.link.send(f":server 353 {BOT} = {CHANNEL} :@host {BOT}")
        stage.link.say("host", start, tags="account=host")
        yield stage
