from datetime import timedelta

import pytest

from bot.console.session import Session
from bot.game import Game
from tests.features.night.dailies import hand, solve
from tests.features.night.evening import Evening
from tests.store.contents import contents

pytestmark = pytest.mark.storage


@pytest.fixture
async def evening(evening, ann):
    """A realm with an announce channel, where ann has solved today's hand."""
    await evening.chooses_the_channel()
    await solve(ann)
    return evening


async def test_the_hand_is_posted_at_midnight_with_yesterdays_best(evening, ann):
    yesterdays = await hand(ann)
    assert await evening.after(hours=11, minutes=59) == ""
    post = await evening.after(minutes=1)
    assert post.startswith("Today's hand has ")
    assert f"The best was {yesterdays.best.work}" in post
    assert "Top: ann 100%" in post
    assert evening.dealt == await hand(ann) != yesterdays
    assert await evening.after(hours=1) == ""


async def test_posts_stop_when_nobody_plays_and_start_again_with_a_try(evening, ann, settings):
    assert [bool(await evening.after(days=1)) for _ in range(5)] == [True] * 3 + [False] * 2
    assert not contents(settings.database_url)["jobs"]
    await solve(ann)
    assert await evening.after(days=1)


async def test_a_try_made_before_the_post_does_not_cancel_it(evening, ann, clock):
    clock.now += timedelta(hours=12)
    await solve(ann)
    assert "Today's hand" in await evening.listen()


async def test_the_post_waits_for_the_end_of_a_night(evening):
    await evening.after(hours=11, minutes=58)
    await evening.orders("start 1")
    assert "Today's hand" not in await evening.after(minutes=2)
    await evening.orders("stop")
    assert "Today's hand" in await evening.after(minutes=10)


async def test_two_processes_post_it_once_and_never_on_a_later_day(evening, settings, clock):
    clock.now += timedelta(days=1)
    async with Game.open(settings, clock=clock) as other:
        assert len(await Evening(other, clock).feed.news()) == 1
    assert len(await evening.feed.news()) == 1
    assert await evening.after(days=5) == ""


async def test_the_terminal_hears_of_it_without_a_channel(ann, game, clock):
    await solve(ann)
    exchange = await Session(game, "ann", "!", clock).answer("/wait 172800")
    (post,) = exchange.after
    assert "Yesterday:" in post.plain_text("", "!")


@pytest.mark.parametrize("is_polled_first", [False, True])
async def test_the_terminal_shows_a_days_first_hand_once(ann, game, clock, is_polled_first):
    session = Session(game, "ann", "!", clock)
    await solve(ann)
    if not is_polled_first:
        await session.answer("inv")
    clock.now += timedelta(days=1)
    assert len((await session.answer("daily")).replies) == 1


async def test_the_terminal_shows_a_new_boss_once(game, clock):
    assert len((await Session(game, "ann", "!", clock).answer("boss")).replies) == 1
