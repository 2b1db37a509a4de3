"""Loads a ruleset, which is a folder of `data/`, into the frozen tables that the rules run on."""

import re
from collections.abc import Mapping
from dataclasses import fields
from fractions import Fraction
from functools import cache
from typing import TypeVar

from cattrs import Converter

from bot.gamedata.files import DataFiles, Table
from bot.rules.core.dice import DiceSpec
from bot.rules.model.bestiary import Combat, Harm, Means, NaturalAttack, Power, Species
from bot.rules.model.catalogue import (
    Artifact,
    Epitaph,
    Form,
    Gem,
    Kind,
    Material,
    Property,
    Thing,
    Trait,
)
from bot.rules.model.cookbook import Cookbook, Ingredient, Page, Recipe
from bot.rules.model.dnethack_tables import BrandForm, BrandSource, ClassBonus, Latch, Smithing
from bot.rules.model.effects import Effect, Step
from bot.rules.model.forging_rules import ForgingRules
from bot.rules.model.generation import Generation
from bot.rules.model.house_rules import Dungeon, HouseRules, Skill
from bot.rules.model.items import Item
from bot.rules.model.roles import Requirement
from bot.rules.model.variant import Lava, Magic, Switches, Variant

T = TypeVar("T")

VARIANT_KEYS = ("evilhack", "hackem", "dnethack")
"""Each key is also the name of the ruleset that the variant's heroes play by."""
REAL_RULESETS = {
    "0.9.3": "evilhack-0.9.3",
    "1.3.0": "hackem-1.3.0",
    "1.2.2": "hackem-1.2.2",
    "3.25.0": "dnethack-3.25.0",
}
"""The real games' rulesets, by the version that each follows."""
_RECIPE = re.compile(r"(?:(\d+) )?(.+) \+ (?:(\d+) )?(.+) = (?:(\d+)-(\d+) )?(.+)")
_UNEVEN_BATCHES: dict[tuple[int, ...], dict[int, int]] = {(3, 4): {3: 3, 4: 1}}


