from dataclasses import replace

import pytest

from bot.features.night.text.announcements import NightText
from bot.features.night.text.board import BoardText
from bot.framework.context import Context
from bot.framework.declaration import Invocation
from bot.framework.scheduler import feed
from bot.gamedata.loader import load_variant
from bot.messages.origin import Origin
from bot.messages.request import Place, Platform, Request
from bot.registry import REGISTRY
from bot.store.outbox import NOTICES_KEPT
from tests.features.night.evening import Evening
from tests.store.contents import contents


@pytest.fixture
async def ann(evening):
    await evening.feed.offer_venue("#forge")
    ann = evening.player("ann")
    await ann.does("inv")
    return ann


@pytest.fixture
def announce(game, clock, ann):
    def work(text, tx):
        context = Context(
            REGISTRY, load_variant("evilhack"), tx, Invocation(Request(ann.identity, ""), clock.now)
        )
        context.announce(text, about=context.player if "{name}" in text else None)

    return lambda text: game._writer.run(lambda tx: work(text, tx))


@pytest.mark.storage
async def test_each_venue_of_the_realm_hears_once_by_the_name_of_the_moment(
    game, clock, evening, ann, announce
):
    discord = Evening(game, clock, Place(Platform.DISCORD, "42"))
    elsewhere = Evening(game, clock, Place(Platform.DISCORD, "43"), realm="discord:1")
    await discord.feed.offer_venue("42")
    await elsewhere.chooses_the_channel()
    await announce("{name} leads; see {!fame}.")
    assert await evening.listen() == "ann leads; see !fame."
    ann.identity = replace(ann.identity, name="{!inv}ann")
    await ann.does("dip a")
    assert await discord.listen() == "{!inv}ann leads; see !fame."
    assert [await each.listen() for each in (evening, discord, elsewhere)] == [""] * 3


async def test_one_that_names_a_player_is_among_their_data(evening, ann, announce):
    await announce("{name} leads.")
    await announce("A new season has begun.")
    await ann.does("mydata")
    assert "{name} leads." in ann.reply.attachment.text
    await ann.does("forgetme confirm")
    assert await evening.listen() == "A new season has begun."


@pytest.mark.storage
async def test_the_oldest_make_way_but_never_a_nights(evening, announce):
    await evening.host.does("night start")
    for number in range(NOTICES_KEPT + 2):
        await announce(f"{number}")
    opening, deal, *notices = (told.reply.summary for told in await evening.feed.news())
    assert (opening[:10], deal[:7]) == ("Game night", "Round 1")
    assert notices == [f"{number + 2}" for number in range(NOTICES_KEPT)]


async def test_a_stale_one_is_dropped_even_if_its_channel_is_gone(game, clock, announce, settings):
    await announce("Old news.")
    assert await Evening(game, clock, Place(Platform.IRC, "#other")).after(hours=6) == ""
    assert contents(settings.database_url)["outbox"] == []


async def test_what_cannot_be_put_in_words_holds_up_nothing_else(evening, announce, monkeypatch):
    faults = []
    await evening.host.does("night start")
    await announce("Still here.")
    monkeypatch.setattr(feed.log, "exception", faults.append)
    for text, faulty in ((NightText, "_brief"), (BoardText, "reply")):
        monkeypatch.setattr(text, faulty, lambda *_, **__: 1 / 0)
    for expected in (["Game night", "Still here"], []):
        assert [line[:10] for line in (await evening.listen()).splitlines()] == expected
        assert await evening.feed.boards() == []
    assert len(faults) == 2


async def test_a_notice_is_dropped_if_its_player_is_banned_before_it_is_sent(evening, announce):
    await announce("{name} leads.")
    await announce("The season ends.")
    await evening.player("opal").speaking(origin=Origin("irc", manages=True)).does("mod ban ann")
    assert await evening.listen() == "The season ends."
