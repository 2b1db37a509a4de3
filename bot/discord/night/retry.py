"""Waits out the failures that time may mend, for work that no player will ask for again."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from bot.discord.delivery import NETWORK_ERRORS, may_pass
from bot.scheduler.feed import StorageUnavailable

log = logging.getLogger(__name__)

T = TypeVar("T")

RETRY_SECONDS = 3.0


async def persist(attempt: Callable[[], Awaitable[T]]) -> T:
    """Try until it works, or until Discord refuses for good."""
    reported = False
    while True:
        try:
            return await attempt()
        except discord.HTTPException as error:
            if not may_pass(error):
                raise
            cause = f"HTTP {error.status}"
        except (StorageUnavailable, *NETWORK_ERRORS) as error:
            cause = type(error).__name__
        if not reported:
            log.warning("Game night is held up (%s); the bot keeps trying.", cause)
            reported = True
        await asyncio.sleep(RETRY_SECONDS)
