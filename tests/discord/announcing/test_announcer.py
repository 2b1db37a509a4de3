"""How news reaches Discord when things go wrong. The feed is scripted, so any news can come."""

import asyncio
from datetime import timedelta

import pytest
from discord import ChannelType, Embed, PartialMessageable

from bot.discord import delivery
from bot.discord.announcing import announcer
from bot.discord.announcing.announcer import OUTAGE_SECONDS
from bot.discord.announcing.channel_finder import ASK_AGAIN_SECONDS
from bot.framework.scheduler.feed import StorageUnavailable
from bot.framework.scheduler.feed import log as feed_log
from bot.messages.announcement import Act, Announcement, Board
from bot.messages.blocks import Section
from bot.messages.reply import Reply

OTHER_GUILD = 2002
MESSAGES = "/channels/*/messages"


class ScriptedFeed:
    def __init__(self):
        self.audience = None
        self.arrivals = 0
        self.unsent = []
        self.board = None
        self.faults = {}
        """What the next call of a method raises, by its name."""

    def __call__(self, audience):
        self.audience = audience
        return self

    def tell(self, channel, summary, *sections):
        reply = Reply(summary, sections)
        self.unsent.append(Announcement(len(self.unsent), str(channel.id), reply))

    def _fail_if_told(self, method):
        if fault := self.faults.pop(method, None):
            raise fault

    async def check_membership(self):
        pass

    async def arrive(self):
        self._fail_if_told("arrive")
        self.arrivals += 1

    async def news(self):
        self._fail_if_told("news")
        return list(self.unsent)

    async def sent(self, announcement):
        self._fail_if_told("sent")
        self.unsent.remove(announcement)

    async def boards(self):
        return [self.board] if self.board else []

    async def shown(self, _board, _message):
        self.board = None


@pytest.fixture
def feed(watched, monkeypatch):
    monkeypatch.setattr(delivery, "RETRY_SECONDS", 0)
    watched.feed = ScriptedFeed()
    return watched.feed


def texts(posts):
    return [post.text for post in posts]


async def test_passing_failures_neither_lose_nor_repeat_nor_reorder_news(start, feed, caplog):
    async with start() as discord:
        feed.tell(discord.channel(), "One")
        feed.tell(discord.channel(), "Two")
        feed.faults = dict.fromkeys(("arrive", "news", "sent"), StorageUnavailable("locked"))
        discord.env.inject_error("POST", MESSAGES, status=503, times=2)
        heard = [texts(await discord.announce()) for _ in range(4)]
        nonces = [request.json["nonce"] for request in discord.requests("POST", "/messages")]
    assert heard == [[], [], ["One", "Two"], []]
    assert nonces[0] == nonces[1] == nonces[2] != nonces[3]
    assert feed.arrivals == 1
    assert caplog.text.count("HTTP 503") == 1


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (404, 10003)])
async def test_a_channel_that_refuses_is_logged_once_and_the_night_goes_on(
    start, feed, caplog, status, code
):
    async with start() as discord:
        channel = discord.channel()
        feed.tell(channel, "One")
        feed.tell(channel, "Two")
        feed.board = Board(1, str(channel.id), None, Reply("Over"))
        discord.env.inject_error("POST", MESSAGES, status=status, code=code, times=None)
        assert not await discord.announce()
    assert (feed.unsent, feed.board) == ([], None)
    assert caplog.text.count("Cannot hold game night") == 1


async def test_a_stalled_channel_holds_up_no_other(start, feed, monkeypatch):
    send, network_mended = PartialMessageable.send, asyncio.Event()

    async def stalling_send(channel, **message):
        if channel.id == stalled.id and not network_mended.is_set():
            await network_mended.wait()
            raise ConnectionResetError
        return await send(channel, **message)

    monkeypatch.setattr(PartialMessageable, "send", stalling_send)
    async with start() as discord:
        stalled = discord.channel(OTHER_GUILD)
        feed.tell(stalled, "Late")
        (errand,) = await discord.announcer.poll()
        feed.tell(discord.channel(), "Prompt")
        assert texts(await discord.announce()) == ["Prompt"]
        network_mended.set()
        await errand
        assert texts(await discord.announce(stalled)) == ["Late"]


