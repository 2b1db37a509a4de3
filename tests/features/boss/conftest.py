from dataclasses import replace

import pytest

from bot.features.boss.store import Bosses
from tests.features.night.evening import Evening


@pytest.fixture
async def channel(game, clock):
    """The realm's announcement channel."""
    evening = Evening(game, clock)
    await evening.feed.offer_venue("#forge")
    return evening


@pytest.fixture
def stored(game):
    return lambda realm="home": game._writer.run(lambda tx: Bosses(tx, realm).latest())


@pytest.fixture
def leave_one_hp(game):
    def work(tx):
        boss = Bosses(tx, "home").latest()
        # Expecting a crowd, it does not grow for whoever comes next.
        Bosses(tx, "home").save(replace(boss, hp=boss.wounds + 1, expected=100))

    return lambda: game._writer.run(work)
