import asyncio

import pytest

from bot.discord.incoming import interactions
from tests.discord.simulation import simulated_discord


class WatchedGame:
    """The real game, with a record of what it was asked and a hook that can hold it up."""

    def __init__(self, game):
        self._game = game
        self.requests = []
        self.replies = []
        self.stall = None

    async def handle(self, request):
        self.requests.append(request)
        if self.stall:
            await self.stall()
        self.replies.append(await self._game.handle(request))
        return self.replies[-1]

    def feed(self, audience):
        return self._game.feed(audience)

    async def complete(self, request, argument):
        if self.stall:
            await self.stall()
        return await self._game.complete(request, argument)


@pytest.fixture
def watched(game):
    return WatchedGame(game)


@pytest.fixture
def slow(watched, monkeypatch):
    """Every command outlasts the adapter's patience, without the test having to wait for that."""
    monkeypatch.setattr(interactions, "DEFER_AFTER_SECONDS", 0.01)
    watched.stall = lambda: asyncio.sleep(0.05)


@pytest.fixture
def start(watched, settings):
    """`async with start(**changed_settings) as discord`.

    The test enters it itself, because simcord's clock belongs to the task that starts it.
    """
    return lambda **changes: simulated_discord(watched, settings.model_copy(update=changes))
