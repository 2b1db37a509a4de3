"""Game night's announcements, from a scripted feed at the default pace."""

import asyncio

import pytest
from hypothesis import given
from hypothesis import settings as search
from hypothesis import strategies as st

from bot.irc.outgoing.announcements import GUARD, announced
from bot.irc.outgoing.token_bucket import BURST
from bot.irc.protocol.wire import size
from bot.messages.blocks import Section
from bot.messages.buttons import Suggestion
from bot.messages.reply import Reply
from tests.irc.client import BOT, CHANNEL
from tests.irc.scripted import OTHER_CHANNEL
from tests.irc.stage import LINE_INTERVAL, staged
from tests.irc.virtual_time import in_virtual_time

ROOM = 390
LONG = Reply("Deal.", (Section("Hand", tuple(f"{number}" * 300 for number in range(6))),))
"""Six lines, which is two more than a burst."""


def test_lines_are_filled_before_another_is_begun():
    reply = Reply(
        "Round 1.",
        (Section("Hand", ("a) axe", "b) bow", "c) cap")),),
        (Suggestion("Try", "enter"),),
    )
    assert announced(reply, "!", 41) == [
        "Round 1. Hand: \x02a)\x02 axe, \x02b)\x02 bow,",
        "Hand: \x02c)\x02 cap. Try !enter",
    ]


@pytest.mark.parametrize("start", ["!kick", "@tell", "\x02.op", " ?help", "`quit", "f.forge"])
def test_no_line_starts_like_a_command(start):
    lines = announced(Reply(f"{start} " * 100), "f.", ROOM)
    assert len(lines) > 1
    assert all(line.startswith(GUARD) for line in lines)


@search(max_examples=30)
@given(st.lists(st.text("é🔥@!x", min_size=1, max_size=200), min_size=1, max_size=8))
def test_any_names_fit_and_none_is_cut_short(names):
    lines = announced(Reply("", (Section("Top", tuple(names)),)), "!", ROOM)
    assert max(map(size, lines)) <= ROOM
    assert [letter for letter in "".join(lines) if letter in "é🔥@!x"] == list("".join(names))


@in_virtual_time
async def test_it_counts_as_sent_only_after_its_last_line(echo, settings):
    async with staged(echo, settings) as stage:
        echo.night.announce(LONG)
        assert len(await stage.lines(2 * LINE_INTERVAL - 0.1)) == BURST + 1
        assert echo.night.unsent
        assert len(await stage.lines(1)) == 1
        assert not echo.night.unsent
        assert await stage.lines(30) == []


@in_virtual_time
async def test_the_order_on_the_wire(echo, settings):
    echo.prepared["wrong"] = Reply("No.", ok=False)
    async with staged(echo, settings) as stage:
        for _ in range(BURST):
            stage.link.send("PING :spend the burst")
        await stage.link.catch_up()
        stage.whisper("ann", "recipe look-up")
        stage.whisper("bob", "dip result")
        stage.seat("cat")
        stage.whisper("cat", "enter wrong")
        echo.night.announce(Reply("Reveal."))
        echo.night.announce(Reply("Deal."))
        await asyncio.sleep(1)
        stage.link.send(f":server 005 {BOT} BOT=B :are supported", "PING :first")
        await stage.listen(20)
    assert stage.link.heard[-7:] == [
        "PONG :first",
        f"MODE {BOT} +B",
        "PRIVMSG #forge :Reveal.",
        "PRIVMSG #forge :Deal.",
        "PRIVMSG cat :No.",
        "PRIVMSG bob :result",
        "PRIVMSG ann :look-up",
    ]


@in_virtual_time
async def test_a_storage_outage_repeats_no_line_and_is_no_fault(echo, settings, caplog):
    echo.night.outages = ["offer_venue", "arrive", "news", "sent", "sent"]
    echo.night.announce(Reply("Reveal."))
    echo.night.announce(Reply("Deal."))
    async with staged(echo, settings) as stage:
        assert await stage.lines(10) == ["#forge Reveal.", "#forge Deal."]
    assert (echo.night.unsent, echo.night.arrivals) == ([], [[CHANNEL]])
    assert "Could not announce" not in caplog.text


@in_virtual_time
async def test_what_a_lost_connection_cut_short_is_sent_again_whole(echo, settings):
    async with staged(echo, settings) as stage:
        echo.night.announce(LONG)
        beginning = await stage.lines(1)
        stage.link.hang_up()
        await stage.connect()
        whole = await stage.lines(30)
    assert (whole[:BURST], len(whole)) == (beginning, 6)
    assert echo.night.arrivals == [[CHANNEL], [CHANNEL]]


@in_virtual_time
async def test_after_a_kick_it_waits_for_the_bot_to_return(echo, settings):
    async with staged(echo, settings) as stage:
        echo.night.announce(LONG)
        await stage.listen(1)
        stage.link.send(f":op!u@h KICK {CHANNEL} {BOT}")
        assert await stage.lines(20) == []
        await stage.link.admit()
        assert len(await stage.lines(20)) == 6
    assert echo.night.arrivals == [[CHANNEL], [CHANNEL]]


@in_virtual_time
async def test_each_channel_is_arrived_in_by_itself(echo, settings):
    async with staged(echo, settings, irc_channels=(CHANNEL, OTHER_CHANNEL)) as stage:
        join = f":{BOT}!u@h JOIN {OTHER_CHANNEL.upper()}"
        stage.link.send(join)
        await stage.listen(1)
        stage.link.send(f":op!u@h KICK {OTHER_CHANNEL} {BOT}", join)
        await stage.listen(1)
    assert echo.night.venues == [(CHANNEL, [CHANNEL, OTHER_CHANNEL])]
    assert echo.night.arrivals == [[CHANNEL], [OTHER_CHANNEL], [OTHER_CHANNEL]]


@pytest.mark.parametrize(
    ("command", "words", "lines", "paged"),
    [
        ("night", 100, 2, False),
        ("daily", 100, 2, False),
        ("night", 200, 3, False),
        ("night", 400, 1, True),
        ("inv", 100, 1, True),
    ],
)
@in_virtual_time
async def test_a_hand_may_take_a_few_lines(echo, settings, command, words, lines, paged):
    echo.prepared[""] = Reply("word " * words + "end")
    async with staged(echo, settings) as stage:
        stage.link.say("ann", f"!{command}")
        said = await stage.lines(10)
    assert len(said) == lines
    assert said[-1].endswith("(!more)" if paged else "end")
