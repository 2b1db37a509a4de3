"""The adapter, running for the length of a `with` block."""

import asyncio
from contextlib import asynccontextmanager, suppress

from bot.irc.service import serve
from bot.irc.session import Timings
from tests.irc.client import CHANNEL
from tests.irc.servers import HOST

HASTY = Timings(poll=0.02, first_backoff=0.01, longest_backoff=0.04, login_backoffs=(0.05, 0.1))


def irc_settings(settings, port, **changes):
    """`settings`, pointed at a loopback server, without TLS or pacing unless changed."""
    local = {
        "irc_host": HOST,
        "irc_port": port,
        "irc_tls": False,
        "irc_channels": (CHANNEL,),
        "irc_line_interval": 0,
    }
    return settings.model_copy(update=local | changes)


@asynccontextmanager
async def running_bot(game, settings, timings=HASTY):
    task = asyncio.create_task(serve(game, settings, timings=timings))
    try:
        yield task
    finally:
        # A test that waited for the task to end has dealt with how it ended.
        if task.cancel():
            with suppress(asyncio.CancelledError):
                await task
