"""Thirty players' night under Solanum's limits, through the whole bot and in virtual time."""

import asyncio
import random

from bot.irc.session import Timings
from tests.irc.client import BOT, CHANNEL
from tests.irc.solanum import SolanumLink
from tests.irc.stage import real_night
from tests.irc.virtual_time import in_virtual_time

PLAYERS = [f"player{number:02}" for number in range(30)]
ROUND_SECONDS = 120


@in_virtual_time
async def test_no_announcement_is_lost_and_a_last_rush_gets_in(settings, deals):
    loop, dice, said, resent = asyncio.get_running_loop(), random.Random(1), [], []

    def send(nick, text):
        if not stage.link.say(nick, text, BOT, f"account={nick}"):
            resent.append(nick)
            loop.call_later(dice.uniform(5, 15), send, nick, text)

    async def listen_for(words):
        for _ in range(2 * ROUND_SECONDS):
            said.extend(await stage.lines(1))
            if any(words in line for line in said):
                return

    async with real_night(settings, "!night start 3 2", Timings(poll=2), link=SolanumLink) as stage:
        stage.link.seat(*PLAYERS)
        for number, rushing in [(1, 0), (2, 0), (3, 15)]:
            await listen_for(f"Round {number} of 3, ")
            for seat, nick in enumerate(PLAYERS):
                at = dice.uniform(117, 120) if seat < rushing else dice.uniform(40, 100)
                loop.call_later(dice.uniform(0, 40), send, nick, "enter z+z")
                loop.call_later(at, send, nick, f"enter {deals[number].best.work}")
        await listen_for("is over")

    public = "\n".join(line for line in said if line.startswith(CHANNEL))
    for number in (1, 2, 3):
        assert public.count(f"Round {number} of 3, ") == 1
        assert public.count(f"Last call! Round {number}") == 1
        assert public.count(f"Round {number} is closed, with 30 entries") == 1
    assert f"to see yours: /msg {BOT} enter" in public
    assert "is over" in public
    assert resent
    assert 707 not in stage.link.refused
