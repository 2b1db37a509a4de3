"""Reads `data/almanac/`, whose looks the reading of items needs too."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache

from bot.gamedata.files import DataFiles
from bot.rules.model.variant import Variant


@cache
def read_almanac(key: str) -> DataFiles:
    return DataFiles(f"almanac/{key}")


@cache
def load_appearances(variant: Variant) -> Mapping[str, tuple[str, ...]]:
    """Each unidentified look with the names of what has it, where the real game is covered."""
    if variant.real_game is None:
        return {}
    tables = read_almanac(variant.key).tables
    names: defaultdict[str, list[str]] = defaultdict(list)
    for name, row in tables["entries"]["items"].items():
        for look in row.get("looks", ()):
            names[look].append(name)
    for group in tables["groups"].values():
        for look in group.get("looks", ()):
            names[look] += group["kinds"]
    return {look: tuple(candidates) for look, candidates in names.items()}
