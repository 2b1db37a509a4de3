from datetime import timedelta

import pytest

from tests.night.evening import answers_to
from tests.support.chat import Chat

pytestmark = pytest.mark.storage


async def hand(chat):
    await chat.does("daily")
    return chat.reply.events[0].round


async def test_a_days_hand_is_entered_today_and_revealed_tomorrow(ann, game, clock):
    bob = Chat(game, "bob")
    assert "!daily deals a hand" in await ann.is_refused("enter a+b")
    dealt = await hand(ann)
    assert "has 12 hours left" in ann.text
    assert await hand(bob) == dealt
    await bob.does(f"enter {answers_to(dealt)[-1].work}")
    assert "Entered for today's hand" in await ann.does(f"enter {dealt.best.work}")
    assert ann.reply.roll_call == ()
    clock.now += timedelta(hours=11, minutes=59)
    assert dealt.best.work not in await bob.does("daily")

    clock.now += timedelta(minutes=1)
    assert await hand(bob) != dealt
    assert f"On 2030-01-01:\n  The best was {dealt.best.work}" in bob.text
    assert "You placed 2 of 2" in bob.text
    assert "1. ann 100" in bob.text
    assert "no entry" in await ann.does("enter")


async def test_a_quiet_channel_sees_the_last_hand_that_was_dealt(ann, clock):
    await hand(ann)
    clock.now += timedelta(days=3)
    assert "On 2030-01-01" in await ann.does("daily")


async def test_an_entry_meant_for_a_night_never_lands_on_the_daily(evening, ann, clock):
    dealt = await hand(ann)
    await evening.orders("start 1")
    assert "Entries go to the game night" in await ann.does("daily")
    await evening.orders("next")
    assert "Too late" in await ann.is_refused(f"enter {dealt.best.work}")
    clock.now += timedelta(minutes=2)
    await ann.does(f"enter {dealt.best.work}")
