"""Wires the game to its surfaces.

A surface is imported only if it is wanted: each library costs memory and start-up time.
"""

import asyncio
import gc
import logging
import sys
from collections.abc import Awaitable, Mapping, Sequence
from contextlib import AsyncExitStack, suppress
from datetime import datetime
from typing import Protocol

from bot.errors import SetupError
from bot.game import Game, wall_clock
from bot.ops.signals import run_until_signalled
from bot.runtime.platform_status import PlatformStatus
from bot.settings import HOW_TO_CONNECT, NO_CHANNELS, Settings
from bot.store.outages import StorageUnavailable

log = logging.getLogger(__name__)

_TRIES_TO_JOIN = 30


class Adapter(Protocol):
    def __call__(
        self, game: Game, settings: Settings, *, status: PlatformStatus
    ) -> Awaitable[None]:
        """Serves a platform until cancelled."""


class PlatformFault(Exception):
    """No platform is left, and not by the operator's doing, so a restart may help."""


async def serve(settings: Settings, *, linger: float = 0) -> None:
    """Serves every configured platform until a signal comes, or until none is left standing."""
    if not settings.has_platform:
        raise SetupError(f"There is nothing to connect to; {HOW_TO_CONNECT}.")
    if settings.irc_host and not settings.irc_port:
        raise SetupError("FORGEBOT_IRC_PORT is wrong: no server listens on port 0.")
    if settings.irc_host and not settings.irc_channels:
        log.warning(NO_CHANNELS)
    await run_until_signalled(_serve(settings, _adapters(settings), linger))
    log.info("Stopped.")


async def play(
    settings: Settings, name: str, now: datetime | None, *, as_json: bool, paste: str = ""
) -> None:
    from bot.console.json_lines import json_line
    from bot.console.session import FrozenClock, Response, Session, play_from_pipe

    clock = FrozenClock(now) if now else None
    async with Game.open(settings, clock=clock or wall_clock) as game:
        session = Session(game, name, settings.prefix, clock)
        if paste:
            session.paste(paste)
        if sys.stdin.isatty() and not as_json:
            from bot.console.terminal import play_in_terminal

            await play_in_terminal(session)
        else:
            render = json_line if as_json else Response.plain_text
            await play_from_pipe(session, render, is_for_a_program=as_json)


async def export_night(settings: Settings, realm: str, number: int | None) -> str | None:
    async with Game.open(settings) as game:
        return await game.export_night(realm, number)


def _adapters(settings: Settings) -> dict[str, Adapter]:
    adapters: dict[str, Adapter] = {}
    if settings.discord_token:
        import bot.discord.service

        adapters["Discord"] = bot.discord.service.serve
    if settings.irc_host:
        import bot.irc.service

        adapters["IRC"] = bot.irc.service.serve
    return adapters


async def _join_home(game: Game, servers: Sequence[int]) -> None:
    """Joins the home servers' games, waiting for any other process that is doing the same."""
    for _ in range(_TRIES_TO_JOIN):
        with suppress(StorageUnavailable):
            return await game.join_home(servers)
        await asyncio.sleep(1)
    raise SetupError("The database is too busy to join the home servers' games; start again.")


async def _serve(settings: Settings, adapters: Mapping[str, Adapter], linger: float) -> None:
    """Runs the platforms side by side. One that fails is logged, and takes no other with it."""
    statuses = {name: PlatformStatus() for name in adapters}
    faulty = []

    async def serve_one(game: Game, name: str) -> None:
        try:
            await adapters[name](game, settings, status=statuses[name])
        except SetupError as error:
            log.error("%s has stopped: %s", name, error)
        except Exception:
            log.exception("%s has stopped", name)
            faulty.append(name)
        finally:
            statuses[name].has_stopped = True

    async with Game.open(settings) as game, AsyncExitStack() as extras:
        extras.callback(asyncio.create_task(game.keep_sweeping()).cancel)
        gc.freeze()  # Or each full collection stops the writer to look through all that is loaded.
        if settings.discord_token:  # Not under the feet of a process that still serves them apart.
            await _join_home(game, settings.discord_home_guilds)
        if settings.http_port:
            from bot.ops.monitoring import serving_http

            await extras.enter_async_context(serving_http(game, statuses, settings))
        async with asyncio.TaskGroup() as group:
            for name in adapters:
                group.create_task(serve_one(game, name))
        if linger:
            log.error("No platform is left to serve; exiting in %.0f seconds.", linger)
            await asyncio.sleep(linger)
    if faulty:
        raise PlatformFault
    raise SetupError("No platform is left to serve; the log above says why.")