async def test_a_dropped_shard_stops_the_clock_and_only_an_outage_deals_again(start, feed):
    async with start() as discord:
        client, arrivals = discord.env.bot, []
        await discord.announce()
        for seconds in (1, OUTAGE_SECONDS + 1):
            await client.on_shard_disconnect(0)
            feed.tell(discord.channel(), "Announcer")
            assert not await discord.announce(after=seconds)
            await client.on_shard_resumed(0)
            assert texts(await discord.announce(after=0)) == ["Announcer"]
            arrivals.append(feed.arrivals)
    assert arrivals == [1, 2]


async def test_only_channels_of_this_clients_servers_are_served(start, feed):
    async with start() as discord:
        channel = discord.channel()
        await discord.announce()
        assert feed.audience.serves(str(channel.id))
        assert not feed.audience.serves(str(channel.id + 1))


async def test_a_long_announcement_is_shown_whole(start, feed):
    names = [f"{number} {'x' * 90}" for number in range(60)]
    async with start() as discord:
        feed.tell(discord.channel(), "Standings", Section("All", tuple(names)))
        pages = texts(await discord.announce())
    assert [line for line in "\n".join(pages).splitlines() if line in names] == names


async def test_left_running_it_outlives_a_fault_and_stops_with_its_client(
    start, feed, monkeypatch, caplog
):
    monkeypatch.setattr(announcer, "POLL_SECONDS", 0)
    monkeypatch.setattr(feed_log, "exception", feed_log.warning)
    feed.faults["news"] = ZeroDivisionError()
    async with start() as discord:
        feed.tell(discord.channel(), "One")
        await discord.env.settle()
        tasks = asyncio.all_tasks()
        async with discord.announcer.running():
            for _ in range(20):
                await asyncio.sleep(0)
        assert texts(discord.posts()) == ["One"]
        assert asyncio.all_tasks() <= tasks
    assert "Could not announce" in caplog.text


async def test_news_reaches_a_thread_that_the_cache_lacks(start, feed):
    async with start() as discord:
        parent = discord.env.bot.get_channel(discord.channel().id)
        thread = await parent.create_thread(name="night", type=ChannelType.public_thread)
        await discord.env.settle()
        parent.guild._remove_thread(thread)  # As after a restart, if it is archived.
        await discord.announce()
        assert not feed.audience.serves(str(thread.id))
        feed.tell(thread, "Round 2")
        await discord.announce()
        assert feed.audience.serves(str(thread.id))
        assert discord.requests("POST", f"/{thread.id}/messages")


async def test_a_channel_that_cannot_be_found_is_logged_once(start, feed, caplog):
    async with start() as discord:
        for wait in (0, 1, 1, ASK_AGAIN_SECONDS):
            await discord.announce(after=wait)
            assert not feed.audience.serves("404")
        assert len(discord.requests("GET", "/channels/404")) == 2
    assert caplog.text.count("Cannot find channel 404") == 1
    assert "in another channel, use /night host and choose here" in caplog.text


async def test_a_status_that_an_archived_thread_keeps_from_edits_is_posted_again(start, feed):
    async with start() as discord:
        feed.board = Board(1, str(discord.channel().id), "1", Reply("Over"))
        discord.env.inject_error("PATCH", f"{MESSAGES}/*", status=400, code=50083)
        assert texts(await discord.announce()) == ["Over"]


async def test_a_status_that_an_older_release_posted_as_an_embed_is_edited(start, feed):
    async with start() as discord:
        channel = discord.env.bot.get_channel(discord.channel().id)
        old = await channel.send(embed=Embed(description="Round 1"))
        feed.board = Board(1, str(channel.id), str(old.id), Reply("Over"))
        (post,) = await discord.announce()
    assert (post.messages[0].id, post.messages[0].embeds, post.text) == (old.id, [], "Over")


async def test_a_countdown_is_edited_only_once_it_is_two_seconds_out(start, feed, clock):
    async with start() as discord:
        channel, message, edits = str(discord.channel().id), None, []
        for seconds in (0, 1, 2):
            deadline = clock.now + timedelta(seconds=seconds)
            feed.board = Board(1, channel, message, Reply("Dip?"), deadline, 1, Act.LAVA)
            await discord.announce()
            message = f"1:{discord.posts()[0].messages[0].id}"
            edits.append(len(discord.requests("PATCH", "")))
    assert edits == [0, 0, 1]
