"""Loads `data/almanac/VARIANT/` and joins it to the real game's tables."""

from functools import cache

from cattrs import Converter

from bot.almanac.entries import Almanac, Entry, Facts, Group
from bot.gamedata.almanac import read_almanac
from bot.gamedata.files import Table
from bot.gamedata.loader import load_variant, real_game, real_games
from bot.rules.model.catalogue import Artifact, Thing
from bot.rules.model.variant import Variant


@cache
def load_almanac(variant: Variant) -> Almanac:
    files = read_almanac(variant.key)
    tables = files.tables
    converter = Converter(forbid_extra_keys=True)
    groups = tuple(
        converter.structure({"name": name, **row}, Group) for name, row in tables["groups"].items()
    )

    def entry(thing: Thing, section: str | None, row: Table) -> Entry:
        kind, artifact = (thing.kind, thing) if isinstance(thing, Artifact) else (thing, None)
        facts = converter.structure(row, Facts)
        return Entry(
            variant, kind, artifact, section, facts, tuple(g for g in groups if g.includes(kind))
        )

    # The Amulet of Yendor is both a kind and an artifact, and one entry is enough.
    kinds = {name: k for name, k in variant.kinds.items() if f"The {name}" not in variant.artifacts}
    things: dict[str, Thing] = {**kinds, **variant.artifacts}
    entries = {name: entry(thing, None, {}) for name, thing in things.items()}
    for section, rows in tables["entries"].items():
        for name, row in rows.items():
            with files.blaming(name):
                entries[name] = entry(things[name], section, row)
    return Almanac(variant, entries, groups)


def almanacs_from(variant: Variant) -> list[Almanac]:
    """Every almanac, with this variant's first."""
    # The almanac tells of all that the real game has, which a hero's ruleset lacks.
    first = real_game(variant) if variant is load_variant(variant.key) else variant
    return [load_almanac(each) for each in real_games(first)]
