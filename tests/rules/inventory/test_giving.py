from contextlib import suppress
from dataclasses import replace

import pytest

from bot.rules.core.outcomes import Refusal
from bot.rules.inventory.giving import FriendHasOne, FriendsPackFull, Gave, give
from bot.rules.surplus.room import STASH_SIZE
from tests.rules.workbench import event, item, play, smith


def given(friend, text):
    gift = item(text)
    return event(play(smith(text), give, {"b": gift.quantity}, friend, "bob"), Gave).friend


def with_free_letters(count, stash=()):
    return replace(smith(*["club"] * (51 - count)), stash=tuple(stash))


@pytest.mark.parametrize(
    ("junk", "free", "left", "stashed"),
    [("club", 45, 25, 0), ("club", 10, 1, 0), ("+3 club", 10, 1, 11), ("+3 club", 0, 0, 20)],
)
def test_a_flood_of_gifts_fills_nothing_and_moves_nothing(junk, free, left, stashed):
    friend = before = with_free_letters(free, [item("+7 tsurugi")])
    for _ in range(340):
        with suppress(Refusal):
            friend = given(friend, junk)
    assert before.pack.items.items() <= friend.pack.items.items()
    assert (friend.stash[0], friend.smelted) == (item("+7 tsurugi"), ())
    assert (friend.pack.free_letters, len(friend.stash) - 1) == (left, stashed)


def test_the_last_letter_and_the_last_place_in_the_stash_stay_free():
    friend = with_free_letters(2, [item("axe")] * (STASH_SIZE - 2))
    friend = given(given(friend, "+3 katana"), "+4 katana")
    assert (friend.pack.free_letters, len(friend.stash)) == (1, STASH_SIZE - 1)
    with pytest.raises(FriendsPackFull):
        given(friend, "+5 katana")


def test_a_gift_is_taken_up():
    assert given(smith(), "katana").pack.weapon == item("katana")


def test_what_joins_a_stack_takes_no_room():
    friend = replace(smith("2 arrows", *["club"] * 50), gifts_taken=20)
    assert given(friend, "3 arrows").pack["b"] == item("5 arrows")


def test_an_artifact_in_the_stash_is_not_given_again():
    with pytest.raises(FriendHasOne):
        given(with_free_letters(9, [item("Sting")]), "Sting")
