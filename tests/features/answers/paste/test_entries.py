"""The forms that a copied screen can take."""

import pytest

from bot.features.answers.paste.entries import entries_of
from bot.features.answers.paste.pasted_pack import read_pack
from bot.gamedata.loader import load_ruleset
from bot.text.bad_input import BadInput
from bot.text.parse.screen_marks import MAX_ROWS, MAX_SCREEN
from bot.text.render.item_names import item_name
from tests.recordings import recorded, screen

EVILHACK = load_ruleset("evilhack-0.9.3")

DUMPLOG = """\
Unix EvilHack Version 0.9.3 - last build Sun Jul 12 14:42:20 2026.

ann, neutral female human Valkyrie

   ------
   |.@d.+##
[Ann the Stripling ] St:18 Dx:16
Latest messages:
 x - a katana.
 You die...

Inventory:
 Weapons
  a - a +1 spear
 Tools
  b - a sack containing 2 items

Contents of the sack:
  2 daggers
  Medusa's corpse

Ann the Valkyrie's attributes:
 You were a Stripling.
Spells known in the end:
 a - force bolt      1   attack
Vanquished creatures:
  a rock mole
"""


def found(text):
    return [(entry.letter, entry.text) for entry in entries_of(text)]


@pytest.mark.parametrize(
    "text",
    [
        "f - ) a +2 axe\nr - [ a helmet",
        " f) ) a +2 axe\n r) [ a helmet",
        "f \u2013 a +2 axe\r\nr \u2013 a helmet\r\n",
        "```\nf - a +2 axe\nr - a helmet\n```",
        "\x1b[1mf - \x1b[36ma +2 axe\x1b[0m\nr - a helmet",
        "|..d - f - a +2 axe\n|..# - Armor  ('[')\n|.d) r - a helmet\n|... (1 of 2)",
        "|.@| | f) a +2 axe  |  |\n|..| | r) a helmet  |..|",
        "lqqqqqqqqqqqqqk\nx f) a +2 axe x\nx r) a helmet x\nmqqqqqqqqqqqqqj",
        "\ufffd f) a +2 axe \ufffd\n\ufffd r) a helmet \ufffd",
        "\u2502 f) a +2  \u2502\n\u2502    axe   \u2502\n\u2502 r) a helmet \u2502",
        " f) a +2 axe      |...@..|\n r) a helmet      --------",
        "Weapons (')') f - ) a +2 axe +.... Armor ('[') r - [ a helmet (end) Dlvl:1 $:0",
        "You see here a mace.\nf - a +2 axe\nr - a helmet\nf - a dart.",
        "| f) a +2 axe   | | f) +2 axe |\n| r) a helmet   | | r) helm|",
        " f) a +2 axe  It hits!\n r) a helmetYou kill the orc!",
        '"Hello, Hero!"\n|You hit the orc. |\nf - a +2 axe\nr - a helmet',
        "f - a +2 axe\nf - a +2 axe\nr - a helmet",
    ],
)
def test_every_form_gives_the_same_items(text):
    assert found(text) == [("f", "a +2 axe"), ("r", "a helmet")]


def test_a_dumplog_gives_its_inventory_and_bags_and_nothing_else():
    assert found(DUMPLOG) == [
        ("a", "a +1 spear"),
        ("b", "a sack containing 2 items"),
        (None, "2 daggers"),
        (None, "Medusa's corpse"),
    ]
    assert [entry.in_bag for entry in entries_of(DUMPLOG)] == [False, False, True, True]


def test_a_bag_may_be_listed_beside_the_map():
    text = "|.a..|   Contents of the sack:\n|..@.|   2 daggers\n------   a mace\n         --More--"
    assert found(text) == [(None, "2 daggers"), (None, "a mace")]


def test_a_given_name_may_look_like_a_slot():
    assert found("a - a mace named plan b - run") == [("a", "a mace named plan b - run")]


@pytest.mark.parametrize("text", ["x" * (MAX_SCREEN + 1), "\n" * (MAX_ROWS + 1)])
def test_a_paste_past_the_limits_is_refused(text):
    with pytest.raises(BadInput, match="at most 64,000 characters in 1,200 lines"):
        entries_of(text)


@pytest.mark.parametrize(
    ("cut", "read_as"),
    [
        ("[ cursed +0 exceptional ring mai", "cursed exceptional ring mail"),
        (") 2 +2 crossbow bo", "2 +2 crossbow bolts"),
        (") +1 orcish short sword o", "+1 orcish short sword"),
        (") +0 dagger (alternate weapon; n", "dagger"),
        ("[ +0 pair of iron gauntl", None),
        ("[ +0 pair of iron gauntlets", None),
        (") +0 crossbow", None),
        (") cursed +0 sil", None),
        (") 8 +0 stone s", None),
        (") long sword named Exc", None),
    ],
)
def test_a_cut_line_counts_only_if_what_is_left_settles_it(cut, read_as):
    pack = read_pack(EVILHACK, f"\u2502 a) {cut}\u2502\n\u2502 b) % apple  \u2502")
    assert [item_name(line.item) for line in pack.lines] == ([read_as] if read_as else [])
    assert (len(pack.cut_off), pack.unread) == (0 if read_as else 1, 1)


def test_a_panel_without_a_border_is_cut_at_the_edge_of_the_screen():
    rows = (" b) cursed +0 long sword nam", " c) blessed +0 pair of gaunt", " d) +0 axe")
    pack = read_pack(EVILHACK, "\n".join(" " * 80 + row for row in rows))
    assert ([entry.letter for entry in pack.cut_off], pack.unknown) == (["b", "c"], [])


def test_a_menus_longest_line_touches_the_border_and_is_whole():
    pack = read_pack(EVILHACK, "\u2502 a) a +0 pair of gauntlets\u2502\n\u2502 b) an axe  \u2502")
    assert (len(pack.lines), pack.unread) == (2, 0)


@pytest.mark.parametrize("truth", recorded("screens"), ids=lambda truth: truth["file"])
def test_a_capture_that_lost_its_line_breaks_has_the_same_letters(truth):
    text = screen(truth["file"])
    whole, flat = ({e.letter for e in entries_of(t)} for t in (text, " ".join(text.split())))
    assert flat == whole
