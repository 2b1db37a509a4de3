import pytest

from bot.irc.outgoing.outbox import RESULT_LINES_IN_A_ROW, UNPACED, Limits, Outbox, Outgoing
from bot.irc.protocol.nick_tracking import NickHolding
from bot.irc.protocol.wire import room_for_text


@pytest.fixture
def outbox():
    return Outbox("Forgebot", Limits(total=4, per_player=3))


def post(outbox, player, text, target="#forge", **details):
    assert outbox.reserve(player)
    outbox.post(player, Outgoing(target, text, **details))


def drain(outbox, *, shared):
    lines = []
    while outbox:
        line = outbox.take_line(shared=shared)
        lines.append(f"{line.target} :{line.text}".removeprefix("#forge :"))
    return lines


def test_players_take_turns(outbox):
    for player, text in [("ann", "a1"), ("ann", "a2"), ("ann", "a3"), ("bob", "b1")]:
        post(outbox, player, text)
    assert drain(outbox, shared=False) == ["a1", "b1", "a2", "a3"]


@pytest.mark.parametrize("shared", [False, True])
def test_results_pass_look_ups_but_not_their_own_players(outbox, shared):
    post(outbox, "ann", "recipe")
    post(outbox, "ann", "dip", is_result=True)
    post(outbox, "bob", "forge", is_result=True)
    post(outbox, "cat", "quaff", is_result=True)
    assert " | ".join(drain(outbox, shared=shared)) == "forge | quaff | recipe | dip"


def test_results_cannot_starve_look_ups():
    outbox = Outbox("Forgebot", UNPACED)
    for _ in range(2):
        post(outbox, "ann", "recipe")
    for _ in range(3 * RESULT_LINES_IN_A_ROW):
        post(outbox, "bob", "dip", is_result=True)
    dips = ["dip"] * RESULT_LINES_IN_A_ROW
    assert drain(outbox, shared=False) == [*dips, "recipe", *dips, "recipe", *dips]


def test_a_private_reply_has_its_line_to_itself(outbox):
    post(outbox, "guest", "before", target="ann")
    post(outbox, "ann", "code", target="ann", only_during=NickHolding("ann"))
    assert drain(outbox, shared=True) == ["ann :before", "ann :code"]
    post(outbox, "ann", "code", target="ann", only_during=NickHolding("ann"))
    post(outbox, "guest", "after", target="ann")
    assert drain(outbox, shared=True) == ["ann :code", "ann :after"]


def test_only_replies_for_the_same_place_share_a_line(outbox):
    post(outbox, "ann", "a1")
    post(outbox, "bob", "secret", target="bob")
    post(outbox, "cat", "c1")
    post(outbox, "ann", "a2")
    assert drain(outbox, shared=True) == ["a1 | c1 | a2", "bob :secret"]


@pytest.mark.parametrize(("excess", "lines"), [(0, 1), (1, 2)])
def test_a_shared_line_is_filled_to_the_byte(outbox, excess, lines):
    post(outbox, "ann", "é" * 100)
    post(outbox, "bob", "b" * (room_for_text("Forgebot", "#forge") - 200 - len(" | ") + excess))
    assert len(drain(outbox, shared=True)) == lines


def test_places_are_limited_for_each_player_and_in_all(outbox):
    assert [outbox.reserve("ann") for _ in range(4)] == [True, True, True, False]
    assert [outbox.reserve("bob") for _ in range(2)] == [True, False]
    outbox.post("ann", Outgoing("#forge", "a1"))
    assert not outbox.reserve("bob")
    outbox.take_line(shared=False)
    assert outbox.reserve("bob")


def test_refusals_are_bounded_too(outbox):
    for player in ["ann", "ann", "bob", "cat", "dan", "eve"]:
        outbox.refuse(player, "#forge", player)
    assert drain(outbox, shared=False) == ["ann", "bob", "cat", "dan"]
    outbox.refuse("ann", "#forge", "again")
    assert drain(outbox, shared=False) == ["again"]
