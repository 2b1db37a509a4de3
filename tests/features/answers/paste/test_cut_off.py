import pytest

from bot.features.answers.paste.pasted_pack import read_pack
from bot.gamedata.loader import load_ruleset
from bot.text.parse.item import read_item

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


def test_a_cut_line_is_read_under_the_wikis_rules_too():
    pack = read_pack(load_ruleset("evilhack"), "a - a +1 two-handed sw")
    assert [line.item.thing.name for line in pack.lines] == ["two-handed sword"]


def test_an_artifact_is_read_with_adjectives_after_its_article():
    assert read_item(EVILHACK, "the uncursed One Ring").thing.name == "The One Ring"
