"""The real game's daily hand behind a scripted server."""

import re
from datetime import UTC, datetime

from bot.console.session import FrozenClock
from bot.game import Game
from tests.irc.client import CHANNEL
from tests.irc.night.test_night import SELDOM_POLLING, transcript
from tests.irc.stage import staged
from tests.irc.virtual_time import in_virtual_time


@in_virtual_time
async def test_a_try_is_answered_in_private_and_the_next_hand_is_posted(settings):
    clock = FrozenClock(datetime(2030, 1, 1, 12, tzinfo=UTC))
    async with (
        Game.open(settings, clock=clock) as game,
        staged(game, settings, SELDOM_POLLING) as stage,
    ):
        stage.link.say("ann", "!daily")
        assert "allows 3 tries" in await transcript(stage, 10)
        stage.whisper("ann", "enter")
        shown = await transcript(stage, 10)
        stage.whisper("ann", re.search(r"(enter \S+)", shown)[1])
        assert re.fullmatch(r"ann Entered .* 2 tries left\.", await transcript(stage, 10))

        clock.now = datetime(2030, 1, 2, tzinfo=UTC)
        post = await stage.lines(20)
    assert all(line.startswith(f"{CHANNEL} ") for line in post)
    assert len(post) <= 4
    assert all(part in " ".join(post) for part in ("Hand: a)", "The best was", "Top: ann"))
