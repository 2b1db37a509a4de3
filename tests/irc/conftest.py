from contextlib import AsyncExitStack
from dataclasses import replace

import pytest

from bot.rules.night.events import RoundDealt
from bot.scheduler.feed import Feed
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
def answers(monkeypatch):
    """The solver's entry for each round that the real game has dealt, by the round's number."""
    answers, news = {}, Feed.news

    async def overheard_news(feed):
        announcements = await news(feed)
        for announcement in announcements:
            for event in announcement.reply.events:
                if isinstance(event, RoundDealt):
                    answers[event.round.number] = event.round.best.work
        return announcements

    monkeypatch.setattr(Feed, "news", overheard_news)
    return answers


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
