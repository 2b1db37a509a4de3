from bot.messages.tree_folding import MAX_DEPTH, MAX_ROWS, Omission, fold
from tests.support.trees import LONG_SWORD, forged, held, missing, without_repeats


def captions(tree):
    return [row.caption for row in fold(tree).rows()]


def test_twins_share_a_row():
    katana = forged("katana", 2, LONG_SWORD, LONG_SWORD)
    assert captions(katana) == ["katana", "long sword x2", "short sword x2"]


def test_a_subtree_is_spelled_out_once_but_a_leaf_every_time():
    blade = forged("blade", 2, LONG_SWORD, missing("short sword"))
    assert captions(forged("pair", 3, blade, LONG_SWORD)) == [
        *("pair", "blade", "long sword", "short sword x2", "short sword"),
        "long sword (as above)",
    ]


def test_a_repeated_step_is_not_folded_if_its_parts_come_from_elsewhere():
    half_held = forged("long sword", 1, held("short sword"), missing("short sword"))
    assert captions(forged("katana", 2, half_held, LONG_SWORD)) == [
        *("katana", "long sword", "short sword", "short sword", "long sword", "short sword x2")
    ]


def test_a_tree_too_wide_loses_its_deepest_levels_and_says_so():
    rows = list(fold(without_repeats(8)).rows())
    assert MAX_ROWS // 2 < len(rows) <= MAX_ROWS
    assert {row.omission for row in rows if not row.parts} == {Omission.NO_ROOM}


def test_a_tree_too_deep_is_cut():
    tree = missing("ore")
    for step in range(1, MAX_DEPTH + 3):
        tree = forged("bar", step, tree, tree)
    assert len(captions(tree)) == MAX_DEPTH + 1
