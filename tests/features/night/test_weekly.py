"""The weekly night. The clock starts at noon UTC on Tuesday 1 January 2030."""

import asyncio
import json
from dataclasses import replace
from datetime import timedelta

import pytest

from bot.console.session import Session
from bot.features.night.store import weekly
from bot.game import Game
from bot.messages.origin import IRC_SERVER, Origin
from bot.messages.request import Place, Platform
from tests.features.night.evening import Evening, play_a_night


@pytest.fixture
async def tonight(evening):
    await evening.orders("schedule tuesday 20:00 2 1")
    return evening


async def about_nights(evening, **time):
    """The summaries of what is announced then, less the daily's."""
    await evening.after(**time)
    told, evening.heard = evening.heard, []
    return [text.partition(":")[0] for text in told if text.startswith("Game night")]


async def test_anyone_sees_the_schedule_and_only_a_host_changes_it(tonight, ann):
    for line in ("night", "night schedule"):
        assert "Tuesdays at 20:00 UTC: 2 rounds of 1 minute" in await ann.does(line)
        assert "The next is on 1 January, in 8 hours" in ann.text
    for line in ("night schedule off", "night schedule fri 8pm"):
        assert "takes a host" in await ann.is_refused(line)
    assert "is no time zone" in await tonight.host.is_refused("night schedule fri 8pm Berlinn")
    assert "1 to 10 rounds" in await tonight.host.is_refused("night schedule fri 8pm 11")
    await tonight.orders("schedule off")
    assert "No game night is scheduled" in await ann.does("night schedule")
    assert await about_nights(tonight, hours=8) == []


async def test_without_a_zone_it_is_the_realms(evening, game):
    await Session(game, "admin", "!").answer("config timezone tokyo")
    assert "20:00 Asia/Tokyo" in await evening.host.does("night schedule fridays at 8pm")


@pytest.mark.storage
async def test_it_comes_once_a_week_with_two_processes(tonight, settings, clock):
    async with Game.open(settings, clock=clock) as other:
        for _ in range(2):
            for wait, told in [(7.5, "is in 30 minutes"), (0.5, "1 begins in 5 minutes")]:
                clock.now += timedelta(hours=wait)
                await asyncio.gather(tonight.feed.news(), Evening(other, clock).feed.news())
                assert await about_nights(tonight) == [f"Game night {told}"]
            assert await about_nights(tonight, hours=160) == []


@pytest.mark.parametrize(
    ("away", "told"),
    [
        (timedelta(hours=7, minutes=50), ["Game night is in 10 minutes"]),
        (timedelta(hours=8, minutes=29), ["Game night 1 begins in 5 minutes"]),
        (timedelta(hours=8, minutes=31), []),
        (timedelta(weeks=5, hours=8, minutes=10), ["Game night 1 begins in 5 minutes"]),
        (timedelta(weeks=5), []),
    ],
)
async def test_after_downtime_it_runs_once_or_is_dropped(tonight, clock, away, told):
    assert await about_nights(tonight, seconds=away.total_seconds()) == told
    assert await about_nights(tonight) == []
    clock.now = clock.now.replace(month=3, day=5, hour=20, minute=0)
    assert await about_nights(tonight) == ["Game night 1 begins in 5 minutes"]


async def test_at_short_notice_the_reminder_comes_at_once_unless_the_night_is_moved(evening):
    await evening.host.does("night schedule tue 12:10", "night schedule wed 12:10")
    assert await evening.listen() == ""
    assert "Game night is in 10 minutes" in await evening.orders("schedule tue 12:10")


@pytest.mark.parametrize(("order", "begins"), [("start", False), ("rehearse", True)])
async def test_a_hosts_night_takes_its_place_and_a_rehearsal_makes_way(tonight, order, begins):
    await tonight.after(hours=7, minutes=59)
    await tonight.orders(order)
    assert ("begins in 5 minutes" in await tonight.after(minutes=1)) == begins


async def test_wait_runs_it_in_the_terminal_by_the_local_clock(game, clock):
    session = Session(game, "ann", "!", clock)
    clock.now = clock.now.replace(month=3, day=29, hour=19) - timedelta(seconds=1)
    await session.answer("night schedule friday 20:00 Europe/Berlin")

    async def starts_within(seconds):
        told = (await session.answer(f"/wait {seconds}")).after
        return sum(event["kind"] == "night_started" for reply in told for event in reply.events)

    # The week in which the clocks go forward is an hour short.
    waits = [1, 167 * 3600 - 1, 1, 3 * 168 * 3600]
    assert [await starts_within(seconds) for seconds in waits] == [1, 0, 1, 3]


