from datetime import timedelta
from string import ascii_letters

import pytest

from bot.framework.pastes import (
    CHARACTERS_KEPT,
    LIFETIME,
    LONGEST_PAUSE,
    PLAYERS_KEPT,
    TOO_LONG,
    Pastes,
)
from bot.messages.request import Identity, Paste, Request
from bot.registry import REGISTRY
from bot.text.parse.screen_marks import MAX_ROWS, MAX_SCREEN

ANN = Identity("irc:ann", "ann")
MOMENT = timedelta(seconds=1)


@pytest.fixture
def pastes():
    return Pastes(REGISTRY)


@pytest.fixture
def paste(pastes, clock):
    return lambda *lines, player=ANN: [pastes.gather(player, line, "!", clock()) for line in lines]


@pytest.fixture
def pack(pastes, clock):
    def text(command="canforge", player=ANN):
        return (
            pastes.attach(REGISTRY.resolve(Request(player, command), clock())).last_paste
            or Paste("")
        ).text

    return text


def test_a_full_pack_is_kept_for_every_list_command_and_no_other(paste, pack):
    daggers = [f"{slot} - an uncursed rustproof +0 dagger" for slot in ascii_letters + "##"]
    lines = ["Coins", "$ - 12 gold pieces", "Weapons  (')')", *daggers, "(end)"]
    assert all(reply.ok and reply.quiet for reply in paste(*lines))
    assert pack("inv") == ""
    assert pack("canforge") == pack("plan") == "\n".join(lines)


@pytest.mark.parametrize("line", ["dip a", "i", "a -", "a -1 dagger", "ab - c", "Weapons of war"])
def test_other_lines_are_left_alone(paste, line):
    assert paste(line) == [None]


@pytest.mark.parametrize(
    "line",
    [
        "canforge",
        "Canforge",
        " !plan katana",
        "canfroge",
        "Dip a",
        "i",
        "!foo a - a dart",
        "help",
        " !canfrge",
        "Plan katana.",
        "What can I make",
    ],
)
def test_what_a_player_types_after_a_paste_is_not_swallowed(paste, line):
    assert paste("a - a dagger", line)[1] is None


@pytest.mark.parametrize(
    "line",
    [
        "i - a dart",
        "Drop what?",
        "!...|",
        "Hero the Stripling St:18",
        "  a jackal",
        "3 newts",
        "|You hit the orc. |",
        '"Hello, Hero!"',
    ],
)
def test_what_a_game_prints_is_never_run(paste, line):
    assert paste("a - a dagger", line)[1].quiet


def test_a_paste_follows_the_identity_and_not_the_name(paste, pack):
    paste("a - a dagger")
    assert pack(player=Identity("guest:ann", "ann")) == ""
    assert pack(player=Identity(ANN.key, "ann_away")) == "a - a dagger"


def test_pages_that_overlap_are_one_paste(paste, pack):
    paste("a - a dagger", "b - a spear", "b - a spear", "c - an axe")
    assert pack().startswith("a - a dagger")


def test_the_first_slot_seen_again_begins_a_new_paste(paste, pack):
    paste("a - a dagger", "b - a spear", "Armor", "a - a helmet")
    assert pack() == "a - a helmet"


def test_a_line_after_a_command_begins_a_new_paste_but_a_heading_does_not(paste, pack):
    paste("a - a dagger")
    pack()
    paste("Weapons")
    assert pack() == "a - a dagger"
    paste("Weapons", "b - a spear")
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
    ("line", "kept"), [("# - a rock", MAX_ROWS), ("# - ".ljust(399, "x"), MAX_SCREEN // 400)]
)
def test_a_paste_is_bounded_and_says_so_once(paste, pack, line, kept):
    replies = paste(*[line] * (MAX_ROWS + 5))
    assert [reply.summary for reply in replies if not reply.quiet] == [TOO_LONG]
    assert pack().splitlines() == [line] * kept


def test_the_oldest_paste_makes_room(paste, pack):
    players = [Identity(f"irc:{number}", "ann") for number in range(PLAYERS_KEPT + 1)]
    for player in players:
        paste("a - a dagger", player=player)
    assert [pack(player=player) for player in players[:2]] == ["", "a - a dagger"]


def test_long_pastes_make_room_sooner(pastes, pack, clock):
    players = [Identity(f"irc:{n}", "ann") for n in range(CHARACTERS_KEPT // MAX_SCREEN + 1)]
    for player in players:
        pastes.keep(player, Paste("x" * MAX_SCREEN), clock())
    assert [bool(pack(player=player)) for player in players[:2]] == [False, True]


def test_a_paste_from_the_future_is_not_kept_until_then(paste, pack, clock):
    paste("a - a dagger")
    clock.now -= timedelta(days=365)
    assert pack() == ""
