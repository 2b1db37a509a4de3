import pytest

from bot.irc.outbox import Limits, Outbox, Outgoing
from bot.irc.wire import room_for_text


@pytest.fixture
def outbox():
    return Outbox("Forgebot", Limits(total=4, per_player=3))


def post(outbox, player, text, target="#forge"):
    assert outbox.reserve(player)
    outbox.post(player, Outgoing(target, text))


def drain(outbox, *, shared):
    lines = []
    while outbox:
        lines.append(outbox.take_line(shared=shared).removeprefix("PRIVMSG #forge :"))
    return lines


def test_players_take_turns(outbox):
    for player, text in [("ann", "a1"), ("ann", "a2"), ("ann", "a3"), ("bob", "b1")]:
        post(outbox, player, text)
    assert drain(outbox, shared=False) == ["a1", "b1", "a2", "a3"]


def test_only_replies_for_the_same_place_share_a_line(outbox):
    post(outbox, "ann", "a1")
    post(outbox, "bob", "secret", target="bob")
    post(outbox, "cat", "c1")
    post(outbox, "ann", "a2")
    assert drain(outbox, shared=True) == ["a1 | c1 | a2", "PRIVMSG bob :secret"]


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
