import pytest

from bot.console.session import Session
from bot.messages.request import TERMINAL
from tests.features.night.evening import Evening
from tests.store.contents import contents


async def test_a_lobby_deals_when_its_time_is_up_and_latecomers_may_still_enter(evening, ann):
    assert "Game night 1 begins in 5 minutes" in await evening.orders("lobby 1")
    assert "dealt in 5 minutes" in await ann.does("join", "night join")
    assert "1 joined so far" in await ann.does("night")
    assert "Too early" in await ann.is_refused("enter a+b")
    assert "!night next deals at once" in await evening.host.is_refused("night start")
    assert await evening.after(seconds=299) == ""
    assert (await evening.after(seconds=1)).startswith("Round 1 of 1")
    bob = evening.player("bob")
    assert "any entry joins it" in await bob.does("join")
    await bob.does(f"enter {evening.best}")
    assert (
        "bob played alone. ann joined, but entered nothing. No titles: a night counts once 2 "
        "players have entered 3 rounds of a minute or more.\n"
    ) in await evening.orders("next")
    assert await ann.does("night result") == (
        "You had entered nothing by round 1.\nStandings:\n  1. bob 100"
    )


@pytest.mark.storage
async def test_a_night_that_nobody_joins_ends_quietly_and_is_not_counted(evening, ann, settings):
    await evening.orders("start 1")
    await evening.orders("stop")
    for _ in range(2):
        assert "Game night 2 begins" in await evening.orders("lobby")
        assert await evening.after(minutes=5) == ""
    assert "Game night 1 was the last" in await ann.does("night")
    assert "No lobby is open" in await ann.does("join")
    await evening.after(days=2)
    stored = contents(settings.database_url)
    assert (len(stored["nights"]), stored["outbox"]) == (2, [])


async def test_a_host_steers_the_lobby(evening, ann):
    await evening.orders("lobby")
    assert "first deal is in 7 minutes" in await evening.orders("extend")
    assert "The lobby is paused" in await evening.orders("pause")
    assert await evening.after(minutes=50) == ""
    await evening.orders("resume")
    await ann.does("join")
    assert await evening.orders("stop") == ""
    await evening.orders("lobby")
    assert (await evening.orders("next")).startswith("Round 1 of 5")


@pytest.mark.parametrize(("away", "told"), [(20, "The first deal is in 5 minutes"), (40, "")])
async def test_after_an_outage_the_lobby_opens_again_unless_all_have_gone(
    evening, ann, clock, away, told
):
    await evening.orders("lobby")
    await ann.does("join")
    clock.now = clock.now.replace(minute=away)
    await evening.feed.arrive()
    assert (await evening.listen()).partition(".")[0] == told


async def test_a_banned_player_cannot_join_schedule_or_be_reminded(evening, game, ann):
    await evening.orders("lobby")
    await ann.hosting().does("inv")
    await Session(game, "admin", "!").answer("mod ban ann")
    for line in ("join", "night join", "night remind", "night schedule fri 8pm"):
        assert "You are banned" in await ann.is_refused(line)


async def test_a_deal_that_the_terminal_never_showed_holds_up_no_night(evening, game, clock):
    await Evening(game, clock, TERMINAL).host.does("night start")
    assert "Game night 2 begins" in await evening.orders("start")
