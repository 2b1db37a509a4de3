import pytest

from bot.game import Game
from tests.irc.stage import loop_clock, staged
from tests.irc.virtual_time import in_virtual_time

ROWS = ["Inventory: 90/700 weight (3/52 slots)", "$ - 9 gold pieces", "a - a dagger", "b - a spear"]


@pytest.mark.parametrize(
    ("last_row", "is_short"), [("(end)", True), ("c - a knife", False), ("(1 of 2)", False)]
)
@in_virtual_time
async def test_a_paste_is_counted_against_its_title(settings, last_row, is_short):
    async with Game.open(settings, clock=loop_clock) as game, staged(game, settings) as stage:
        for row in (*ROWS, last_row, "canforge"):
            stage.whisper("ann", row)
        answer = await stage.link.reply("ann")
    assert answer.startswith("Only 2 of the pack's 3 slots arrived.") == is_short
    assert answer.count("slots") == is_short
