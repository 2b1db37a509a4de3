import pytest

from bot.features.answers.paste.pasted_pack import read_pack
from bot.gamedata.loader import load_ruleset

EVILHACK = load_ruleset("evilhack-0.9.3")


@pytest.mark.parametrize(
    "line",
    [
        "a blessed +1 long sword named Excal",
        "a blessed +1 long sword named",
        "a blessed +1 long sword nam",
        "a runed dagger named Stin",
    ],
)
def test_an_artifact_whose_name_is_cut_off_is_not_taken_for_its_base_item(line):
    pack = read_pack(EVILHACK, f"a - {line}")
    assert (pack.lines, [entry.letter for entry in pack.cut_off]) == ([], ["a"])


@pytest.mark.parametrize("line", ["a long sword named Bob", "a mace named Excal"])
def test_a_name_that_starts_no_artifact_of_that_kind_changes_nothing(line):
    pack = read_pack(EVILHACK, f"a - {line}")
    assert (len(pack.lines), pack.cut_off) == (1, [])