async def test_wait_leaves_chats_weekly_night_alone(tonight, game, clock):
    noon = clock.now
    await Session(game, "ann", "!", clock).answer("/wait 90000")
    clock.now = noon
    assert await about_nights(tonight, hours=8) == ["Game night 1 begins in 5 minutes"]


async def test_an_operator_of_another_channel_cannot_change_it(tonight):
    elsewhere = tonight.player("opal").hosting(Place(Platform.IRC, "#other"))
    elsewhere.speaking(origin=Origin(IRC_SERVER, operated=frozenset({"#other"})))
    for line in ("night schedule off", "night schedule fri 8pm", "night here"):
        assert "not one of yours" in await elsewhere.is_refused(line)
    await elsewhere.does("night start", "night stop")
    assert await about_nights(tonight, hours=8) == ["Game night 2 begins in 5 minutes"]


@pytest.mark.storage
async def test_only_those_who_asked_and_are_still_there_are_reminded(
    tonight, game, clock, monkeypatch
):
    monkeypatch.setattr(weekly, "REMINDERS_KEPT", 5)
    players = [tonight.player(name) for name in ("al", "bo", "cy", "di", "ed", "flo")]
    for player in players:
        await player.does("night remind me", "night remind", "mydata")
    (stored,) = json.loads(players[-1].reply.attachment.text)["players"]
    assert [reminder["nick"] for reminder in stored["reminders"]] == ["flo"]
    await players[1].does("night remind off")
    await players[2].does("forgetme confirm")
    for order in ("mod ban di", "mod hide ed"):
        await Session(game, "admin", "!").answer(order)
    clock.now += timedelta(hours=7, minutes=30)
    assert [told.nicks for told in await tonight.feed.news() if told.nicks] == [("flo",)]


async def test_each_platform_reminds_its_own(tonight, game, clock, ann):
    member = tonight.player("bo")
    member.identity = replace(member.identity, key="discord:12")
    assert "by a mention" in await member.does("night remind")
    await ann.does("night remind")
    in_discord = Evening(game, clock, Place(Platform.DISCORD, "7"))
    await in_discord.chooses_the_channel()
    clock.now += timedelta(hours=7, minutes=30)
    for evening, asked in ((tonight, ("ann",)), (in_discord, ("12",))):
        assert [told.nicks for told in await evening.feed.news() if told.nicks] == [asked]


@pytest.mark.storage
async def test_joining_after_the_reminder_keeps_a_seat(tonight, ann, monkeypatch):
    monkeypatch.setattr(weekly, "EARLY_SEATS", 1)
    await tonight.after(hours=7, minutes=29)
    assert "from 30 minutes before" in await ann.does("join")
    assert "To play: !join" in await tonight.after(minutes=1)
    assert "dealt in 35 minutes" in await ann.does("join", "night join")
    assert "early seats are taken" in await tonight.player("bob").is_refused("join")
    await tonight.after(minutes=30)
    assert "1 joined so far" in await ann.does("night")
    assert "Round 1 of 2" in await tonight.after(minutes=5)
    await tonight.orders("stop")
    await tonight.after(days=6, hours=23, minutes=55)
    assert "0 joined so far" in await ann.does("night")


@pytest.mark.parametrize(("change", "joined"), [("12:10 3", 1), ("12:05", 0)])
async def test_an_early_seat_is_for_one_time(evening, ann, change, joined):
    await evening.orders("schedule tue 12:10")
    await ann.does("join")
    await evening.orders(f"schedule tue {change}")
    await evening.after(minutes=10)
    assert f"{joined} joined so far" in await ann.does("night")


async def test_the_podium_of_a_real_night_does_not_speak_of_titles_withheld(evening):
    told = await play_a_night(evening, *map(evening.player, ("ann", "bob", "cy")))
    assert "in a field of 3!" in told
    assert "No titles" not in told


async def test_only_the_first_deal_explains_the_rules(evening):
    assert "Your latest piece is your entry" in await evening.orders("start")
    assert "Your latest piece is your entry" not in await evening.orders("next")
    assert "Your latest piece is your entry" in await evening.host.does("join")
