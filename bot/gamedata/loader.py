"""Loads `data/*.toml` into the frozen tables that the rules run on."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from importlib import resources
from importlib.resources.abc import Traversable
from typing import Any, TypeVar

from cattrs import Converter

from bot.rules.core.dice import DiceSpec
from bot.rules.model.catalogue import Artifact, Form, Kind, Material, Property, Thing, Trait
from bot.rules.model.cookbook import Cookbook, Ingredient, Page, Recipe
from bot.rules.model.dnethack_tables import BrandForm, ClassBonus, Latch, Route
from bot.rules.model.house_rules import Dungeon, HouseRules, Skill
from bot.rules.model.items import Item
from bot.rules.model.roles import Requirement
from bot.rules.model.variant import Lava, Switches, Variant
from bot.rules.night.forge_round.commissions import Workshop

T = TypeVar("T")
Table = dict[str, Any]

VARIANT_KEYS = ("evilhack", "hackem", "dnethack")
_RECIPE = re.compile(r"(?:(\d+) )?(.+) \+ (?:(\d+) )?(.+) = (3-4 )?(.+)")


@cache
def load_variant(name: str) -> Variant:
    tables = _read(name)
    converter = Converter(forbid_extra_keys=True)
    converter.register_structure_hook(DiceSpec, lambda text, _: DiceSpec.parse(text))
    converter.register_structure_hook(Fraction, lambda text, _: Fraction(text))
    converter.register_structure_hook(Skill, lambda name, _: Skill[name.upper()])

    def load(rows: Table, row_type: type[T]) -> dict[str, T]:
        """Load one table, and let the tables after it refer to its rows by name."""
        loaded = {
            name: converter.structure({"name": name, **row}, row_type) for name, row in rows.items()
        }
        converter.register_structure_hook(row_type, lambda name, _: loaded[name])
        return loaded

    materials = load(tables["materials"], Material)
    properties = load(tables["properties"], Property)
    forms = load(tables["forms"], Form)
    kinds = load(_kind_rows(tables), Kind)
    artifacts = load(tables["artifacts"], Artifact)
    starter_kit = [
        {"material": kinds[row["kind"]].usual_material.name, **row} for row in tables["starter_kit"]
    ]
    pages = tuple(_page(row, {**kinds, **artifacts}) for row in tables["pages"])
    return Variant(
        key=tables.get("extends", name),
        title=tables["title"],
        real_game=tables.get("real_game"),
        home=tables.get("home"),
        hammer=kinds[tables["hammer"]],
        starter_kit=converter.structure(starter_kit, tuple[Item, ...]),
        switches=converter.structure(tables["switches"], Switches),
        lava=converter.structure(tables["lava"], Lava),
        house=converter.structure(tables["house"], HouseRules),
        dungeon=converter.structure(_dungeon(tables["dungeon"], kinds), Dungeon),
        materials=materials,
        kinds=kinds,
        artifacts=artifacts,
        properties=properties,
        forms=forms,
        cookbook=Cookbook(pages, tables.get("caveats", {})),
        aliases={alias: kinds[name] for alias, name in tables["aliases"].items() if name in kinds},
        callings=tables.get("callings", {}),
        brand_forms=_brand_forms(tables.get("brand_forms", []), kinds),
        latches=converter.structure(tables.get("latches", []), tuple[Latch, ...]),
        class_bonuses=converter.structure(tables.get("class_bonuses", []), tuple[ClassBonus, ...]),
    )


def all_variants() -> list[Variant]:
    return [load_variant(key) for key in VARIANT_KEYS]


def real_game(variant: Variant) -> Variant:
    """The tables that a real player's items are read by."""
    return load_variant(variant.real_game or variant.key)


def real_games(first: Variant) -> list[Variant]:
    return [real_game(each) for each in sorted(all_variants(), key=lambda v: v.key != first.key)]


@cache
def read_almanac(key: str) -> Table:
    """`data/almanac/KEY*.toml`, as one table."""
    tables: Table = {}
    for file in (resources.files("data") / "almanac").iterdir():
        if file.name.startswith(key) and file.name.endswith(".toml"):
            tables |= tomllib.loads(file.read_text(encoding="utf-8"))
    return tables


