"""The loop in which a chat adapter asks the feed for announcements."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import NoReturn

from bot.store.outages import StorageUnavailable

log = logging.getLogger(__name__)


async def keep_polling(poll: Callable[[], Awaitable[object]], interval: float) -> NoReturn:
    """Polls for ever, whatever fails. A run of faults is logged once."""
    failing = False
    while True:
        try:
            await poll()
        except StorageUnavailable:
            pass  # The writer has logged it.
        except Exception:
            if not failing:
                log.exception("Could not announce")
            failing = True
        else:
            failing = False
        await asyncio.sleep(interval)
