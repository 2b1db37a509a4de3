import pytest

from bot.messages.origin import Origin
from tests.night.evening import Evening
from tests.support.chat import Chat


@pytest.fixture
def opal(game):
    """A moderator."""
    return Chat(game, "opal").hosting().speaking(origin=Origin("irc", manages=True))


@pytest.fixture
async def bob(game):
    chat = Chat(game, "bob")
    await chat.does("inv")
    return chat


@pytest.fixture
async def evening(game, clock, bob):
    """A night of one round, in which bob has entered."""
    evening = Evening(game, clock)
    await evening.orders("start 1")
    await bob.does("forge b c", f"enter {evening.best}")
    return evening
