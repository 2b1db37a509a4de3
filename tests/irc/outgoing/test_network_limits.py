"""Replies under Solanum's limits, at the default pace and in virtual time."""

import asyncio
import random

import pytest

from bot.irc.outgoing.held_lines import HEADING, LIFETIME
from bot.irc.responder import BUSY
from bot.messages.blocks import Section
from bot.messages.reply import Reply
from tests.irc.client import BOT, CHANNEL
from tests.irc.solanum import SolanumLink
from tests.irc.stage import staged
from tests.irc.virtual_time import in_virtual_time

PLAYERS = [f"player{number:02}" for number in range(25)]


async def all_whisper(stage):
    """Faster than the bot may answer, so that most answers are to new targets."""
    said = []
    for nick in PLAYERS:
        stage.whisper(nick, f"dip secret of {nick}")
        said += await stage.lines(1)
    return said + await stage.lines(60)


def answered(said):
    return [nick for nick in PLAYERS if f"{nick} secret of {nick}" in said]


@in_virtual_time
async def test_without_voice_the_channel_comes_first_and_the_rest_can_fetch(echo, settings, caplog):
    async with staged(echo, settings, link=SolanumLink) as stage:
        stage.link.seat(*PLAYERS)
        said = await all_whisper(stage)
        stage.link.say("ann", "!dip a")
        assert f"{CHANNEL} ann: a" in await stage.lines(1)

        public = " ".join(line for line in said if line.startswith(CHANNEL))
        waiting = sorted(set(PLAYERS) - set(answered(said)))
        assert waiting
        assert all(nick in public for nick in waiting)
        assert f"/msg {BOT} more" in public
        assert "secret" not in public
        for nick in waiting:
            stage.whisper(nick, "more")
            said += await stage.lines(10)
    assert [said.count(f"{nick} secret of {nick}") for nick in PLAYERS] == [1] * len(PLAYERS)
    assert not stage.link.refused
    assert caplog.text.count(f"/msg ChanServ FLAGS {CHANNEL}") == 1


@in_virtual_time
async def test_with_voice_nothing_is_held_up(echo, settings, caplog):
    async with staged(echo, settings, link=SolanumLink) as stage:
        stage.link.seat(*PLAYERS)
        stage.link.give_voice()
        said = await all_whisper(stage)
    assert (answered(said), len(said)) == (PLAYERS, len(PLAYERS))
    assert "voice" not in caplog.text


@in_virtual_time
async def test_a_line_refused_after_all_is_sent_again_and_no_other(echo, settings, caplog):
    lines = tuple(f"{number}" * 300 + "." for number in range(3))
    async with staged(echo, settings, link=SolanumLink) as stage:
        for number in range(10):
            stage.link.targets.admits(f"unknown to the bot {number}")
        echo.night.announce(Reply("", (Section("", lines),)))
        assert await stage.lines(50) == []
        assert echo.night.unsent
        assert await stage.lines(30) == [f"{CHANNEL} {line}" for line in lines]
    assert (stage.link.refused, echo.night.unsent) == ([707], [])
    assert "Refused with 707" in caplog.text


@in_virtual_time
async def test_replies_outlast_a_flood_in_the_channel(echo, settings):
    async with staged(echo, settings, link=SolanumLink) as stage:
        arrived = [nick for nick in PLAYERS if stage.link.say(nick, "!dip a")]
        said = " | ".join(await stage.lines(60))
    assert "throttled" in stage.link.refused
    assert said.replace(f"{CHANNEL} ", "") == " | ".join(f"{nick}: a" for nick in arrived)


@pytest.mark.parametrize("numeric", [404, 415])
@in_virtual_time
async def test_a_channel_that_mutes_the_bot_loses_nothing(echo, settings, caplog, numeric):
    async with staged(echo, settings, link=SolanumLink) as stage:
        stage.link.closed_to_bot[CHANNEL] = numeric
        echo.night.announce(Reply("Deal."))
        stage.link.say("ann", "!dip a")
        stage.whisper("bob", "dip b")
        assert await stage.lines(100) == ["bob b"]
        assert len(stage.link.refused) <= 4
        stage.link.closed_to_bot.clear()
        stage.link.give_voice()
        assert sorted(await stage.lines(5)) == [f"{CHANNEL} Deal.", f"{CHANNEL} ann: a"]
    assert caplog.text.count(f"Refused with {numeric}") == 1


@pytest.mark.parametrize("numeric", [486, 716])
@in_virtual_time
async def test_a_player_who_hears_no_strangers_is_named_once(echo, settings, caplog, numeric):
    async with staged(echo, settings, link=SolanumLink) as stage:
        stage.link.seat("ann")
        stage.link.closed_to_bot["ann"] = numeric
        stage.link.say("ann", "!enter secret")
        assert await stage.lines(LIFETIME + 5) == [
            f"{CHANNEL} {HEADING}: ann. To fetch yours: /msg {BOT} more"
        ]
    assert f"Refused with {numeric}" in caplog.text
    assert "Gave up on what was held for ann" in caplog.text


@in_virtual_time
async def test_a_held_answer_never_reaches_the_next_holder_of_the_nick(echo, settings):
    async with staged(echo, settings, link=SolanumLink) as stage:
        stage.link.closed_to_bot["ann"] = 716
        stage.whisper("ann", "dip secret")
        await stage.listen(5)
        stage.link.closed_to_bot.clear()
        stage.whisper("ann", "more", account="mallory")
        assert "secret" not in str(await stage.lines(120))


@in_virtual_time
async def test_a_bystander_is_answered_while_thirty_guests_explore(echo, settings):
    echo.prepared[""] = Reply("finds something " * 12)
    loop, dice = asyncio.get_running_loop(), random.Random(1)
    async with staged(echo, settings) as stage:
        for guest in range(30):
            for turn in range(100):
                delay = 3 * turn + dice.uniform(0, 3)
                loop.call_later(delay, stage.link.say, f"guest{guest}", "!explore")
        await stage.listen(20)
        for _ in range(7):
            stage.link.say("ann", "!recipe katana")
            said = " | ".join(await stage.lines(20))
            assert "ann: katana" in said
            assert f"ann: {BUSY}" not in said
