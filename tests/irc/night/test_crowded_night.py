"""Fifty players' weekly night, through the whole bot and a socket. Run with -s for the figures."""

import asyncio
import random
from collections import defaultdict
from statistics import median
from typing import NamedTuple

from bot.irc.timings import Timings
from tests.irc.client import CHANNEL
from tests.irc.stage import now, real_night
from tests.irc.virtual_time import in_virtual_time

PLAYERS = [f"player{number:02}" for number in range(50)]
ROUNDS = 5
ROUND_SECONDS = 330
MOST_LINES = 300
LONGEST_WAIT = 30
WRONG = "z+z"
HEADING = "Entered:"
# Each poll is a real transaction. Polling seldom delays announcements, and no entry's answer.
TIMINGS = Timings(poll=5)


class Entry(NamedTuple):
    time: float
    player: str
    is_right: bool


def entries_in_a_round(dice):
    """Everyone enters, a third of them twice, and a tenth of the entries are wrong."""
    entrants = PLAYERS + dice.sample(PLAYERS, round(len(PLAYERS) / 3))
    wrong = dice.sample(range(len(entrants)), round(len(entrants) / 10))
    return [
        Entry(now() + dice.uniform(0, ROUND_SECONDS - 1), player, number not in wrong)
        for number, player in enumerate(entrants)
    ]


async def gather(stage):
    """All ask for a reminder beforehand, and join the lobby. Lines count from the reminder."""
    for player in PLAYERS:
        stage.link.send(f":{player}!u@{player}.invalid JOIN {CHANNEL}")
        stage.whisper(player, "night remind")
        await stage.listen(3)
    stage.link.heard.clear()
    await stage.listen(40 * 60 - now() + 20)
    for player in PLAYERS:
        stage.link.say(player, "!join", tags=f"account={player}")
        await stage.listen(3)
    assert any(f"{CHANNEL} :Joined: player" in line for line in stage.link.heard)


async def play(stage, answers):
    """Returns every entry that was sent, and every line that the bot said."""
    dice, loop = random.Random(1), asyncio.get_running_loop()
    entries, said = [], []
    for number in range(1, ROUNDS + 1):
        for _ in range(2 * ROUND_SECONDS):
            said += await stage.listen(1)
            if any(f"Round {number} of" in line.text for line in said):
                break
        for entry in entries_in_a_round(dice):
            work = f"{answers[number]} dip {dice.randint(0, 10)}" if entry.is_right else WRONG
            loop.call_at(entry.time, stage.whisper, entry.player, f"enter {work}")
            entries.append(entry)
    return entries, said + await stage.listen(ROUND_SECONDS + 30)


def acknowledgements(said):
    """When each player heard that an entry was right, and when that one was wrong."""
    times = defaultdict(list)
    for time, target, text in said:
        if target != CHANNEL:
            for answer in text.split(" | "):
                times[target, answer.startswith("Entered")].append(time)
        elif text.startswith(HEADING):
            for player in text.removeprefix(f"{HEADING} ").split(", "):
                times[player, True].append(time)
    return times


@in_virtual_time
async def test_fifty_players_are_all_answered_within_300_lines(settings, answers):
    order = f"!night schedule tuesday 12:40 {ROUNDS} 5.5"
    async with real_night(settings, order, TIMINGS) as stage:
        await gather(stage)
        entries, said = await play(stage, answers)
        lines = len(stage.link.heard)

    heard = acknowledgements(said)
    waits = [
        min((time for time in heard[player, is_right] if time >= sent - 1e-6), default=now()) - sent
        for sent, player, is_right in entries
    ]
    in_channel = [line.text for line in said if line.target == CHANNEL]
    roll_calls = sum(text.startswith(HEADING) for text in in_channel)
    print(  # noqa: T201
        f"\n{len(entries)} entries, {sum(not entry.is_right for entry in entries)} wrong; "
        f"{lines} lines: {lines - len(said)} before the first deal, {roll_calls} roll calls, "
        f"{len(in_channel) - roll_calls} others in the channel, "
        f"{len(said) - len(in_channel)} private; "
        f"median wait {median(waits):.1f} s, longest {max(waits):.1f} s"
    )
    assert any("is over: player" in text for text in in_channel)
    assert lines <= MOST_LINES
    assert max(waits) <= LONGEST_WAIT