@cache
def load_ruleset(name: str) -> Variant:
    files = DataFiles(name)
    tables = files.tables
    converter = Converter(forbid_extra_keys=True)
    converter.register_structure_hook(DiceSpec, lambda text, _: DiceSpec.parse(text))
    converter.register_structure_hook(Fraction, lambda text, _: Fraction(text))
    converter.register_structure_hook(Skill, lambda name, _: Skill[name.upper()])

    converter.register_structure_hook(Step, lambda text, _: Step.parse(text))

    def structure(row_name: str, row: object, row_type: type[T]) -> T:
        with files.blaming(row_name):
            return converter.structure(row, row_type)

    def load(rows: Table, row_type: type[T]) -> dict[str, T]:
        """Loads one table, and lets the tables after it refer to its rows by name."""
        loaded = {key: structure(key, {"name": key, **row}, row_type) for key, row in rows.items()}
        converter.register_structure_hook(row_type, lambda key, _: loaded[key])
        return loaded

    materials = load(tables["materials"], Material)
    properties = load(tables["properties"], Property)
    forms = load(tables["forms"], Form)
    epitaphs = load(tables["epitaphs"], Epitaph)
    effects = {
        name: structure(name, _effect(row), Effect) for name, row in tables["effects"].items()
    }
    converter.register_structure_hook(Effect, lambda key, _: effects[key])
    kinds = load(_kind_rows(files), Kind)
    artifacts = load(tables["artifacts"], Artifact)
    harms, means = load(tables["harms"], Harm), load(tables["means"], Means)
    converter.register_structure_hook(NaturalAttack, lambda text, _: _attack(text, means, harms))
    powers = load(tables["powers"], Power)
    bestiary = load({key: _species(key, row) for key, row in tables["bestiary"].items()}, Species)
    by_name = {"harms": {key: key for key in harms}, "powers": {key: key for key in powers}}
    with files.blaming("starter_kit"):
        kit = [
            {"material": kinds[r["kind"]].usual_material.name, **r} for r in tables["starter_kit"]
        ]
    with files.blaming("brand_forms"):
        brand_forms = _brand_forms(tables, kinds)
    smithing = structure("smithing", tables["smithing"], Smithing) if "smithing" in tables else None
    return Variant(
        ruleset=name,
        key=tables["variant"],
        title=tables["title"],
        real_game=tables.get("real_game"),
        almanac=tables.get("almanac") or tables["variant"],
        night_ruleset=tables.get("night_ruleset"),
        home=tables.get("home"),
        hammer=structure("hammer", tables["hammer"], Kind),
        starter_kit=structure("starter_kit", kit, tuple[Item, ...]),
        switches=structure("switches", tables["switches"], Switches),
        forging=structure("forging", tables.get("forging", {}), ForgingRules),
        lava=structure("lava", tables["lava"], Lava),
        combat=structure("combat", tables["combat"] | by_name, Combat),
        bestiary=bestiary,
        house=structure("house", tables["house"], HouseRules),
        dungeon=structure("dungeon", _dungeon(tables["dungeon"], kinds), Dungeon),
        magic=structure(
            "magic", tables.get("magic", {}) | {"effects": {k: k for k in effects}}, Magic
        ),
        generation=structure("generation", tables["generation"], Generation),
        materials=materials,
        kinds=kinds,
        artifacts=artifacts,
        properties=properties,
        forms=forms,
        epitaphs={k: row for k, row in epitaphs.items() if row.form in (None, *forms)},
        gems=structure("gems", tables.get("gems", {}), dict[Kind, Gem]),
        cookbook=_smiths_book(smithing, kinds)
        if smithing
        else _cookbook(files, {**kinds, **artifacts}),
        aliases={
            alias: kinds[name]
            for alias, name in tables["aliases"].items()
            if name in kinds and alias not in kinds
        },
        shorthand=_shorthand(tables["shorthand"], {**kinds, **artifacts}),
        idle_words=tuple(tables.get("idle_words", ())),
        callings=tables.get("callings", {}),
        brand_forms=brand_forms,
        latches=structure("latches", tables.get("latches", []), tuple[Latch, ...]),
        class_bonuses=structure(
            "class_bonuses", tables.get("class_bonuses", []), tuple[ClassBonus, ...]
        ),
        smithing=smithing,
    )


def load_variant(key: str) -> Variant:
    """Loads the ruleset that the variant's heroes play by."""
    return load_ruleset(key)


def all_variants() -> list[Variant]:
    return [load_ruleset(key) for key in VARIANT_KEYS]


def real_game(variant: Variant) -> Variant:
    """Returns the ruleset by which a real player's items are read."""
    return load_ruleset(variant.real_game or variant.key)


def real_games(first: Variant) -> list[Variant]:
    """Returns `first`, and then the newest real ruleset of each other game."""
    return [first, *(real_game(each) for each in all_variants() if each.key != first.key)]


def _kind_rows(files: DataFiles) -> Table:
    tables = files.tables

    def kind_row(category: str, made_of: str, any_material: bool = False, **rest: object) -> Table:
        odds = tables.get("material_odds", {}).get(made_of, {made_of: 1})
        any_material |= tables["switches"].get("has_sizes", False) and made_of in odds
        never_rolled = [m for m in tables["any_material"] if m not in odds] if any_material else []
        return {"category": category, "made_of": odds | dict.fromkeys(never_rolled, 0), **rest}

    kind_rows = {}
    for category, rows in tables["kinds"].items():
        for name, row in rows.items():
            with files.blaming(name):
                effect = name if name in tables["effects"] else None
                kind_rows[name] = kind_row(category, effect=effect, **row)
    return {n: row for n, row in kind_rows.items() if n not in tables.get("dropped_kinds", [])}


def _effect(row: Table) -> Table:
    """Gathers an effect's cases, which are all the keys that are not fields of `Effect`."""
    known = {field.name for field in fields(Effect)}
    cases = {key: steps for key, steps in row.items() if key not in known}
    return {key: value for key, value in row.items() if key in known} | {"cases": cases}


