import pytest

from bot.messages.origin import Origin
from tests.features.night.evening import Evening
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
    """The last round of a night that counts for titles, which bob leads."""
    evening = Evening(game, clock)
    await bob.does("forge b c")
    for order in ("start 3", "next", "next"):
        await evening.orders(order)
        await bob.does(f"enter {evening.best}")
        for rival in ("cy", "dee"):
            await evening.player(rival).does(f"enter {evening.worst}")
    return evening
