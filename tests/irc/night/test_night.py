"""The real game's night behind a scripted server, at the default pace and in virtual time."""

import asyncio
import re

from bot.irc.protocol.wire import size
from bot.irc.session import Timings
from tests.irc.client import BOT, CHANNEL
from tests.irc.stage import real_night
from tests.irc.virtual_time import in_virtual_time

SELDOM_POLLING = Timings(poll=2)


async def transcript(stage, seconds):
    return "\n".join(await stage.lines(seconds))


@in_virtual_time
async def test_an_entry_and_its_score_follow_the_account(settings, deals):
    async with real_night(settings, "!night start 2 0.5", SELDOM_POLLING) as stage:
        assert f"/msg {BOT} forge" in await transcript(stage, 10)
        stage.whisper("ann", f"enter {deals[1].best.work}")
        stage.link.send(":ann!u@h NICK anna")
        assert "Round 2 of 2" in await transcript(stage, 65)

        stage.whisper("anna", f"enter {deals[2].best.work}", account="ann")
        stage.link.send(":anna!u@h QUIT :*.net *.split", f":anna!u@h JOIN {CHANNEL}")
        assert "Standings: 1. anna 200" in await transcript(stage, 65)


@in_virtual_time
async def test_a_round_resumes_with_fresh_time_when_the_bot_returns(settings, deals):
    async with real_night(settings, "!night start 1 0.5", SELDOM_POLLING) as stage:
        await stage.listen(10)
        stage.whisper("ann", f"enter {deals[1].best.work}")
        await stage.listen(10)
        stage.link.hang_up()
        await asyncio.sleep(45)
        await stage.connect()

        resumed = await transcript(stage, 29)
        assert resumed.count("Round 1 of 1, 30 seconds.") == 1
        assert "closed" not in resumed
        assert "Standings: 1. ann 100" in await transcript(stage, 40)


@in_virtual_time
async def test_a_deal_that_was_never_sent_is_sent_once_on_return(settings):
    async with real_night(settings, "!night start 1 0.5", SELDOM_POLLING) as stage:
        await stage.link.reply()
        stage.link.hang_up()
        await stage.connect()
        assert (await transcript(stage, 20)).count("Round 1 of 1, 30 seconds.") == 1


@in_virtual_time
async def test_a_latecomer_is_shown_the_whole_hand(settings):
    async with real_night(settings, "!night start", SELDOM_POLLING) as stage:
        await stage.listen(10)
        stage.link.say("ann", "!night")
        status = await transcript(stage, 10)
    assert "Hand: a)" in status
    assert f"/msg {BOT} forge" in status
    assert "(!more)" not in status


@in_virtual_time
async def test_hostile_names_in_a_reveal_are_inert_and_fit_as_relayed(settings, deals):
    names = ["🔥" * 60, "!kick \x02\x01all " + "é" * 40, "`quit @everyone " + "x" * 45]
    start = "!night start 1 0.5"
    async with real_night(settings, start, SELDOM_POLLING, irc_relays=("bridge",)) as stage:
        await stage.listen(10)
        for name in names:
            stage.link.say(
                "bridge", f"<{name}> !enter {deals[1].best.work} dip 10", tags="account=bridge"
            )
        stage.whisper("[" + "\\" * 30, f"enter {deals[1].best.work} dip 10", account="slashes")
        await stage.listen(15)
        stage.link.heard.clear()
        ending = await transcript(stage, 150)
    assert "is over" in ending
    assert all(part in ending for part in ("🔥" * 12, "kick all", "`quit everyone"))
    source = f":{BOT}!{'u' * 12}@{'h' * 64} "
    for line in (line for line in stage.link.heard if not line.startswith("PING")):
        assert size(f"{source}{line}\r\n") <= 512
        assert re.fullmatch(rf"PRIVMSG {CHANNEL} :[\w»][^\x00-\x1f]*", line)
