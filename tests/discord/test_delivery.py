from types import SimpleNamespace
from unittest.mock import AsyncMock

import discord

from bot.discord import delivery


def too_many(**headers):
    return discord.HTTPException(SimpleNamespace(status=429, reason="", headers=headers), "")


async def test_a_retry_waits_as_long_as_cloudflare_asks(monkeypatch):
    sleep = AsyncMock()
    monkeypatch.setattr(delivery, "asyncio", SimpleNamespace(sleep=sleep))
    attempt = AsyncMock(side_effect=[too_many(**{"Retry-After": "600"}), too_many(), "sent"])
    assert await delivery.with_retries(attempt) == "sent"
    assert [call.args for call in sleep.await_args_list] == [(600,), (3,)]
