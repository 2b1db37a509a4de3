"""A realm whose server has removed the bot."""

from datetime import timedelta

import pytest

from bot.framework.scheduler.feed import Audience
from bot.messages.origin import Origin
from bot.messages.request import Place, Platform
from bot.store import removals
from tests.features.night.evening import Evening, play_a_night
from tests.store.contents import contents

pytestmark = pytest.mark.storage

REALM, PLACE = "discord:7", Place(Platform.DISCORD, "70")
KEPT, SECOND = timedelta(days=90), timedelta(seconds=1)


class Server(Evening):
    def __init__(self, game, clock):
        super().__init__(game, clock, PLACE, REALM)
        self.has_the_bot = True
        is_member = lambda realm: self.has_the_bot if realm == REALM else None  # noqa: E731
        self.feed = game.feed(Audience(PLACE.platform, "!", lambda _: True, is_member=is_member))
        self.host.speaking(origin=Origin("7", manages=True))

    async def sets(self, *, has_the_bot):
        self.has_the_bot = has_the_bot
        await self.feed.check_membership()

    async def waits(self, polls):
        for _ in range(polls):
            await self.after(seconds=1)


@pytest.fixture
def stored(settings):
    return lambda: contents(settings.database_url)


@pytest.fixture
async def server(game, clock):
    server = Server(game, clock)
    ann, bob, cy = map(server.player, ("ann", "bob", "cy"))
    await server.orders("here")
    await ann.does("forge b c", "boss attack", "daily")
    await play_a_night(server, ann, bob, cy)
    await server.host.does("mod season confirm", "mod ban bob forever", "night schedule fri 8pm")
    await server.waits(3)
    return server


async def test_it_falls_silent_at_once_and_comes_back_whole(server, clock, stored):
    before = stored()
    await server.sets(has_the_bot=False)
    assert [job["kind"] for job in stored()["jobs"]] == ["realm_deletion"]
    assert await server.after(days=3, hours=8) == ""
    clock.now += KEPT - timedelta(days=3, hours=8) - SECOND
    await server.sets(has_the_bot=False)
    assert await server.listen() == ""
    await server.sets(has_the_bot=True)
    changed = {table for table, rows in stored().items() if rows != before[table]}
    assert changed <= {"outbox", "realm_revisions", "stages"}


async def test_a_running_night_goes_on_after_a_quick_return(server):
    await server.host.does("night start")
    await server.sets(has_the_bot=False)
    assert await server.after(minutes=5) == ""
    await server.sets(has_the_bot=True)
    assert "Round 1" in await server.listen()


async def test_a_job_that_is_started_meanwhile_is_stopped_too(server, stored):
    await server.sets(has_the_bot=False)
    await server.host.does("night schedule tue 13:00")
    await server.after(hours=1)
    assert len(stored()["nights"]) == 2  # The daily and the night that was played


async def test_after_90_days_it_alone_is_deleted_in_pieces(server, ann, clock, stored, monkeypatch):
    monkeypatch.setitem(removals.FEWER_AT_ONCE, removals.players, 3)
    await ann.does("forge b c")
    await server.sets(has_the_bot=False)
    clock.now += KEPT - SECOND
    counts = []
    for _ in range(6):
        await server.waits(1)
        counts.append(len(stored()["players"]))
    assert counts == [5, 5, 2, 1, 1, 1]
    await server.waits(30)
    await server.sets(has_the_bot=False)
    left = {table: rows for table, rows in stored().items() if rows}
    assert {table for table in left if REALM in repr(left[table])} == {"realm_revisions"}
    assert not left.keys() & {"rounds", "seats", "ban_marks", "past_standings", "stages"}
    assert "long sword" in await ann.does("inv")


@pytest.mark.parametrize("has_the_bot", [None, True], ids=["another shard's", "added again"])
async def test_only_a_process_that_sees_the_bot_gone_deletes(server, clock, stored, has_the_bot):
    await server.sets(has_the_bot=False)
    server.has_the_bot = has_the_bot
    clock.now += KEPT
    await server.waits(5)
    assert len(stored()["players"]) == 4


async def test_a_clock_that_was_ahead_does_not_hasten_it(server, clock, stored):
    clock.now += timedelta(days=400)
    await server.sets(has_the_bot=False)
    await server.listen()
    await server.after(days=-400)
    (job,) = stored()["jobs"]
    assert job["due"] == clock.now + KEPT