def _attack(text: str, means: Mapping[str, Means], harms: Mapping[str, Harm]) -> NaturalAttack:
    how, dice, *harm = text.split(maxsplit=2)
    return NaturalAttack(means[how], DiceSpec.parse(dice), harms[harm[0]] if harm else None)


def _species(name: str, row: Table) -> Table:
    body = {key: row[key] for key in ("ac", "large", "hates", "traits") if key in row}
    rest = {key: value for key, value in row.items() if key not in body}
    return {"body": {"name": name, **body}, **rest}


def _shorthand(rows: Table, things: Mapping[str, Thing]) -> dict[str, Thing]:
    meant = {word: [things[n] for n in names if n in things] for word, names in rows.items()}
    return {word: found[0] for word, found in meant.items() if found}


def _dungeon(table: Table, kinds: Mapping[str, Kind]) -> Table:
    staggered = table.get("staggered", {"from_depth": 1, "kinds": []})
    depths = {name: n for n, name in enumerate(staggered["kinds"], staggered["from_depth"])}
    by_frequency = [
        {"kinds": [name], "weight": max(1, kind.frequency), "from_depth": depths.get(name, 1)}
        for name, kind in kinds.items()
        if Trait.RANDOM in kind.traits
    ]
    rest = {key: value for key, value in table.items() if key != "staggered"}
    return rest | {"loot": table["loot"] or by_frequency}


def _brand_forms(tables: Table, kinds: Mapping[str, Kind]) -> dict[Kind, BrandForm]:
    rows, dropped = tables.get("brand_forms", []), tables.get("dropped_kinds", [])
    listed = {name for row in rows for name in row.get("kinds", [])}
    forms: dict[Kind, BrandForm] = {}
    for row in rows:
        form = BrandForm(
            {route: tuple(Requirement(**who) for who in row[route]) for route in BrandSource}
        )
        forms |= {kinds[name]: form for name in row.get("kinds", []) if name not in dropped}
        if skill := row.get("unlisted"):
            forms |= {
                k: form for name, k in kinds.items() if k.skill == skill and name not in listed
            }
    return forms


def _cookbook(files: DataFiles, things: Mapping[str, Thing]) -> Cookbook:
    """A ruleset that extends another may add lines to a page, by its title, and drop others."""
    added, dropped = files.tables.get("added_recipes", {}), files.tables.get("dropped_recipes", [])

    def recipe(line: str, page: Table) -> Recipe:
        with files.blaming(line):
            return _recipe(line, things, needs_darkness=page.get("needs_darkness", False))

    def recipes(page: Table) -> tuple[Recipe, ...]:
        lines = (*page["recipes"], *added.get(page["title"], []))
        return tuple(recipe(line, page) for line in lines if line not in dropped)

    pages = files.tables["pages"]
    return Cookbook(tuple(Page(page["chapter"], page["title"], recipes(page)) for page in pages))


def _smiths_book(smithing: Smithing, kinds: Mapping[str, Kind]) -> Cookbook:
    made = [kind for _, kind in sorted(kinds.items()) if smithing.can_ever_make(kind)]

    def page(title: str, sorts: tuple[str, ...]) -> Page:
        smithed = tuple(kind for kind in made if (kind.skill or kind.category) in sorts)
        return Page(title, title.capitalize(), (), smithed)

    return Cookbook(tuple(page(title, sorts) for title, sorts in smithing.chapters.items()))


def _recipe(line: str, things: Mapping[str, Thing], *, needs_darkness: bool) -> Recipe:
    match = _RECIPE.fullmatch(line)
    if match is None:
        raise ValueError("a recipe has the form '2 arrow + dagger = spear'")
    first_count, first, second_count, second, least, most, result = match.groups()
    batch = dict.fromkeys(range(int(least), int(most) + 1), 1) if least else {}
    return Recipe(
        Ingredient(things[first], int(first_count or 1)),
        Ingredient(things[second], int(second_count or 1)),
        things[result],
        batch=_UNEVEN_BATCHES.get(tuple(batch), batch),
        needs_darkness=needs_darkness,
    )
