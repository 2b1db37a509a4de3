"""Wires the game to its surfaces. Only this module names the cogs.

A surface is imported only if it is wanted: each library costs memory and start-up time.
"""

import logging
import sys
from collections.abc import Mapping
from contextlib import AsyncExitStack
from datetime import datetime
from functools import partial

from bot.commands.framework.declaration import Group
from bot.errors import SetupError
from bot.game import Game, wall_clock
from bot.ops.platforms import Adapter, serve_platforms
from bot.ops.signals import run_until_signalled
from bot.runtime.platform_status import PlatformStatus
from bot.settings import HOW_TO_CONNECT, NO_CHANNELS, Settings

log = logging.getLogger(__name__)

EXTENSIONS = tuple(f"cogs.{group.name.lower()}" for group in Group)


async def serve(settings: Settings, *, linger: float = 0) -> None:
    """Serve every configured platform until a signal comes, or until none is left standing."""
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
    from bot.console.exchange import Exchange
    from bot.console.json_lines import json_line
    from bot.console.pipe import play_from_pipe
    from bot.console.session import FrozenClock, Session

    clock = FrozenClock(now) if now else None
    async with Game.open(settings, clock=clock or wall_clock) as game:
        session = Session(game, name, settings.prefix, clock)
        if paste:
            session.paste(paste)
        if sys.stdin.isatty() and not as_json:
            from bot.console.terminal import play_in_terminal

            await play_in_terminal(session)
        else:
            await play_from_pipe(session, json_line if as_json else Exchange.plain_text)


async def export_night(settings: Settings, realm: str, number: int | None) -> str | None:
    async with Game.open(settings) as game:
        return await game.export_night(realm, number)


def _adapters(settings: Settings) -> dict[str, Adapter]:
    adapters: dict[str, Adapter] = {}
    if settings.discord_token:
        import bot.discord

        adapters["Discord"] = partial(bot.discord.serve, extensions=EXTENSIONS)
    if settings.irc_host:
        import bot.irc

        adapters["IRC"] = bot.irc.serve
    return adapters


async def _serve(settings: Settings, adapters: Mapping[str, Adapter], linger: float) -> None:
    statuses = {name: PlatformStatus() for name in adapters}
    async with Game.open(settings) as game, AsyncExitStack() as extras:
        if settings.http_port:
            from bot.ops.http import serving_http

            await extras.enter_async_context(serving_http(game, statuses, settings))
        await serve_platforms(game, settings, adapters, statuses, linger)
