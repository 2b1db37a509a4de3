from contextlib import AsyncExitStack
from dataclasses import replace

import pytest

from bot.framework.scheduler.feed import Feed
from tests.features.night.evening import round_of
from tests.irc.running import HASTY, irc_settings, running_bot
from tests.irc.scripted import EchoGame, scripted_server


@pytest.fixture
async def server():
    async with scripted_server() as server:
        yield server


@pytest.fixture
def echo():
    return EchoGame()


@pytest.fixture
def deals(monkeypatch):
    """Each round that the real game has dealt, with its best answer, by the round's number."""
    deals, news = {}, Feed.news

    async def overheard_news(feed):
        announcements = await news(feed)
        for announcement in announcements:
            if announcement.ticket:
                dealt = await round_of(feed._writer, announcement.ticket)
                deals[dealt.number] = dealt
        return announcements

    monkeypatch.setattr(Feed, "news", overheard_news)
    return deals


@pytest.fixture
async def start_bot(server, echo, settings):
    """Start the adapter between `server` and `echo`. Keywords change its settings or timings."""
    async with AsyncExitStack() as stack:

        async def start(**changes):
            own = {name: changes.pop(name) for name in list(changes) if name.startswith("irc_")}
            timings = replace(HASTY, **{"flush": 0, "hang_up": 0} | changes)
            bot = running_bot(echo, irc_settings(settings, server.port, **own), timings)
            return await stack.enter_async_context(bot)

        yield start


@pytest.fixture
async def link(server, start_bot):
    """The server's end of a bot that sits in the channel."""
    await start_bot()
    return await server.accept_into_channel()
