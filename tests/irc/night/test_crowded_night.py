"""Fifty players' weekly night, through the whole bot and a socket. Run with -s for the figures."""

import re

from bot.irc.session import Timings
from tests.irc.client import CHANNEL
from tests.irc.night.crowd import Crowd
from tests.irc.solanum import SolanumLink
from tests.irc.stage import now, real_night
from tests.irc.virtual_time import in_virtual_time

PLAYERS = [f"player{number:02}" for number in range(50)]
ROUNDS = 5
MOST_LINES = 400
MOST_MINUTES = 20
TIMINGS = Timings(poll=1)  # Each poll is a real query.


async def ask_for_reminders(stage):
    """Lines count from the reminder."""
    stage.link.seat(*PLAYERS)
    stage.link.give_voice()
    for player in PLAYERS:
        stage.whisper(player, "night remind")
        await stage.listen(3)
    stage.link.heard.clear()


@in_virtual_time
async def test_fifty_players_all_learn_their_places_within_400_lines(settings, deals):
    order = "!night schedule friday 20:00"
    async with real_night(settings, order, TIMINGS, link=SolanumLink) as stage:
        await ask_for_reminders(stage)
        stage.link.say("host", f"!night schedule tuesday 12:04 {ROUNDS}", tags="account=host")
        crowd = Crowd(stage, PLAYERS, deals)
        while not crowd.is_finished and now() < 40 * 60:
            await crowd.play(1)
        await crowd.play(30)
        lines = len(stage.link.heard)

    began = next(line.time for line in crowd.said if line.text.startswith("Round 1 of"))
    minutes = (crowd.said[-1].time - began) / 60
    private = sum(line.target != CHANNEL for line in crowd.said)
    print(  # noqa: T201
        f"\n{lines} lines, {private} of them private answers; {minutes:.1f} minutes from the "
        f"first deal; the players sent {dict(crowd.sent)}"
    )
    assert crowd.is_finished
    assert any(line.startswith("Game night reminder for") for line in crowd.transcript)
    assert lines <= MOST_LINES
    assert minutes <= MOST_MINUTES
    for round_ in " ".join(crowd.transcript).split("To the lava!")[1:]:
        assert set(re.findall(r"\d+\. (player\d\d) \d+", round_)) == set(PLAYERS)
    assert sum(line.startswith("To the lava!") for line in crowd.transcript) == ROUNDS
