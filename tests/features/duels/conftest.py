import pytest

from bot.messages.origin import Origin
from tests.support.chat import Chat


@pytest.fixture
def join(game):
    async def joined(name, identity=None):
        chat = Chat(game, name)
        chat.identity = identity or chat.identity
        await chat.does("inv")
        return chat

    return joined


@pytest.fixture
async def ann(join):
    return await join("ann")


@pytest.fixture
async def bob(ann, join):  # noqa: ARG001 - so that ann is player 1
    return await join("bob")


@pytest.fixture
def opal(game):
    """A moderator."""
    return Chat(game, "opal").hosting().speaking(origin=Origin("irc", manages=True))
