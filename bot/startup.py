"""Wires the game to its surfaces. Only this module names the cogs."""

import asyncio
import logging
import signal
import sys
from collections.abc import Callable, Coroutine
from datetime import datetime
from functools import partial

from bot.commands.declaration import Group
from bot.console.exchange import Exchange
from bot.console.json_lines import json_line
from bot.console.pipe import play_from_pipe
from bot.console.session import FrozenClock, Session
from bot.console.terminal import play_in_terminal
from bot.errors import SetupError
from bot.game import Game, wall_clock
from bot.settings import Settings
from bot.store.records import Stats

log = logging.getLogger(__name__)

EXTENSIONS = tuple(f"cogs.{group.name.lower()}" for group in Group)
HOW_TO_CONNECT = "set FORGEBOT_DISCORD_TOKEN or FORGEBOT_IRC_HOST in .env (see .env.example)"

Platform = Callable[[Game, Settings], Coroutine[None, None, None]]


def configured_platforms(settings: Settings) -> dict[str, Platform]:
    """An adapter is imported only if it is wanted: each library costs memory and start-up time."""
    platforms: dict[str, Platform] = {}
    if settings.discord_token:
        import bot.discord

        platforms["Discord"] = partial(bot.discord.serve, extensions=EXTENSIONS)
    if settings.irc_host:
        import bot.irc

        platforms["IRC"] = bot.irc.serve
    return platforms


async def serve(settings: Settings) -> None:
    """Serve every configured platform until a signal comes, or until none is left standing."""
    platforms = configured_platforms(settings)
    if not platforms:
        raise SetupError(f"There is nothing to connect to; {HOW_TO_CONNECT}.")
    if settings.irc_host and not settings.irc_port:
        raise SetupError("FORGEBOT_IRC_PORT is wrong: no server listens on port 0.")
    if settings.irc_host and not settings.irc_channels:
        log.warning("FORGEBOT_IRC_CHANNELS names no channel; in .env, a # starts a comment.")
    async with Game.open(settings) as game, asyncio.TaskGroup() as group:
        tasks = [
            group.create_task(_serve_one(name, platform(game, settings)))
            for name, platform in platforms.items()
        ]
        loop = asyncio.get_running_loop()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(_cancel_all, tasks))
    if not any(task.cancelled() for task in tasks):
        raise SetupError("No platform is left to serve; the log above says why.")


async def play(settings: Settings, name: str, now: datetime | None, *, as_json: bool) -> None:
    clock = FrozenClock(now) if now else None
    async with Game.open(settings, clock=clock or wall_clock) as game:
        session = Session(game, name, settings.prefix, clock)
        if sys.stdin.isatty() and not as_json:
            await play_in_terminal(session)
        else:
            await play_from_pipe(session, json_line if as_json else Exchange.plain_text)


async def stats(settings: Settings) -> Stats:
    async with Game.open(settings) as game:
        return await game.stats()


async def export_night(settings: Settings, realm: str, number: int | None) -> str | None:
    async with Game.open(settings) as game:
        return await game.export_night(realm, number)


async def _serve_one(name: str, serving: Coroutine[None, None, None]) -> None:
    """A platform that fails is logged, and takes no other with it."""
    try:
        await serving
    except SetupError as error:
        log.error("%s has stopped: %s", name, error)
    except Exception:
        log.exception("%s has stopped", name)


def _cancel_all(tasks: list[asyncio.Task[None]]) -> None:
    for task in tasks:
        task.cancel()
