import pytest

from bot.messages.origin import Origin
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
