"""Serves `/healthz` and `/metrics`."""

import logging
import os
import socket
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from http import HTTPStatus

from aiohttp import web
from prometheus_client.aiohttp import make_aiohttp_handler

from bot.errors import SetupError
from bot.game import Game
from bot.ops.health import Health
from bot.ops.metrics import measure
from bot.runtime.platform_status import PlatformStatus
from bot.settings import Settings

log = logging.getLogger(__name__)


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
    app.router.add_get("/metrics", make_aiohttp_handler(measure(game, platforms)))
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
