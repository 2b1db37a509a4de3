from datetime import timedelta
from string import ascii_letters

import pytest

from bot.commands.arguments import MAX_LIST
from bot.pastes import LIFETIME, LONGEST_PAUSE, MAX_LINES, PLAYERS_KEPT, TOO_LONG, Pastes
from bot.request import Identity, Request

ANN = Identity("irc:ann", "ann")
MOMENT = timedelta(seconds=1)


@pytest.fixture
def pastes():
    return Pastes()


@pytest.fixture
def paste(pastes, clock):
    return lambda *lines, player=ANN: [pastes.gather(player, line, clock()) for line in lines]


@pytest.fixture
def pack(pastes, clock):
    return lambda command="canforge", player=ANN: (
        pastes.attach(Request(player, command), clock()).pasted
    )


def test_a_full_pack_is_kept_for_every_list_command_and_no_other(paste, pack):
    daggers = [f"{slot} - an uncursed rustproof +0 dagger" for slot in ascii_letters + "##"]
    lines = ["Coins", "$ - 12 gold pieces", "Weapons  (')')", *daggers]
    assert all(reply.ok and reply.quiet for reply in paste(*lines, "(end)"))
    assert pack("inv") == ""
    assert pack("canforge") == pack("plan") == "\n".join(lines)


@pytest.mark.parametrize("line", ["dip a", "i", "a -", "a -1 dagger", "ab - c", "Weapons of war"])
def test_other_lines_are_left_alone(paste, line):
    assert paste(line) == [None]


def test_a_paste_follows_the_identity_and_not_the_name(paste, pack):
    paste("a - a dagger")
    assert pack(player=Identity("guest:ann", "ann")) == ""
    assert pack(player=Identity(ANN.key, "ann_away")) == "a - a dagger"


def test_a_slot_seen_again_begins_a_new_paste(paste, pack):
    paste("a - a dagger", "b - a spear", "Armor", "a - a helmet")
    assert pack() == "Armor\na - a helmet"


def test_a_line_after_a_command_begins_a_new_paste_but_a_heading_does_not(paste, pack):
    paste("a - a dagger")
    pack()
    paste("Weapons")
    assert pack() == "a - a dagger"
    paste("b - a spear")
    assert pack() == "Weapons\nb - a spear"


def test_a_long_pause_begins_a_new_paste(paste, pack, clock):
    paste("a - a dagger")
    clock.now += LONGEST_PAUSE + MOMENT
    paste("b - a spear")
    clock.now += LONGEST_PAUSE
    paste("c - an axe")
    assert pack() == "b - a spear\nc - an axe"


def test_a_paste_expires(paste, pack, clock):
    paste("a - a dagger")
    clock.now += LIFETIME
    assert pack()
    clock.now += MOMENT
    assert not pack()


@pytest.mark.parametrize(
    ("line", "kept"), [("# - a rock", MAX_LINES), ("# - ".ljust(399, "x"), MAX_LIST // 400)]
)
def test_a_paste_is_bounded_and_says_so_once(paste, pack, line, kept):
    replies = paste(*[line] * (MAX_LINES + 5))
    assert [reply.summary for reply in replies if not reply.quiet] == [TOO_LONG]
    assert pack().splitlines() == [line] * kept


def test_the_oldest_paste_makes_room(paste, pack):
    players = [Identity(f"irc:{number}", "ann") for number in range(PLAYERS_KEPT + 1)]
    for player in players:
        paste("a - a dagger", player=player)
    assert [pack(player=player) for player in players[:2]] == ["", "a - a dagger"]
