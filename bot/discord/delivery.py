"""Handles a message that Discord did not take: a reply is logged, an announcement is retried."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from typing import TypeVar

import aiohttp
import discord

from bot.framework.scheduler.feed import StorageUnavailable

log = logging.getLogger(__name__)

NETWORK_ERRORS = (OSError, aiohttp.ClientError)
RETRY_SECONDS = 3.0

T = TypeVar("T")


def is_transient(error: discord.HTTPException) -> bool:
    """Whether the same request could succeed later."""
    return error.status >= 500 or error.status == HTTPStatus.TOO_MANY_REQUESTS


def wait_asked_by(error: discord.HTTPException) -> float:
    """Return the seconds in `Retry-After`. discord.py obeys Discord's, but not Cloudflare's."""
    try:
        return float(error.response.headers.get("Retry-After", 0))
    except ValueError:
        return 0.0


@contextmanager
def reply_may_be_lost(channel_id: int | None) -> Iterator[None]:
    """Log a failed delivery and go on. The action stands, and is never run a second time."""
    try:
        yield
    except discord.Forbidden:
        log.warning(
            "Cannot reply in channel %s: allow the bot Send Messages, Embed Links and "
            "Read Message History there.",
            channel_id,
        )
    except discord.HTTPException as error:
        log.warning(
            "Discord refused a reply in channel %s (HTTP %s, code %s).",
            channel_id,
            error.status,
            error.code,
        )
    except NETWORK_ERRORS as error:
        # Only the type: the message may quote a URL, which holds the interaction's token.
        log.warning("A reply in channel %s was lost (%s).", channel_id, type(error).__name__)


async def with_retries(attempt: Callable[[], Awaitable[T]]) -> T:
    """Retry work that no player will ask for again, until Discord takes it or refuses for good."""
    reported = False
    while True:
        wait = RETRY_SECONDS
        try:
            return await attempt()
        except discord.HTTPException as error:
            if not is_transient(error):
                raise
            cause, wait = f"HTTP {error.status}", max(wait, wait_asked_by(error))
        except (StorageUnavailable, *NETWORK_ERRORS) as error:
            cause = type(error).__name__
        if not reported:
            log.warning("Game night is held up (%s); the bot keeps trying.", cause)
            reported = True
        await asyncio.sleep(wait)
