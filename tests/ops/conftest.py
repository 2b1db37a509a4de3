import socket
from functools import partialmethod

import pytest
from discord.ext import commands
from pydantic import SecretStr

from tests.discord.loopback import loopback_discord
from tests.irc.running import irc_settings
from tests.irc.scripted import scripted_server


@pytest.fixture
async def discord(monkeypatch):
    # discord.py waits two seconds for servers before it is ready.
    hasty = partialmethod(commands.AutoShardedBot.__init__, guild_ready_timeout=0.01)
    monkeypatch.setattr(commands.AutoShardedBot, "__init__", hasty)
    async with loopback_discord() as stub:
        yield stub


@pytest.fixture
async def irc():
    async with scripted_server() as server:
        yield server


@pytest.fixture
def free_port():
    with socket.create_server(("127.0.0.1", 0)) as holder:
        return holder.getsockname()[1]


@pytest.fixture
def both(settings, irc, discord):  # noqa: ARG001 - discord.py must point at the stub first
    """Settings for both platforms."""
    return irc_settings(
        settings, irc.port, discord_token=SecretStr("canary-token"), discord_message_commands=True
    )
