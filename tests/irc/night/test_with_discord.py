"""A scheduled night with no host: some type on IRC at Libera's limits, and some tap in Discord."""

import re

import pytest

from bot.features.night.export import faults, read_export
from bot.game import Game
from bot.irc.session import Timings
from tests.discord.simulation import simulated_discord
from tests.discord.tapping import forge_a_piece, press
from tests.irc.client import CHANNEL
from tests.irc.night.crowd import Crowd
from tests.irc.solanum import SolanumLink
from tests.irc.stage import loop_clock, now, staged
from tests.irc.virtual_time import in_virtual_time

TYPISTS = ["ann", "bob", "cat", "dan"]
ROUNDS = 3
STEP_SECONDS = 2


async def tap_along(discord, eve, fay, line):
    """eve dips until the lava is over, and fay never does. The channel's line is only their cue."""
    if "!join" in line:
        for player in (eve, fay):
            await player.click(discord.posts()[-1], "Join")
    elif re.match(r"Round \d of", line):
        for skip, player in enumerate((eve, fay)):
            await forge_a_piece(player, discord.round_post(), skip)
    elif line.startswith("To the lava!") or line.endswith("? !dip"):
        assert not (await press(eve, discord.round_post(), "Dip")).messages


@in_virtual_time
async def test_a_scheduled_night_runs_itself_on_both_platforms(settings, deals):
    async with (
        Game.open(settings, clock=loop_clock) as game,
        staged(game, settings, Timings(poll=1), link=SolanumLink) as stage,
        simulated_discord(game, settings) as discord,
    ):
        hal, eve, fay = discord.join("hal", host=True), discord.join("eve"), discord.join("fay")
        await hal.run("night schedule", when="tue 12:02", rounds=str(ROUNDS))
        stage.link.seat(*TYPISTS)
        crowd = Crowd(stage, TYPISTS, deals)
        while not crowd.is_finished and now() < 25 * 60:
            lines = await crowd.play(STEP_SECONDS)
            await discord.announce(after=STEP_SECONDS)
            for line in lines:
                await tap_along(discord, eve, fay, line)
        await crowd.play(10)
        await discord.announce()
        podium, hall = discord.posts()[-1].text, await fay.run("night hall")
        assert not list(faults(read_export(await game.export_night("home", 1))))

    transcript = "\n".join(crowd.transcript)
    assert stage.link.refused == []
    tables = re.findall(r"(?sm)is closed, with 6 entries.*?Standings: (.*?)\.$", transcript)
    assert len(tables) == ROUNDS
    for table in tables:
        assert sorted(re.findall(r"\d\. (\w+) \d+", table)) == [*TYPISTS, "eve", "fay"]
    winner, points = re.match(r"1\. (\w+) (\d+)", tables[-1]).groups()
    assert re.search(rf"{winner}\W+{points}", podium)
    assert f"{winner}, Champion" in hall

    beats = "\n".join(line for line in crowd.transcript if line.startswith("Beat "))
    assert re.search(r"eve[^.]* (stands?|drops?) ", beats)
    assert re.search(r" drops? (from \+\d+ )?to -20", beats)
    assert not re.search(r"eve[^.]* (banked|kept clear)", beats)
    deal, lava = (
        next(line.time for line in crowd.said if line.text.startswith(words))
        for words in ("Round 1 of", "To the lava!")
    )
    assert lava - deal == pytest.approx(120 + 3, abs=2)  # So few need no time to resend.
    assert "holds up" not in transcript
    steps = [line for line in crowd.said if line.target != CHANNEL]
    assert (
        sum(line.text.count("Forged ") + line.text.count("has no z") for line in steps)
        == crowd.sent["!forge"]
    )
