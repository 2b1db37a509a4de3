"""Some of the screens that the real games drew, for the tests of pasting."""

import csv
from pathlib import Path

FOLDER = Path(__file__).parent


def recorded(table):
    with (FOLDER / f"{table}.tsv").open(encoding="utf-8") as rows:
        return list(csv.DictReader(rows, delimiter="\t", quoting=csv.QUOTE_NONE))


def screen(name):
    return (FOLDER / "screens" / name).with_suffix(".txt").read_text(encoding="utf-8")


def names(listed):
    """As a set in which neither case nor a leading `The` counts."""
    every = listed.split(";") if isinstance(listed, str) else listed
    return {name.casefold().removeprefix("the ") for name in every if name}
