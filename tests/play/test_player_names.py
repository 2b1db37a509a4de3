"""A player is found by the plain letters of their name."""

import pytest

from bot.messages.origin import Origin
from bot.messages.request import Request
from bot.store.records import folded
from tests.support.chat import Chat

BOLD_ZOE = "\U0001d419\U0001d428\U0001d41e"


@pytest.fixture
def opal(game):
    return Chat(game, "opal").speaking(origin=Origin("irc", manages=True))


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Zoë", "zoe"),
        ("Zoë", "Zoe\u0308"),
        ("Zoe", "zoë"),
        (BOLD_ZOE, "zoe"),
        ("\uff3a\uff4f\uff45", "zoe"),
        ("\u1d22\u1d0f\u1d07", "zoe"),
        ("\U0001f189\U0001f17e\U0001f174", "zoe"),
        ("Łukasz Sæther", "lukaszsaether"),
        ("Дёма", "дема"),
    ],
)
async def test_a_name_is_found_and_offered(game, ann, name, typed):
    await Chat(game, name).does("inv")
    assert name in await ann.does(f"give {typed} g")
    offered = await game.complete(Request(ann.identity, "give", {"player": typed[:2]}), "player")
    assert [each.label for each in offered] == [name]


async def test_the_exact_spelling_wins_and_otherwise_both_are_named(game, ann):
    for name in ("Zoë", "Zoé"):
        await Chat(game, name).does("inv")
    assert "Zoë#1 or Zoé#2" in await ann.is_refused("give zoe g")
    assert "Zoé" in await ann.does("give zoé g")
    assert "Zoë" in await ann.does("give zoe#1 f")


async def test_hiding_a_name_leaves_one_that_only_looks_like_it(game, opal):
    await Chat(game, "Zoë").does("inv")
    await opal.does("mod hide zoe")
    await Chat(game, "Zoë").does("forgetme confirm")
    await Chat(game, "Zoe").does("inv")
    assert "Zoe#" in await opal.does("mod inspect Zoe")
    assert "shown again" in await opal.does("mod unhide Zoë")


def test_hidden_names_are_hashed_as_every_release_hashed_them():
    assert folded(f"Zoë {BOLD_ZOE}") == f"zoë{BOLD_ZOE}"
