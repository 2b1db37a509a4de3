"""Timed work that falls due in many realms at once."""

import threading
from datetime import timedelta

import pytest

from bot.features.night import progress
from bot.features.night.rounds.lava import rounds
from bot.framework.scheduler import feed as feeding
from bot.framework.scheduler import sending
from bot.framework.scheduler.feed import Audience
from bot.messages.request import Place, Platform
from tests.features.night.dailies import solve
from tests.features.night.evening import Evening
from tests.support.chat import Chat


@pytest.fixture
def feed(game):
    return game.feed(Audience(Platform.DISCORD, "/", serves=lambda _: True))


async def play_dailies(game, count):
    for number in range(count):
        realm, place = f"discord:{number}", Place(Platform.DISCORD, str(number))
        await game._writer.run(lambda tx, at=(realm, place): tx.announcements.set_venue(*at), realm)
        await solve(Chat(game, "ann", realm))


async def channels_told(feed):
    news = await feed.news()
    for announcement in news:
        await feed.sent(announcement)
    return {announcement.channel for announcement in news}


async def test_midnights_dailies_come_in_pieces_and_hold_up_no_night(
    game, clock, feed, monkeypatch
):
    monkeypatch.setattr(feeding, "JOBS_A_POLL", 3)
    monkeypatch.setattr(feeding, "WORDED_AT_A_TIME", 2)
    await play_dailies(game, 7)
    clock.now += timedelta(hours=11, minutes=59)
    await Evening(game, clock, Place(Platform.DISCORD, "night"), "discord:n").host.does(
        "night start"
    )
    await channels_told(feed)

    in_words, pieces = sending.in_words, []
    monkeypatch.setattr(sending, "in_words", lambda *a: pieces.append(len(a[0])) or in_words(*a))
    clock.now += timedelta(minutes=20)
    polls = [await channels_told(feed) for _ in range(3)]
    assert "night" in polls[0]
    assert [len(told - {"night"}) for told in polls] == [3, 3, 1]
    assert max(pieces) == 2


async def test_timed_hands_are_dealt_away_from_the_writer(game, clock, feed, monkeypatch):
    await play_dailies(game, 1)
    host = Evening(game, clock, Place(Platform.DISCORD, "9"), "discord:9").host
    await host.does("night schedule wednesday 12:00 UTC")
    deal_hands, threads = rounds.deal_hands, []

    def watched(*terms):
        threads.append(threading.current_thread().name)
        return deal_hands(*terms)

    progress.deal.cache_clear()
    monkeypatch.setattr(rounds, "deal_hands", watched)
    clock.now += timedelta(days=1)
    assert await channels_told(feed) == {"0", "9"}
    assert threads == ["worker_0"] * 2
