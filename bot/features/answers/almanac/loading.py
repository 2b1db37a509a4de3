"""Loads `data/almanac/VARIANT/` and joins it to the real game's tables."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cache
from typing import TypeVar

from cattrs import Converter

from bot.features.answers.almanac.entries import (
    Almanac,
    Facts,
    GameFacts,
    ItemEntry,
    ItemGroup,
    Powers,
)
from bot.features.answers.character import Strength, read_strength
from bot.gamedata.files import DataFiles, Table
from bot.gamedata.loader import load_variant, real_game, real_games
from bot.gamedata.reference import read_almanac
from bot.rules.core.dice import DiceSpec
from bot.rules.model.catalogue import Kind, Thing, Trait
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant

T = TypeVar("T")

_CONVERTER = Converter(forbid_extra_keys=True)
_CONVERTER.register_structure_hook(DiceSpec, lambda text, _: DiceSpec.parse(text))
_CONVERTER.register_structure_hook(Fraction, lambda text, _: Fraction(text))
_CONVERTER.register_structure_hook(Strength, lambda text, _: read_strength(text))


def read_row(files: DataFiles, name: str, row: Table, row_type: type[T]) -> T:
    with files.blaming(name):
        return _CONVERTER.structure(row, row_type)


@cache
def load_almanac(variant: Variant) -> Almanac:
    files = read_almanac(variant.almanac)
    tables = files.tables
    shared = {name: tables.get(name, {}) for name in ("materials", "properties", "roles")}
    game = read_row(files, "game", tables.get("game", {}) | shared, GameFacts)
    groups = tuple(
        read_row(files, n, {"name": n, **row}, ItemGroup) for n, row in tables["groups"].items()
    )
    powers = {
        name: read_row(files, name, row, Powers) for name, row in tables.get("powers", {}).items()
    }

    played = load_variant(variant.key)
    wiki = load_almanac(played).entries if played.almanac != variant.almanac else {}

    def entry(thing: Thing, section: str | None, facts: Facts) -> ItemEntry:
        item = Item.plain(thing)
        within = tuple(group for group in groups if group.includes(item.kind))
        facts = _as_played(facts, item.kind)
        power, twin = powers.get(thing.name), wiki.get(thing.name)
        return ItemEntry(variant, game, item, section, facts, within, power, in_wiki=twin)

    # Where the almanac is complete, it leaves out what only heroes have.
    entries = {} if game.complete else {n: entry(t, None, Facts()) for n, t in _things(variant)}
    for section, rows in tables["entries"].items():
        for name, row in rows.items():
            if wiki and name not in variant.things:
                continue
            with files.blaming(name):
                facts = read_row(files, name, row, Facts)
                entries[name] = entry(variant.things[name], section, facts)
    for name, each in entries.items():
        if each.artifact and (base := entries.get(each.kind.name)):
            entries[name] = replace(each, facts=_inheriting(each.facts, base.facts))
    return Almanac(variant, game, entries, groups)


def almanac_for(variant: Variant) -> Almanac:
    """Returns the almanac that answers for a ruleset, which may be that of its real game."""
    # An almanac that heroes share with the real game tells of much that their ruleset lacks.
    real = real_game(variant)
    is_shared = variant is load_variant(variant.key) and variant.almanac == real.almanac
    return load_almanac(real if is_shared else variant)


def almanacs_from(variant: Variant) -> list[Almanac]:
    """Returns every almanac, with this variant's first."""
    return [load_almanac(each) for each in real_games(almanac_for(variant).variant)]


def _things(variant: Variant) -> Iterator[tuple[str, Thing]]:
    # The Amulet of Yendor is an artifact only to heroes.
    return ((n, t) for n, t in variant.things.items() if n != f"The {Item.plain(t).kind.name}")


def _as_played(facts: Facts, kind: Kind) -> Facts:
    is_throwable = facts.throwable or Trait.THROWN in kind.traits
    return replace(facts, range=facts.range or kind.range, throwable=is_throwable)


def _inheriting(artifact: Facts, base: Facts) -> Facts:
    return replace(artifact, mc=base.mc, gives=base.gives, reach=base.reach)
