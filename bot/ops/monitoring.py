"""Serves `/healthz` and `/metrics`."""

import asyncio
import logging
import os
import socket
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from functools import partial
from http import HTTPStatus
from typing import TypedDict

from aiohttp import web
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.aiohttp import make_aiohttp_handler

from bot.errors import SetupError
from bot.framework.scheduler.feed import StorageUnavailable
from bot.game import Game
from bot.runtime.platform_status import PlatformStatus
from bot.settings import Settings

log = logging.getLogger(__name__)

TIMEOUT_SECONDS = 1.0
# From a commit on a fast disk to twice the wait for a lock. Discord gives up at 3.
_LATENCY_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 3, 10)


@asynccontextmanager
async def serving_http(
    game: Game, platforms: Mapping[str, PlatformStatus], settings: Settings
) -> AsyncIterator[None]:
    health = Health(game, platforms)

    async def healthz(_request: web.Request) -> web.Response:
        report = await health.report()
        status = HTTPStatus.OK if report["ok"] else HTTPStatus.SERVICE_UNAVAILABLE
        return web.json_response(report, status=status)

    app = web.Application()
    app.router.add_get("/healthz", healthz)
    app.router.add_get("/metrics", make_aiohttp_handler(_measure(game, platforms)))
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await _listen(web.TCPSite(runner, settings.http_host, settings.http_port))
        yield
    finally:
        await runner.cleanup()


async def _listen(site: web.TCPSite) -> None:
    try:
        await site.start()
    except (socket.gaierror, UnicodeError):
        raise SetupError("FORGEBOT_HTTP_HOST is wrong: there is no such host.") from None
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno else "no such address here"
        raise SetupError(
            f"Cannot listen on {site.name} ({cause}); "
            "change FORGEBOT_HTTP_PORT or FORGEBOT_HTTP_HOST."
        ) from None
    log.info("Serving /healthz and /metrics at %s", site.name)


class Report(TypedDict):
    ok: bool
    database: str
    platforms: Mapping[str, str]


class Health:
    """The health check, which fails when the bot needs its operator.

    A reconnecting platform does not fail it: a restart mends no outage, and costs a Discord login.
    """

    def __init__(self, game: Game, platforms: Mapping[str, PlatformStatus]) -> None:
        self._game = game
        self._platforms = platforms
        self._ping: asyncio.Task[str] | None = None

    async def report(self) -> Report:
        database = await self._database()
        states = {name.lower(): status.state for name, status in self._platforms.items()}
        is_ok = database == "up" and "stopped" not in states.values()
        return Report(ok=is_ok, database=database, platforms=states)

    async def _database(self) -> str:
        # One ping at a time, so that probes of a hung database do not fill the players' queue.
        if self._ping is None or self._ping.done():
            self._ping = asyncio.create_task(self._try_database())
        try:
            return await asyncio.wait_for(asyncio.shield(self._ping), TIMEOUT_SECONDS)
        except TimeoutError:
            return "slow"

    async def _try_database(self) -> str:
        try:
            await self._game.ping()
        except StorageUnavailable:
            return "unavailable"
        return "up"


def _measure(game: Game, platforms: Mapping[str, PlatformStatus]) -> CollectorRegistry:
    """Observes the game for Prometheus. No label comes from a player."""
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    commands = Counter(
        "forgebot_commands", "Commands answered.", ["command", "outcome"], registry=registry
    )
    latency = Histogram(
        "forgebot_command_seconds",
        "From a command's arrival at the game to its stored result.",
        buckets=_LATENCY_BUCKETS,
        registry=registry,
    )
    backlog = Gauge(
        "forgebot_storage_backlog", "Transactions waiting for storage.", registry=registry
    )
    backlog.set_function(lambda: game.backlog)
    up = Gauge("forgebot_platform_up", "1 while connected.", ["platform"], registry=registry)
    for name, status in platforms.items():
        up.labels(name.lower()).set_function(partial(_is_up, status))

    def observe(command: str, outcome: str, seconds: float) -> None:
        commands.labels(command, outcome).inc()
        latency.observe(seconds)

    game.observer = observe
    return registry


def _is_up(status: PlatformStatus) -> bool:
    return status.state == "up"
