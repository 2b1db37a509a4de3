from datetime import timedelta

import pytest

from bot.play.forge import next_
from tests.support.granting import grant


@pytest.fixture(autouse=True)
def no_other_advice(monkeypatch):
    monkeypatch.setattr(next_, "advice_for", lambda *_, **__: ())


async def joint_hints(chat):
    return [s for s in (await chat.send("next")).suggestions if s.command.startswith("forge ")]


@pytest.fixture
async def pair(ann, bob):
    """Each has one plain long sword to spare, and bob has fame."""
    await bob.does("forge e f")
    for chat in (ann, bob):
        await grant(chat, "+5 two-handed sword", "+5 tsurugi", "+5 saber")
        await chat.does("drop b c g confirm", "wield tsurugi")
    await ann.does("drop e f")
    return ann, bob


async def test_the_hints_lead_from_asking_to_accepting(pair):
    ann, bob = pair
    (ask,) = await joint_hints(ann)
    assert (
        ask.text("!") == "For an iron katana, ask for the rusty long sword: !forge katana with @bob"
    )
    await ann.does(ask.command)
    assert await joint_hints(ann) == []
    (answer,) = await joint_hints(bob)
    assert (
        answer.text("!")
        == "To put your rusty long sword into an iron katana for ann: !forge accept"
    )
    await bob.does(answer.command)


async def test_a_friend_who_is_away_is_not_suggested(pair, clock):
    ann, _ = pair
    clock.now += timedelta(days=3)
    assert len(await joint_hints(ann)) == 1
    clock.now += timedelta(minutes=1)
    assert await joint_hints(ann) == []


async def test_a_friend_who_declined_is_not_suggested(pair):
    ann, bob = pair
    await ann.does("forge katana with bob")
    await bob.does("forge decline")
    assert await joint_hints(ann) == []


async def test_a_fine_part_is_not_spare(pair):
    ann, bob = pair
    await bob.does("drop d")
    await grant(bob, "+4 long sword")
    assert await joint_hints(ann) == []