@cache
def load_appearances(variant: Variant) -> Mapping[str, tuple[str, ...]]:
    """Each unidentified look with the names of what has it, for the games that have recipes."""
    if not variant.has_recipes:
        return {}
    tables = read_almanac(variant.key)
    names: defaultdict[str, list[str]] = defaultdict(list)
    for name, row in tables["entries"]["items"].items():
        for look in row.get("looks", ()):
            names[look].append(name)
    for group in tables["groups"].values():
        for look in group.get("looks", ()):
            names[look] += group["kinds"]
    return {look: tuple(candidates) for look, candidates in names.items()}


@cache
def load_workshop(variant: Variant) -> Workshop:
    entries = read_almanac(variant.key)["entries"]["items"]
    priced = (name for name in variant.kinds if "cost" in entries.get(name, ()))
    return Workshop(variant, {variant.kinds[name]: entries[name]["cost"] for name in priced})


def _read(name: str) -> Table:
    """A folder's files, merged over those that it extends or else those at the top of `data/`."""
    root = resources.files("data")
    own = _read_folder(root / name)
    return _merged(_read(own["extends"]) if "extends" in own else _read_folder(root), own)


def _read_folder(folder: Traversable) -> Table:
    tables: Table = {}
    for file in sorted(folder.iterdir(), key=lambda file: file.name):
        if file.name.endswith(".toml"):
            tables = _merged(tables, tomllib.loads(file.read_text(encoding="utf-8")))
    return tables


def _merged(base: Table, extra: Table) -> Table:
    nested = {k: _merged(base[k], v) for k, v in extra.items() if isinstance(base.get(k), dict)}
    return base | extra | nested


def _kind_rows(tables: Table) -> Table:
    def kind_row(category: str, made_of: str, any_material: bool = False, **rest: object) -> Table:
        odds = tables.get("material_odds", {}).get(made_of, {made_of: 1})
        never_rolled = [m for m in tables["any_material"] if m not in odds] if any_material else []
        return {"category": category, "made_of": odds | dict.fromkeys(never_rolled, 0), **rest}

    return {
        name: kind_row(category, **row)
        for category, rows in tables["kinds"].items()
        for name, row in rows.items()
    }


def _dungeon(table: Table, kinds: Mapping[str, Kind]) -> Table:
    by_frequency = [
        {"kinds": [name], "weight": max(1, kind.frequency)}
        for name, kind in kinds.items()
        if Trait.RANDOM in kind.traits
    ]
    return table | {"loot": table["loot"] or by_frequency}


def _brand_forms(rows: list[Table], kinds: Mapping[str, Kind]) -> dict[Kind, BrandForm]:
    listed = {name for row in rows for name in row.get("kinds", [])}
    forms: dict[Kind, BrandForm] = {}
    for row in rows:
        form = BrandForm(
            {route: tuple(Requirement(**who) for who in row[route]) for route in Route}
        )
        forms |= {kinds[name]: form for name in row.get("kinds", [])}
        if skill := row.get("unlisted"):
            forms |= {
                k: form for name, k in kinds.items() if k.skill == skill and name not in listed
            }
    return forms


def _page(row: Table, things: Mapping[str, Thing]) -> Page:
    dark = row.get("needs_darkness", False)
    recipes = tuple(_recipe(line, things, needs_darkness=dark) for line in row["recipes"])
    return Page(row["chapter"], row["title"], recipes)


def _recipe(line: str, things: Mapping[str, Thing], *, needs_darkness: bool) -> Recipe:
    match = _RECIPE.fullmatch(line)
    if match is None:
        raise ValueError(f"not of the form '2 arrow + dagger = spear': {line!r}")
    first_count, first, second_count, second, batch, result = match.groups()
    return Recipe(
        Ingredient(things[first], int(first_count or 1)),
        Ingredient(things[second], int(second_count or 1)),
        things[result],
        makes_batch=batch is not None,
        needs_darkness=needs_darkness,
    )
