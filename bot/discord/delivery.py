"""Logs a reply that Discord did not take."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

import aiohttp
import discord

log = logging.getLogger(__name__)

NETWORK_ERRORS = (OSError, aiohttp.ClientError)


def may_pass(error: discord.HTTPException) -> bool:
    """Whether the same request could succeed later."""
    return error.status >= 500 or error.status == HTTPStatus.TOO_MANY_REQUESTS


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
