"""Reminders under Solanum's limits, through the whole bot and in virtual time."""

import asyncio

import pytest

from bot.irc.night.reminders import HEADING, MOST_NOTICES
from bot.irc.session import Timings
from bot.messages.announcement import Announcement
from bot.messages.reply import Reply
from tests.irc.client import BOLD, BOT, CHANNEL
from tests.irc.solanum import SolanumLink
from tests.irc.stage import now, real_night, staged
from tests.irc.virtual_time import in_virtual_time

PLAYERS = [f"player{number:02}" for number in range(30)]
CLOSED_TO_STRANGERS = 716
END_OF_NAMES = f":server 366 {BOT} {CHANNEL} :End of /NAMES list."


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
    assert len(noticed) == MOST_NOTICES - 1 if has_voice else 0 < len(noticed) < 15
    assert link.refused == [CLOSED_TO_STRANGERS]
    assert "Game night 1 begins" in said[-1]


def noticed_on(link):
    return [line.split()[1] for line in link.heard if line.startswith("NOTICE")]


@pytest.mark.parametrize(("minutes_away", "is_in_time"), [(0, True), (30, False)])
@in_virtual_time
async def test_those_left_when_the_connection_drops_are_told_on_the_next(
    echo, settings, minutes_away, is_in_time
):
    asked, ever = PLAYERS[:10], 3600
    async with staged(echo, settings, Timings(silence=ever, retry=ever, poll=5)) as stage:
        first = stage.link
        first.send(f":server 353 {BOT} = {CHANNEL} :{' '.join(asked)}", END_OF_NAMES)
        echo.night.unsent.append(Announcement(1, CHANNEL, Reply("Soon."), nicks=tuple(asked)))
        await stage.listen(10)
        first.hang_up()
        await asyncio.sleep(3)
        await stage.connect()
        await stage.listen(10 + 60 * minutes_away)
        stage.link.send(f":server 353 {BOT} = {CHANNEL} :{' '.join(asked[:-1])}")
        stage.link.send(END_OF_NAMES)
        await stage.listen(60)

    told = len(noticed_on(first))
    assert 0 < told < 9
    assert noticed_on(stage.link) == (asked[told:-1] if is_in_time else [])
    assert f"PRIVMSG {CHANNEL} :Soon." not in stage.link.heard
    assert not echo.night.unsent


@in_virtual_time
async def test_a_restart_while_they_are_being_sent_loses_none(echo, settings):
    asked = PLAYERS[:10]
    names = f":server 353 {BOT} = {CHANNEL} :{' '.join(asked)}"
    echo.night.unsent.append(Announcement(1, CHANNEL, Reply("Soon."), nicks=tuple(asked)))
    async with staged(echo, settings) as stage:
        stage.link.send(names, END_OF_NAMES)
        await stage.listen(3)
    assert 0 < len(noticed_on(stage.link)) < 10

    async with staged(echo, settings) as stage:
        stage.link.send(names, END_OF_NAMES)
        await stage.listen(30)
    assert (noticed_on(stage.link), echo.night.unsent) == (asked, [])
