"""A kind of proposal that is declared here alone gets all that challenges have."""

from dataclasses import replace

import pytest

from bot.framework.declaration import Argument, Group, command
from bot.framework.feature import Feature
from bot.framework.registry import Registry
from bot.messages.reply import Reply
from bot.play.community.proposals import ProposalKind, close
from bot.play.resolve.player import players_named
from bot.registry import REGISTRY
from bot.store.inbox import ProposalState
from tests.support.chat import Chat

DARE = ProposalKind("dare", "dare", "race", "race", "race NAME", {"run": "{name} ran {detail}"})


@command("race", Group.HERO, Argument("line", "An answer or a name"), does="Race.", examples=())
def race(context, line):
    if line == "decline":
        return DARE.decline(context, "")
    if line == "accept":
        close(context, replace(DARE.to_accept(context, ""), outcome="run"), ProposalState.ACCEPTED)
    else:
        DARE.send(context, *players_named(context, line), detail="a mile")
    return Reply("Done.")


@pytest.fixture
def bob(game):
    return Chat(game, "bob")


@pytest.fixture(autouse=True)
async def _with_races(monkeypatch, ann, bob):
    races = Feature(commands=(race,), notices={DARE.noun: DARE.notice}, reminders=DARE.reminder)
    for name, value in vars(Registry((*REGISTRY.features, races))).items():
        monkeypatch.setattr(REGISTRY, name, value)
    await bob.does("inv")
    await ann.does("duel bob", "race bob", "give bob spear")


async def test_one_reply_tells_of_every_kind(bob):
    assert (await bob.send("dip e")).summary.endswith(
        "Earlier, ann gave you a spear. A duel with ann? !duel accept or !duel decline. "
        "A race with ann? !race accept or !race decline."
    )
    assert "1 challenge\n  1 dare" in await bob.does("mydata")


async def test_each_kind_is_answered_apart(ann, bob):
    await bob.does("duel decline", "race accept")
    assert "Duel news: bob declined. Race news: bob ran a mile." in await ann.does("inv")
    assert "No dare is waiting for you; !race NAME makes one." in await bob.is_refused(
        "race accept"
    )
    await ann.does("race bob")
    await bob.does("race decline")
    assert "Your last dare to bob was declined" in await ann.is_refused("race bob")
