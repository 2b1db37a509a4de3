"""How entries are answered, with a scripted game at the default pace."""

import asyncio

import pytest

from bot.irc.night.receipts import LINES_PER_RECEIPT, PLAYERS_KEPT, RECEIPT_BURST, Entrant, Receipts
from bot.irc.outgoing.reply_queue import PACED, Outgoing
from bot.irc.outgoing.sender import ENTRY_LINES_IN_A_ROW
from bot.irc.outgoing.token_bucket import BURST
from bot.irc.protocol.wire import room_for_text, size
from bot.messages.reply import Reply
from bot.messages.request import Place, Platform
from tests.irc.client import BOT, CHANNEL
from tests.irc.stage import LINE_INTERVAL, now, staged
from tests.irc.virtual_time import in_virtual_time

IN_DISCORD = Place(Platform.DISCORD, "123")
ACCEPTED = Reply("Taken.", roll_call=(IN_DISCORD, Place(Platform.IRC, CHANNEL)))


@pytest.fixture(autouse=True)
def _answers(echo):
    echo.prepared |= {"right": ACCEPTED, "slow": ACCEPTED, "wrong": Reply("No.", ok=False)}


async def spend_receipts(stage):
    stage.seat(*(f"early{number}" for number in range(RECEIPT_BURST)))
    for number in range(RECEIPT_BURST):
        stage.whisper(f"early{number}", "enter right")
    lines = await stage.lines(RECEIPT_BURST * LINE_INTERVAL)
    assert lines == [f"early{number} Taken." for number in range(RECEIPT_BURST)]


async def spend_burst(stage):
    for _ in range(BURST):
        await stage.link.catch_up()


@in_virtual_time
async def test_only_a_relayed_player_is_answered_in_the_channel(echo, settings):
    async with staged(echo, settings, irc_relays=("bridge",)) as stage:
        stage.link.say("ann", "!enter right")
        stage.link.say("bob", "!enter wrong")
        stage.link.say("bridge", "<cat> !enter wrong", tags="account=bridge")
        assert await stage.lines(1) == ["bob No.", "#forge cat: No.", "ann Taken."]


@in_virtual_time
async def test_wrong_entries_do_not_silence_other_replies(echo, settings):
    async with staged(echo, settings) as stage:
        await spend_burst(stage)
        for number in range(20):
            stage.seat(f"p{number}")
            stage.whisper(f"p{number}", "enter wrong")
        stage.whisper("ann", "dip a")
        targets = [said.target for said in await stage.listen(21 * LINE_INTERVAL + 1)]
    assert (targets.index("ann"), len(targets)) == (ENTRY_LINES_IN_A_ROW, 21)


@in_virtual_time
async def test_an_entry_is_taken_and_answered_first_while_the_outbox_is_full(echo, settings):
    async with staged(echo, settings) as stage:
        await spend_burst(stage)
        stage.seat("ann", "bob")
        for number in range(PACED.total):
            stage.whisper(f"reader{number}", "cookbook")
        stage.whisper("ann", "dip a")
        stage.whisper("ann", "enter right")
        stage.whisper("bob", "enter wrong")
        assert await stage.lines(5) == ["bob No.", "ann Taken."]
    assert [request.command for request in echo.requests[PACED.total :]] == ["enter", "enter"]


@in_virtual_time
async def test_beyond_the_budget_entrants_are_named_together(echo, settings):
    async with staged(echo, settings) as stage:
        await spend_receipts(stage)
        began = now()
        for nick in ("ann", "bob", "ann"):
            stage.whisper(nick, "enter right")
            await asyncio.sleep(1)
        stage.whisper("cat", "enter slow")
        [roll_call] = await stage.listen(LINES_PER_RECEIPT * LINE_INTERVAL)
        assert roll_call == (pytest.approx(began + 12), CHANNEL, "Entered: ann, bob")
        echo.go_on.set()
        assert await stage.lines(1) == ["cat Taken."]


@in_virtual_time
async def test_there_is_no_budget_without_pacing(echo, settings):
    async with staged(echo, settings, irc_line_interval=0) as stage:
        for _ in range(50):
            stage.whisper("ann", "enter right")
        assert await stage.lines(1) == ["ann Taken."] * 50


