"""Reminders under Solanum's limits, through the whole bot and in virtual time."""

import pytest

from bot.irc.night.reminders import HEADING, MOST_NOTICES
from bot.irc.timings import Timings
from tests.irc.client import BOLD, CHANNEL
from tests.irc.solanum import SolanumLink
from tests.irc.stage import now, real_night
from tests.irc.virtual_time import in_virtual_time

PLAYERS = [f"player{number:02}" for number in range(30)]
CLOSED_TO_STRANGERS = 716


@pytest.mark.parametrize("has_voice", [True, False])
@in_virtual_time
async def test_each_who_asked_is_told_once_and_the_channel_is_never_lost(settings, has_voice):
    order = "!night schedule tuesday 12:40"
    async with real_night(settings, order, Timings(poll=10), link=SolanumLink) as stage:
        link = stage.link
        link.seat("bystander", *PLAYERS)
        if has_voice:
            link.give_voice()
        for nick in ("absent", *PLAYERS):
            stage.whisper(nick, "night remind")
            await stage.listen(5)
        link.closed_to_bot[PLAYERS[0]] = CLOSED_TO_STRANGERS
        said = await stage.lines(41 * 60 - now())

    noticed = [line.split()[1] for line in link.heard if line.startswith("NOTICE")]
    (named,) = (line.replace(BOLD, "") for line in said if HEADING in line)
    named = named.removeprefix(f"{CHANNEL} {HEADING}: ").rstrip(".").split(", ")
    assert sorted(noticed + named) == PLAYERS
    assert len(noticed) == MOST_NOTICES - 1 if has_voice else 0 < len(noticed) < 10
    assert link.refused == [CLOSED_TO_STRANGERS]
    assert "Game night 1 begins" in said[-1]
