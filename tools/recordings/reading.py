"""Reads recordings: tab-separated and unquoted, with `;` between the entries of a list."""

import csv
from pathlib import Path

Row = dict[str, str]


def read_rows(path: Path) -> list[Row]:
    with path.open(encoding="utf-8") as lines:
        return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


def read_mapping(cell: str) -> dict[str, str]:
    """A cell such as `iron=290;steel=10`."""
    return dict(entry.split("=") for entry in cell.split(";") if entry)
