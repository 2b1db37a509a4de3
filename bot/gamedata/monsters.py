"""Reads `data/monsters/`, which is left alone until someone asks about a monster."""

from functools import cache

from cattrs import Converter

from bot.gamedata.files import DataFiles, Table
from bot.rules.model.monsters import Monster
from bot.rules.model.variant import Variant


def load_monsters(variant: Variant) -> tuple[Monster, ...]:
    """Those of the game's newest version, or none for a ruleset that has no rules for blows."""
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