@in_virtual_time
async def test_a_night_without_an_irc_channel_gives_receipts(echo, settings):
    echo.prepared["afar"] = Reply("Taken.", roll_call=(IN_DISCORD,))
    async with staged(echo, settings) as stage:
        await spend_receipts(stage)
        stage.whisper("ann", "enter afar")
        assert await stage.lines(1) == ["ann Taken."]


@in_virtual_time
async def test_the_roll_call_leaves_before_an_announcement(echo, settings):
    async with staged(echo, settings) as stage:
        await spend_receipts(stage)
        stage.whisper("ann", "enter right")
        await asyncio.sleep(1)
        echo.night.announce(Reply("Reveal."))
        assert await stage.lines(1) == ["#forge Entered: ann", "#forge Reveal."]


@in_virtual_time
async def test_the_roll_call_waits_for_the_bot_to_be_in_the_channel(echo, settings):
    async with staged(echo, settings) as stage:
        await spend_receipts(stage)
        stage.link.send(f":op!u@h KICK {CHANNEL} {BOT}")
        stage.whisper("ann", "enter right")
        assert await stage.lines(20) == []
        stage.link.send(f":{BOT}!u@h JOIN {CHANNEL}")
        assert await stage.lines(1) == ["#forge Entered: ann"]


@in_virtual_time
async def test_the_roll_call_is_read_before_the_bot_stops(echo, settings):
    async with staged(echo, settings) as stage:
        await spend_receipts(stage)
        stage.whisper("ann", "enter right")
        await asyncio.sleep(1)
        stage.bot.cancel()
        assert await stage.lines(5) == ["#forge Entered: ann"]


@pytest.mark.parametrize(
    ("entries", "answer"),
    [(["right", "wrong"], "ann Taken. | No."), (["wrong", "right"], "ann No. | Taken.")],
)
@in_virtual_time
async def test_the_last_word_is_about_the_last_entry(echo, settings, entries, answer):
    async with staged(echo, settings) as stage:
        await spend_receipts(stage)
        await spend_burst(stage)
        for entry in entries:
            stage.whisper("ann", f"enter {entry}")
            await asyncio.sleep(0.1)
        assert await stage.lines(30) == [answer]


@in_virtual_time
async def test_a_quick_refusal_does_not_overtake_a_receipt(echo, settings):
    async with staged(echo, settings) as stage:
        stage.whisper("ann", "enter slow")
        stage.whisper("ann", "enter wrong")
        assert await stage.lines(1) == []
        echo.go_on.set()
        assert await stage.lines(1) == ["ann Taken.", "ann No."]


@in_virtual_time
async def test_an_answer_is_not_sent_to_the_next_holder_of_the_nick(echo, settings):
    async with staged(echo, settings) as stage:
        await spend_burst(stage)
        stage.link.say("ann", "!enter right", tags="account=ann")
        stage.link.send(":ann!u@h NICK away", ":thief!u@h NICK ann")
        assert await stage.lines(30) == []


async def test_the_answers_that_wait_are_bounded():
    receipts = Receipts(BOT, LINE_INTERVAL, PACED, wake=lambda: None)
    for number in range(PLAYERS_KEPT + 1):
        receipts.explain(f"guest{number}", Outgoing("guest", "No."))
    for number in range(100):
        receipts.explain("ann", Outgoing("ann", str(number)))
    lines = [receipts.take_line(shared=True, can_reach=bool) for _ in range(PLAYERS_KEPT)]
    assert lines[-1] == Outgoing("ann", "95 | 96 | 97 | 98 | 99")
    assert not receipts


async def test_a_long_roll_call_is_bounded_and_takes_several_lines():
    roll_call = Receipts(BOT, LINE_INTERVAL, PACED, wake=lambda: None).roll_call
    names = [f"émile{number}" for number in range(PLAYERS_KEPT + 1)]
    for name in names:
        roll_call.add(name, Entrant(name, CHANNEL, "Entered:", Outgoing(name, "Taken.")))
    roll_call.flush()
    called = []
    while roll_call.due and len(called) < len(names):
        text = roll_call.take_line(CHANNEL).text
        assert size(text) <= room_for_text(BOT, CHANNEL)
        called += text.removeprefix("Entered: ").split(", ")
    assert called == names[1:]
