"""A database that a release wrote opens, whole, in every later one. Never edit the dumps."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.console.session import Session
from bot.game import Game

DUMPS = Path(__file__).with_name("released")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("<ann> inv", "i) iron katana (wielded)\n  j) 5 crossbow bolts"),
        ("<ann> fame", "2 discoveries, 2 firsts, depth 3"),
        ("<ann> fame katana", "was ann, on 2030-01-01"),
        ("<ann> graves", "ann (2030-01-01, depth 3)"),
        ("<ann> rolls", "#5 quaff (bones d4=1,1,1,4,2,1)"),
        ("<bob> inv", "h) cursed dagger"),
        ("<cy> inv", "blessed very rusty corroded +2 superior helmet of fire resistance (worn)"),
        ("<cy> inv", "7 fireproof elven arrows\n  f) Glamdring\n  g) heavy iron ball (chained)"),
        ("<cy> hero", "a salamander\n  fire resistant\n  blind\n  punished"),
        ("<dee> inv", "a) war hammer (wielded)"),
        ("<eve> inv", "d) dagger (off hand)"),
        ("<eve> inv", "h) Fire Brand (axe) (wielded)"),
        ("<eve> hero", "a chaotic elven Kensei"),
        ("<fay> inv", "b) poisoned 3-headed viperwhip\n  c) full moon axe"),
    ],
)
async def test_0_1_0(settings, clock, tmp_path, line, words):
    with closing(sqlite3.connect(tmp_path / "game.db")) as database:
        database.executescript((DUMPS / "0.1.0.sql").read_text())
    async with Game.open(settings.model_copy(update={"seed": None}), clock=clock) as game:
        exchange = await Session(game, "nobody", "!").answer(line)
    assert words in exchange.plain_text("!")
