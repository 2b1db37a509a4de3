"""Reads a ruleset's cookbook, in which a recipe is a line such as `2 arrow + dagger = spear`."""

import re
from collections.abc import Mapping

from bot.gamedata.files import DataFiles, Table
from bot.rules.model.catalogue import Thing
from bot.rules.model.cookbook import Cookbook, Ingredient, Page, Recipe

_RECIPE = re.compile(r"(?:(\d+) )?(.+) \+ (?:(\d+) )?(.+) = (?:(\d+)-(\d+) )?(.+)")
_UNEVEN_BATCHES = {(3, 4): {3: 3, 4: 1}}


def read_cookbook(files: DataFiles, things: Mapping[str, Thing]) -> Cookbook:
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


def _recipe(line: str, things: Mapping[str, Thing], *, needs_darkness: bool) -> Recipe:
    match = _RECIPE.fullmatch(line)
    if match is None:
        raise ValueError("a recipe has the form '2 arrow + dagger = spear'")
    first_count, first, second_count, second, least, most, result = match.groups()
    return Recipe(
        Ingredient(things[first], int(first_count or 1)),
        Ingredient(things[second], int(second_count or 1)),
        things[result],
        batch=_batch(int(least), int(most)) if least else {},
        needs_darkness=needs_darkness,
    )


def _batch(least: int, most: int) -> dict[int, int]:
    return _UNEVEN_BATCHES.get((least, most)) or dict.fromkeys(range(least, most + 1), 1)
