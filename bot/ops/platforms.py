"""Runs the platforms side by side. One that fails is logged, and takes no other with it."""

import asyncio
import logging
from collections.abc import Awaitable, Mapping
from typing import NoReturn, Protocol

from bot.errors import SetupError
from bot.game import Game
from bot.runtime.platform_status import PlatformStatus
from bot.settings import Settings

log = logging.getLogger(__name__)


class Adapter(Protocol):
    def __call__(
        self, game: Game, settings: Settings, *, status: PlatformStatus
    ) -> Awaitable[None]:
        """Serve a platform until cancelled."""


class PlatformFault(Exception):
    """No platform is left, and not by the operator's doing, so a restart may help."""


async def serve_platforms(
    game: Game,
    settings: Settings,
    adapters: Mapping[str, Adapter],
    statuses: Mapping[str, PlatformStatus],
    linger: float,
) -> NoReturn:
    """Until cancelled, or until `linger` seconds after the last has stopped."""
    faulty = []

    async def serve_one(name: str) -> None:
        try:
            await adapters[name](game, settings, status=statuses[name])
        except SetupError as error:
            log.error("%s has stopped: %s", name, error)
        except Exception:
            log.exception("%s has stopped", name)
            faulty.append(name)
        finally:
            statuses[name].has_stopped = True

    async with asyncio.TaskGroup() as group:
        for name in adapters:
            group.create_task(serve_one(name))
    if linger:
        log.error("No platform is left to serve; exiting in %.0f seconds.", linger)
        await asyncio.sleep(linger)
    if faulty:
        raise PlatformFault
    raise SetupError("No platform is left to serve; the log above says why.")
