"""The bot is killed under load, over and over, and the books must balance each time."""

import pytest

from tests.store.kills.players import KINDS
from tests.store.kills.run import A_WEEK, Life, Run

pytestmark = pytest.mark.storage

AIMED_AT = ("make", "duel", "attack", "joint")


async def test_sigkill_under_load(settings):
    run = Run(settings.database_url)
    exercised = await run.kill(len(A_WEEK))
    expected = {
        *(f"answered: {kind}" for kind in KINDS),
        *(f"kill {aim.side} commit: {aim.work}" for aim, *_ in A_WEEK if aim),
        *(f"unanswered, stored: {kind}" for kind in AIMED_AT),
        *(f"unanswered, not stored: {kind}" for kind in AIMED_AT),
        "kill at random",
        "bosses felled",
        "jobs run",
        "records that changed hands",
        "beats told again",
    }
    assert not {name for name in expected if not exercised[name]}
    assert exercised["notices delivered"] == 2, "the boss's fall, and the next one's arrival"


async def test_sigterm_under_load_answers_all_that_it_stored(settings):
    run = Run(settings.database_url)
    await run.prepare()
    assert await run.live(Life(), stop=lambda bot: bot.terminate()) == 0
    assert all(command.success for command in run.players.commands if command.is_stored)
