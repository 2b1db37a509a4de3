"""Reads the reference data about the real games, in `data/almanac/` and `data/monsters/`."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache

from cattrs import Converter

from bot.gamedata.files import DataFiles, Table
from bot.rules.model.monsters import Monster
from bot.rules.model.variant import Variant


@cache
def read_almanac(folder: str) -> DataFiles:
    return DataFiles(f"almanac/{folder}")


@cache
def load_appearances(variant: Variant) -> Mapping[str, tuple[str, ...]]:
    """Maps each unidentified appearance to the items that may have it in the real game."""
    if variant.real_game is None:
        return {}
    tables = read_almanac(variant.almanac).tables
    names: defaultdict[str, list[str]] = defaultdict(list)
    for name, row in (each for rows in tables["entries"].values() for each in rows.items()):
        for look in row.get("looks", ()) if name in variant.kinds else ():
            names[look].append(name)
    for group in tables["groups"].values():
        for look in group.get("looks", ()):
            names[look] += group["kinds"]
    return {look: tuple(candidates) for look, candidates in names.items()}


def load_monsters(variant: Variant) -> tuple[Monster, ...]:
    """Returns the monsters of the game's newest version, or none if it has no rules for blows."""
    return _read(variant.key) if variant.blows else ()


@cache
def _read(key: str) -> tuple[Monster, ...]:
    files = DataFiles(f"monsters/{key}")
    return read_monsters(files, files.tables["monsters"])


def read_monsters(files: DataFiles, rows: Table) -> tuple[Monster, ...]:
    converter = Converter(forbid_extra_keys=True)

    def monster(name: str) -> Monster:
        with files.blaming(name):
            return converter.structure({"name": name, **rows[name]}, Monster)

    return tuple(map(monster, rows))
