"""A kill can only fall between two transactions, or undo one. These tests try every such place."""

from contextlib import AsyncExitStack
from datetime import timedelta

import pytest
from sqlalchemy import Engine, event
from sqlalchemy.exc import OperationalError

from bot.framework.scheduler.feed import StorageUnavailable
from bot.game import Game
from tests.features.night.evening import Evening

pytestmark = pytest.mark.storage


async def test_after_downtime_the_open_round_is_dealt_again_with_fresh_time(settings, clock):
    async with Game.open(settings, clock=clock) as game:
        evening = Evening(game, clock)
        await evening.orders("start 1 5")
        await evening.player("ann").does(f"enter {evening.best}")
    clock.now += timedelta(hours=3)
    async with Game.open(settings, clock=clock) as game:
        evening = Evening(game, clock)
        await evening.feed.arrive()
        assert (await evening.listen()).startswith("Round 1 of 1, 5 minutes.")
        assert "Last call" in await evening.after(minutes=4)
        assert "To the lava!" in await evening.after(minutes=1.5)


async def test_what_was_not_sent_is_offered_again_unless_it_is_no_longer_true(evening):
    await evening.host.does("night start 3", "night pause", "night resume", "night next")
    offered = await evening.feed.news()
    assert await evening.feed.news() == offered
    assert [a.reply.summary[:19] for a in offered] == [
        "Game night 1 begins",
        "Round 1 is closed, ",
        "Round 2 of 3, 2 min",
    ]


class Accidents:
    """Fails each commit once before it lets it through."""

    def __init__(self):
        self.count = 0
        self.is_due = False

    def __call__(self, _connection):
        if self.is_due:
            self.is_due = False
            self.count += 1
            raise OperationalError("COMMIT", None, Exception("killed"))


async def outcome(settings, clock, accidents=None):
    """Play a night. With `accidents`, each step is undone once, and followed by a restart."""
    async with AsyncExitStack() as running:

        async def restart(earlier=None):
            await running.aclose()
            game = await running.enter_async_context(Game.open(settings, clock=clock))
            evening = Evening(game, clock)
            evening.dealt = earlier and earlier.dealt
            return evening

        evening = await restart()

        async def step(act):
            nonlocal evening
            if accidents:
                accidents.is_due = True
                with pytest.raises((StorageUnavailable, AssertionError)):
                    await act(evening)
                evening = await restart(evening)
            await act(evening)
            if accidents:
                evening = await restart(evening)

        await step(lambda e: e.host.does("night start 3"))
        for _ in range(3):
            await step(lambda e: e.listen())
            await step(lambda e: e.player("ann").does(f"enter {e.best} dip 1"))
            await step(lambda e: e.player("bob").does(f"enter {e.worst} dip 9"))
            clock.now += timedelta(minutes=6)
            for _ in range(2):  # A tick whose announcements were never sent, and then its repeat.
                await step(lambda e: e.feed.news())
            await step(lambda e: e.listen())
            clock.now += timedelta(seconds=20)
            await step(lambda e: e.feed.news())
            await step(lambda e: e.host.does("night next"))
        ann = evening.player("ann")
        return await ann.does("night export"), await ann.does("night hall"), ann.hero.fame


async def test_a_night_that_is_cut_off_at_every_step_ends_like_any_other(
    settings, clock, new_database
):
    start, accidents = clock.now, Accidents()
    undisturbed = await outcome(settings, clock)
    clock.now = start
    event.listen(Engine, "commit", accidents)
    try:
        elsewhere = settings.model_copy(update={"database_url": new_database()})
        assert await outcome(elsewhere, clock, accidents) == undisturbed
    finally:
        event.remove(Engine, "commit", accidents)
    assert accidents.count == 25
    assert "1 win in 1 night" in undisturbed[1]
