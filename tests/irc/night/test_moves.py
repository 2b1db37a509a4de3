"""How a round's forgings, dips and beats are told, with a scripted game at the default pace."""

import asyncio

import pytest

from bot.irc.night.receipts import RECEIPT_BURST, SMALL_CROWD
from bot.irc.outgoing.reply_queue import PACED
from bot.irc.protocol.wire import room_for_text, size
from bot.irc.responder import BUSY
from bot.irc.session import Timings
from bot.messages.announcement import Act, Announcement
from bot.messages.reply import MoveAnswer, Reply
from bot.messages.request import Place, Platform
from tests.irc.client import BOT, CHANNEL
from tests.irc.night.test_entries import spend_burst
from tests.irc.solanum import SolanumLink
from tests.irc.stage import LINE_INTERVAL, now, staged
from tests.irc.virtual_time import in_virtual_time

POLL = Timings().poll
HERE = (Place(Platform.IRC, CHANNEL),)


@pytest.fixture(autouse=True)
def _answers(echo):
    for step in ("one", "two", "slow"):
        echo.prepared[step] = Reply(
            f"Step {step}.", roll_call=HERE, roll_call_note="h", move=MoveAnswer.FORGING
        )
    echo.prepared |= {
        "wrong": Reply("No.", ok=False, move=MoveAnswer.FORGING),
        "3": Reply("You stay.", move=MoveAnswer.STAY),
        "late": Reply("Too late.", ok=False, move=MoveAnswer.LATE),
    }


def announce(echo, act, beat=0, number=1):
    reply = Reply(f"Beat {beat}." if beat else f"The {act}.")
    echo.night.unsent.append(
        Announcement(id(reply), CHANNEL, reply, round=number, act=act, beat=beat)
    )


async def begin(stage, echo, *what, **how):
    announce(echo, *what, **how)
    assert len(await stage.lines(5 * LINE_INTERVAL)) == 1


def crowd(stage, count):
    nicks = [f"p{number}" for number in range(count)]
    stage.seat(*nicks)
    return nicks


def fill_the_queue(stage):
    for number in range(PACED.total):
        stage.whisper(f"reader{number}", "cookbook")


@in_virtual_time
async def test_a_newer_step_replaces_an_unsent_receipt_but_not_a_refusal(echo, settings):
    async with staged(echo, settings) as stage:
        await begin(stage, echo, Act.ANVIL)
        await spend_burst(stage)
        for step in ("one", "wrong", "one", "two"):
            stage.link.say("ann", f"!forge {step}")
        assert await stage.lines(30) == ["ann No. | Step two."]


@in_virtual_time
async def test_a_small_crowd_hears_of_every_step_and_a_larger_one_is_named(echo, settings):
    async with staged(echo, settings) as stage:
        await begin(stage, echo, Act.ANVIL)
        *few, extra = crowd(stage, SMALL_CROWD + 1)
        for step in ("one", "two"):
            for nick in few:
                stage.whisper(nick, f"forge {step}")
            assert await stage.lines(30) == [f"{nick} Step {step}." for nick in few]

        for nick in (extra, *few):
            stage.whisper(nick, "forge one")
        lines = await stage.lines(30)
    assert len(lines) == RECEIPT_BURST + 1
    assert f"{CHANNEL} Entered: p7 (h), p8 (h), p9 (h)" in lines


@in_virtual_time
async def test_nothing_about_the_anvil_is_sent_once_it_has_closed(echo, settings):
    async with staged(echo, settings) as stage:
        await begin(stage, echo, Act.ANVIL)
        await spend_burst(stage)
        for nick in crowd(stage, 30):
            stage.whisper(nick, "forge one")
        stage.whisper("ann", "forge wrong")
        stage.whisper("bob", "forge slow")
        announce(echo, Act.LAVA, 1)
        await asyncio.sleep(2 * POLL)
        echo.go_on.set()
        assert await stage.lines(60) == [f"{CHANNEL} Beat 1."]


@pytest.mark.parametrize(("act", "asked"), [(Act.ANVIL, 3), (Act.RESULT, 0)])
@in_virtual_time
async def test_a_backlog_refuses_all_but_the_moves_at_a_round(echo, settings, act, asked):
    async with staged(echo, settings) as stage:
        await begin(stage, echo, act)
        await spend_burst(stage)
        stage.seat("ann", "bob", "cat")
        fill_the_queue(stage)
        stage.whisper("ann", "forge one")
        stage.link.say("bob", "!forge two")
        stage.link.say("cat", "!dip my sword")
        lines = await stage.lines(200)
    assert [request.moves_only for request in echo.requests[PACED.total :]] == [True] * asked
    assert (lines[:2] == ["ann Step one.", "bob Step two."]) == bool(asked)
    assert any(f"cat: {BUSY}" in line for line in lines)


@in_virtual_time
async def test_dips_cost_no_line_and_late_ones_share_one(echo, settings):
    async with staged(echo, settings) as stage:
        await begin(stage, echo, Act.LAVA, 1)
        nicks = crowd(stage, 12)
        for nick in nicks:
            stage.link.say(nick, "!dip 3")
        assert await stage.lines(20) == []

        for nick in nicks[:-2] * 3 + ["p11"]:
            stage.link.say(nick, "!dip late")
        stage.whisper("p10", "forge wrong")
        stage.link.say("p11", "!dip 3")
        assert sorted(await stage.lines(60)) == [
            f"{CHANNEL} Too late: p8, p9, p10",
            *(f"{nick} Too late." for nick in nicks[:RECEIPT_BURST]),
        ]


@in_virtual_time
async def test_a_beat_waits_for_no_other_line_and_no_token(echo, settings):
    async with staged(echo, settings) as stage:
        await begin(stage, echo, Act.LAVA, 1)
        fill_the_queue(stage)
        for beat in (2, 3, 4):
            await stage.listen(10.3)
            echo.night.announce(Reply("Other news."))
            announce(echo, Act.LAVA, beat)
            assert await stage.lines(POLL + 0.01) == [f"{CHANNEL} Beat {beat}."]


@in_virtual_time
async def test_a_throttled_beat_is_not_sent_or_heard_until_the_server_takes_it(echo, settings):
    async with staged(echo, settings, link=SolanumLink) as stage:
        await begin(stage, echo, Act.LAVA, 1)
        while stage.link.say("chatter", "hello"):
            pass
        announce(echo, Act.LAVA, 2)
        assert await stage.lines(3) == []
        assert echo.night.unsent
        stage.whisper("ann", "dip 3")

        assert await stage.link.reply() == "Beat 2."
        began = now()
        for delay in (0.4, 0.6):
            await asyncio.sleep(began + delay - now())
            stage.whisper("ann", "dip 3")
        await begin(stage, echo, Act.RESULT)
        stage.whisper("ann", "dip 3")
        await stage.link.catch_up()
    assert [request.heard_beat for request in echo.requests] == [1, 1, 2, None]


@in_virtual_time
async def test_a_beat_with_long_names_is_one_line_and_still_asks(echo, settings):
    reply = Reply(f"Beat 1. {'🔥' * 60} stands at +5. {'é' * 120} banked. Again? !dip")
    async with staged(echo, settings) as stage:
        echo.night.unsent.append(Announcement(1, CHANNEL, reply, round=1, act=Act.LAVA, beat=2))
        [said] = await stage.listen(10)
    assert said.text.endswith("é... Again? !dip")
    assert size(said.text) <= room_for_text(BOT, CHANNEL)
