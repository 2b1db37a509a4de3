"""Reads a ruleset's cookbook, in which a recipe is a line such as `2 arrow + dagger = spear`."""

import re
from collections.abc import Mapping

from bot.gamedata.files import DataFiles, Table
from bot.rules.model.catalogue import Thing
from bot.rules.model.cookbook import Cookbook, Ingredient, Page, Recipe

_RECIPE = re.compile(r"(?:(\d+) )?(.+) \+ (?:(\d+) )?(.+) = (3-4 )?(.+)")


def read_cookbook(files: DataFiles, things: Mapping[str, Thing]) -> Cookbook:
    def recipe(line: str, page: Table) -> Recipe:
        with files.blaming(line):
            return _recipe(line, things, needs_darkness=page.get("needs_darkness", False))

    pages = tuple(
        Page(page["chapter"], page["title"], tuple(recipe(line, page) for line in page["recipes"]))
        for page in files.tables["pages"]
    )
    return Cookbook(pages, files.tables.get("caveats", {}))


def _recipe(line: str, things: Mapping[str, Thing], *, needs_darkness: bool) -> Recipe:
    match = _RECIPE.fullmatch(line)
    if match is None:
        raise ValueError("a recipe has the form '2 arrow + dagger = spear'")
    first_count, first, second_count, second, batch, result = match.groups()
    return Recipe(
        Ingredient(things[first], int(first_count or 1)),
        Ingredient(things[second], int(second_count or 1)),
        things[result],
        makes_batch=batch is not None,
        needs_darkness=needs_darkness,
    )
