"""Whatever is done under a wrong clock, the game goes on sensibly once it is put right."""

from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta

import pytest

from bot.console.session import Session
from bot.game import Game
from bot.messages.origin import Origin
from tests.features.night.dailies import hand, misses, solve
from tests.features.night.evening import Evening, play_a_night
from tests.store.contents import contents
from tests.support.chat import Chat

HOUR, DAY, YEAR = timedelta(hours=1), timedelta(days=1), timedelta(days=365)


@pytest.fixture
def ahead(clock):
    @contextmanager
    def by(error):
        right = clock.now
        clock.now += error
        yield
        clock.now = right

    return by


@pytest.fixture
async def channel(game, clock):
    evening = Evening(game, clock)
    await evening.feed.offer_venue("#forge")
    await evening.listen()
    return evening


async def test_a_slow_player_is_not_rate_limited_but_a_fast_one_is_warned(settings, clock, ahead):
    limited = settings.model_copy(update={"commands_per_minute": 2})
    async with Game.open(limited, clock=clock) as game:
        ann = Chat(game)
        with ahead(HOUR):
            assert [(await ann.send("inv")).ok for _ in range(3)] == [True, True, False]
        await ann.does("inv", "inv")
        refusal = await ann.send("inv")
        assert (refusal.ok, refusal.quiet) == (False, False)


@pytest.mark.storage
@pytest.mark.parametrize("error", [3 * HOUR, YEAR], ids=str)
async def test_a_hero_regains_torches_though_every_command_is_refused(ann, clock, ahead, error):
    with ahead(error):
        await ann.does("inv")
        while ann.hero.torches:
            await ann.does("explore")
    assert not (await ann.send("explore")).ok
    clock.now += HOUR
    await ann.does("hero")
    assert ann.hero.torches == 1


async def test_a_daily_from_the_future_deletes_neither_todays_nor_its_entries(ann, ahead):
    dealt = await hand(ann)
    await ann.does(f"enter {misses(dealt)[0].work}")
    with ahead(YEAR):
        assert await hand(ann) != dealt
    assert f"{misses(dealt)[0].work} makes" in await ann.does("enter")
    assert "2031" not in await ann.does("daily")


async def test_a_streak_outlives_a_miss_in_the_future(ann, clock, ahead):
    await solve(ann)
    with ahead(YEAR):
        await ann.does(f"enter {misses(await hand(ann))[0].work}")
    clock.now += DAY
    assert "streak 2\n" in await solve(ann)


async def test_a_streak_from_the_future_grows_and_breaks_like_any_other(ann, clock, ahead):
    with ahead(YEAR):
        await solve(ann)
    assert "streak 2\n" in await solve(ann)
    clock.now += 2 * DAY
    assert "streak 1 (longest 2)\n" in await solve(ann)


async def test_the_daily_is_posted_again(ann, channel, ahead):
    await solve(ann)
    with ahead(YEAR):
        await channel.listen()
        await solve(ann)
    await channel.listen()
    await channel.after(days=1)
    assert "Yesterday:" in channel.heard[-1]


async def test_nights_count_for_titles_and_the_daily_takes_entries(ann, channel, ahead):
    bob = channel.player("bob")
    with ahead(YEAR):
        await play_a_night(channel, ann, bob)
    await solve(ann)
    for _ in range(2):
        await play_a_night(channel, ann, bob)
    assert "2 wins in 2 nights" in await ann.does("night hall")


@pytest.mark.storage
@pytest.mark.parametrize("error", [HOUR, YEAR], ids=str)
async def test_an_open_round_gets_its_length_and_closes(channel, ahead, error):
    with ahead(error):
        await channel.orders("start 1 5")
    assert await channel.listen() == "Round 1 of 1 has 5 minutes left."
    assert "is over" in await channel.after(minutes=6)


async def test_a_paused_round_keeps_its_time_and_the_pause_ends(channel, ahead):
    with ahead(YEAR):
        await channel.orders("start 1 5")
        await channel.after(minutes=2)
        await channel.orders("pause")
    assert "is paused, with 3 minutes left" in await channel.listen()
    assert "is over" in await channel.after(hours=1)


