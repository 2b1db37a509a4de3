import pytest

from bot.irc.outgoing.reply_queue import (
    RESULT_LINES_IN_A_ROW,
    UNPACED,
    Limits,
    Outgoing,
    ReplyQueue,
)
from bot.irc.protocol.nick_tracking import NickHolding
from bot.irc.protocol.wire import room_for_text


@pytest.fixture
def replies():
    return ReplyQueue("Forgebot", Limits(total=4, per_player=3))


def post(replies, player, text, target="#forge", **details):
    assert replies.reserve(player)
    replies.post(player, Outgoing(target, text, **details))


def drain(replies, *, shared):
    lines = []
    while replies:
        line = replies.take_line(shared=shared)
        lines.append(f"{line.target} :{line.text}".removeprefix("#forge :"))
    return lines


def test_players_take_turns(replies):
    for player, text in [("ann", "a1"), ("ann", "a2"), ("ann", "a3"), ("bob", "b1")]:
        post(replies, player, text)
    assert drain(replies, shared=False) == ["a1", "b1", "a2", "a3"]


@pytest.mark.parametrize("shared", [False, True])
def test_results_pass_look_ups_but_not_their_own_players(replies, shared):
    post(replies, "ann", "recipe")
    post(replies, "ann", "dip", is_result=True)
    post(replies, "bob", "forge", is_result=True)
    post(replies, "cat", "quaff", is_result=True)
    assert " | ".join(drain(replies, shared=shared)) == "forge | quaff | recipe | dip"


def test_results_cannot_starve_look_ups():
    replies = ReplyQueue("Forgebot", UNPACED)
    for _ in range(2):
        post(replies, "ann", "recipe")
    for _ in range(3 * RESULT_LINES_IN_A_ROW):
        post(replies, "bob", "dip", is_result=True)
    dips = ["dip"] * RESULT_LINES_IN_A_ROW
    assert drain(replies, shared=False) == [*dips, "recipe", *dips, "recipe", *dips]


def test_a_private_reply_has_its_line_to_itself(replies):
    post(replies, "guest", "before", target="ann")
    post(replies, "ann", "code", target="ann", only_during=NickHolding("ann"))
    assert drain(replies, shared=True) == ["ann :before", "ann :code"]
    post(replies, "ann", "code", target="ann", only_during=NickHolding("ann"))
    post(replies, "guest", "after", target="ann")
    assert drain(replies, shared=True) == ["ann :code", "ann :after"]


def test_only_replies_for_the_same_place_share_a_line(replies):
    post(replies, "ann", "a1")
    post(replies, "bob", "secret", target="bob")
    post(replies, "cat", "c1")
    post(replies, "ann", "a2")
    assert drain(replies, shared=True) == ["a1 | c1 | a2", "bob :secret"]


@pytest.mark.parametrize(("excess", "lines"), [(0, 1), (1, 2)])
def test_a_shared_line_is_filled_to_the_byte(replies, excess, lines):
    post(replies, "ann", "é" * 100)
    post(replies, "bob", "b" * (room_for_text("Forgebot", "#forge") - 200 - len(" | ") + excess))
    assert len(drain(replies, shared=True)) == lines


def test_places_are_limited_for_each_player_and_in_all(replies):
    assert [replies.reserve("ann") for _ in range(4)] == [True, True, True, False]
    assert [replies.reserve("bob") for _ in range(2)] == [True, False]
    replies.post("ann", Outgoing("#forge", "a1"))
    assert not replies.reserve("bob")
    replies.take_line(shared=False)
    assert replies.reserve("bob")


def test_refusals_are_bounded_too(replies):
    for player in ["ann", "ann", "bob", "cat", "dan", "eve"]:
        replies.refuse(player, "#forge", player)
    assert drain(replies, shared=False) == ["ann", "bob", "cat", "dan"]
    replies.refuse("ann", "#forge", "again")
    assert drain(replies, shared=False) == ["again"]
