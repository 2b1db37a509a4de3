"""Loads `data/almanac/VARIANT*.toml` and joins it to the variant's play tables."""

from collections.abc import Iterator
from functools import cache

from cattrs import Converter

from bot.almanac.entries import Almanac, Entry, Facts, Group
from bot.rules.catalogue import Artifact, Category, Kind, Slot, Thing
from bot.rules.dice import Throw
from bot.rules.variant import Variant
from bot.tables import Table, all_variants, read_almanac


@cache
def load_almanac(variant: Variant) -> Almanac:
    tables = read_almanac(variant.key)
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
    things |= {kind.name: kind for kind in _unplayed(variant, tables.get("unplayed", {}))}
    entries = {name: entry(thing, None, {}) for name, thing in things.items()}
    for section, rows in tables["entries"].items():
        entries |= {name: entry(things[name], section, row) for name, row in rows.items()}
    return Almanac(variant, entries, groups)


def almanacs_from(variant: Variant) -> list[Almanac]:
    """Every almanac, with this variant's first."""
    return [load_almanac(each) for each in sorted(all_variants(), key=lambda v: v is not variant)]


def _unplayed(variant: Variant, rows: Table) -> Iterator[Kind]:
    for name, row in rows.items():
        dice = [Throw.parse(notation) for notation in row.get("damage", ())]
        yield Kind(
            name,
            Category(row["category"]),
            made_of={variant.materials[row["material"]]: 1} if "material" in row else {},
            skill=row.get("skill"),
            slot=Slot(row["slot"]) if "slot" in row else None,
            damage=(dice[0], dice[1]) if dice else None,
            to_hit=row.get("to_hit", 0),
            missile=row.get("missile", False),
        )
