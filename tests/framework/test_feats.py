from datetime import timedelta

import pytest

from bot.messages.announcement import Audience
from tests.support.chat import CHANNEL


@pytest.fixture
async def news(game):
    feed = game.feed(Audience(CHANNEL.platform, "!", serves=lambda _channel: True))
    await feed.offer_venue(CHANNEL.channel)

    async def read():
        return [announcement.reply.summary for announcement in await feed.news()]

    return read


async def test_a_first_is_announced_but_not_where_it_was_told(ann, news):
    await ann.does("dip a", "forge b c")
    assert (await ann.send("forge e f", place=CHANNEL)).ok
    assert await news() == ["ann is the first here to forge the long sword in EvilHack."]


async def test_an_artifact_is_announced_and_a_run_of_deaths_only_once(ann, news):
    await ann.does("rules dnethack", "wish Fire Brand", "rules evilhack", "inv")
    while ann.hero.times("death") < 2:
        await ann.does("quaff")
    artifact, death = await news()
    assert "gains Fire Brand in dNetHack" in artifact
    assert death == "ann dies at depth 1 in EvilHack."


async def test_the_sandbox_is_no_news(sandbox, news):
    await sandbox.does("wish Sting", "quaff")
    assert await news() == []


async def test_a_death_in_the_future_silences_none_today(ann, news, clock):
    await ann.does("inv")
    for deaths in (1, 2):
        while ann.hero.times("death") < deaths:
            await ann.does("quaff")
        clock.now -= timedelta(days=365)
    assert await news() == ["ann dies at depth 1 in EvilHack."] * 2
