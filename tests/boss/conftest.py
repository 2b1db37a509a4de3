from dataclasses import replace

import pytest

from tests.night.evening import Evening


@pytest.fixture
async def channel(game, clock):
    """The realm's announcement channel."""
    evening = Evening(game, clock)
    await evening.feed.offer_venue("#forge")
    return evening


@pytest.fixture
def stored(game):
    return lambda realm="home": game._writer.run(lambda tx: tx.bosses(realm).latest())


@pytest.fixture
def leave_one_hp(game):
    def work(tx):
        boss = tx.bosses("home").latest()
        # Expecting a crowd, it does not grow for whoever comes next.
        tx.bosses("home").save(replace(boss, hp=boss.wounds + 1, expected=100))

    return lambda: game._writer.run(work)
