"""A seeded sample of each recording under `tools/recordings/` agrees with the bot's answers."""

import random

import pytest

from tools.recordings.asking import Asker
from tools.recordings.comparing import disagreements
from tools.recordings.reading import RECORDED, name_of, read_rows
from tools.recordings.sampling import within_sampling_error

SAMPLE = 30
SAMPLES = {"packs": 8, "forgings": 22, "lines": 120}
KNOWN_MISSES = {
    "swings-evilhack": ["quarterstaff of fire vs skeletal dragon"],
    "swings-hackem": ["Master Sword vs large dingo"],
}


def sample(path):
    rows, name = read_rows(path), name_of(path)
    size = SAMPLES.get(name.partition("-")[0], SAMPLE)
    return random.Random(name).sample(rows, min(size, len(rows)))


# The tests of pastes send the screens through each adapter.
@pytest.mark.parametrize("path", sorted(RECORDED.glob("*-*.tsv.xz")), ids=name_of)
async def test_a_sample_agrees(game, path):
    rows = sample(path)
    assert rows
    wrong = await disagreements(Asker(game), name_of(path), rows)
    known = KNOWN_MISSES.get(name_of(path), [])
    assert len(wrong) == len(known), wrong
    assert all(miss in line for miss, line in zip(known, wrong, strict=True))


@pytest.mark.parametrize(
    ("name", "column", "wrong"),
    [
        ("wearing-evilhack", "ac", "99"),
        ("touching-evilhack", "mean_blast", "26"),
        ("touching-evilhack", "refused", "1"),
        ("artifacts-hackem", "alignment", "chaotic"),
        ("monsters-hackem", "level", "99"),
        ("objects-hackem", "cost", "99"),
        ("recipes-hackem", "detail", "1 dart + 1 dart"),
        ("lines-evilhack", "quantity", "99"),
    ],
)
async def test_a_row_that_is_altered_disagrees(game, name, column, wrong):
    row = read_rows(RECORDED / f"{name}.tsv.xz")[0]
    assert len(await disagreements(Asker(game), name, [row, row | {column: wrong}])) == 1


def test_a_game_column_overrules_the_files_name(tmp_path):
    (tmp_path / "packs.tsv").write_text("game\tlines\nhackem\ta - a dart\n")
    assert read_rows(tmp_path / "packs.tsv") == [{"game": "hackem", "lines": "a - a dart"}]
    assert read_rows(RECORDED / "forgings-hackem-1.2.2.tsv.xz")[0]["game"] == "hackem 1.2.2"


@pytest.mark.parametrize(
    ("count", "chance", "agrees"),
    [(3, 0.01, True), (30, 0.01, False), (1, 0, False), (299, 1, False), (0, 0.1, False)],
)
def test_a_count_in_300_trials(count, chance, agrees):
    assert within_sampling_error(count, 300, chance) is agrees