@pytest.mark.parametrize(("error", "left"), [(YEAR, "5 minutes"), (timedelta(0), "2 hours")])
async def test_a_restart_mends_a_wrong_deadline_but_keeps_an_extension(
    channel, settings, clock, ahead, error, left
):
    with ahead(error):
        await channel.orders("start 1 5")
        await channel.host.does("night extend 55", "night extend 60")
    async with Game.open(settings, clock=clock) as restarted:
        evening = Evening(restarted, clock)
        await evening.listen()
        assert f"has {left} left" in await evening.host.does("night")


async def test_the_weekly_night_comes_on_its_day_with_its_reminder(channel, ahead):
    await channel.orders("schedule tuesday 20:00")
    with ahead(YEAR):
        await channel.listen()
    await channel.listen()
    assert "is in 30 minutes" in await channel.after(hours=7.5)
    assert "begins in 5 minutes" in await channel.after(minutes=30)


async def test_a_lobby_gets_its_length(channel, ahead):
    with ahead(YEAR):
        await channel.orders("lobby")
    assert "5 minutes" in await channel.listen()


async def test_a_terminal_set_to_the_past_moves_no_job(ann, channel, game, settings, clock, ahead):
    await channel.orders("start 1 5")
    await ann.does("boss attack")
    jobs = contents(settings.database_url)["jobs"]
    with ahead(-YEAR):
        await Session(game, "op", "!", clock).answer("inv")
    assert contents(settings.database_url)["jobs"] == jobs


async def test_a_boss_from_the_future_gives_way_unasked(ann, channel, ahead):
    with ahead(YEAR):
        await ann.does("boss attack", "boss attack")
        await channel.listen()
    assert "comes for a week" in await channel.listen()
    await ann.does("boss attack")
    assert "escapes" in await channel.after(days=7)


@pytest.mark.parametrize(("error", "attacks"), [(3 * DAY, 2), (HOUR, 0)], ids=str)
async def test_attacks_made_on_a_later_day_leave_todays(ann, clock, ahead, error, attacks):
    await ann.does("boss")
    with ahead(error):
        await ann.does("boss attack", "boss attack")
    await ann.does(*["boss attack"] * attacks)
    await ann.is_refused("boss attack")
    clock.now += DAY
    await ann.does("boss attack", "boss attack")


async def test_a_challenge_from_the_future_holds_up_no_other(ann, game, ahead):
    bob = Chat(game, "bob")
    await bob.does("inv")
    with ahead(YEAR):
        await ann.does("duel bob")
        await bob.does("duel decline")
    await ann.does("duel bob")
    await bob.does("duel accept")


@pytest.mark.storage
async def test_a_ban_keeps_its_length_and_an_older_one_its_end(ann, game, channel, ahead):
    bob, opal = Chat(game, "bob"), Chat(game, "opal").hosting()
    opal.speaking(origin=Origin("irc", manages=True))
    for chat in (ann, bob):
        await chat.does("inv")
    await opal.does("mod ban bob 2 years")
    with ahead(YEAR):
        await opal.does("mod ban ann 2 hours")
        await channel.listen()
    await channel.listen()
    assert "until 2030-01-01 14:00" in await ann.is_refused("dip a")
    await channel.after(hours=2)
    await ann.does("dip a")
    assert "until 2032-01-01 12:00" in await bob.is_refused("dip a")


async def test_a_link_code_from_the_future_is_void(ann, game, ahead):
    other = Chat(game)
    other.identity = replace(other.identity, key="discord:1")
    with ahead(YEAR):
        code = (await ann.does("link")).split("link ")[1].split()[0]
    assert "too old" in await other.is_refused(f"link {code}")


async def test_the_pause_after_forgetting_lasts_a_week(ann, clock, ahead):
    with ahead(YEAR):
        await ann.does("inv", "forgetme confirm")
    assert "until 2030-01-08 12:00" in await ann.is_refused(f"enter {(await hand(ann)).best.work}")
    clock.now += 7 * DAY
    await solve(ann)
