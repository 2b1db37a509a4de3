"""Reads recordings: tab-separated and unquoted, with `;` between the entries of a list."""

import csv
import lzma
from pathlib import Path

Row = dict[str, str]

RECORDED = Path(__file__).parent / "recorded"
_GAMES_WORDS = {"wooden": "wood", "stone": "mineral", "crystal": "gemstone", "flint stone": "flint"}


def read_text(path: Path) -> str:
    content = path.read_bytes()
    return (lzma.decompress(content) if path.suffix == ".xz" else content).decode("utf-8")


def name_of(path: Path) -> str:
    return path.name.removesuffix(".xz").removesuffix(".tsv")


def read_rows(path: Path) -> list[Row]:
    """Gives each row a `game`, from a name such as `dips-hackem.tsv` if it has no such column."""
    game = " ".join(name_of(path).split("-")[1:])
    rows = csv.DictReader(read_text(path).splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE)
    return [{"game": game, **row} for row in rows]


def read_mapping(cell: str) -> dict[str, str]:
    """Reads a cell such as `iron=290;steel=10`."""
    return dict(entry.split("=") for entry in cell.split(";") if entry)


def plain(word: str) -> str:
    """Returns a name or a material as the games and Forgebot would both write it."""
    word = word.casefold().removeprefix("the ")
    return _GAMES_WORDS.get(word, word)
