from dataclasses import replace

import pytest

from bot.gamedata.loader import all_variants, load_variant, real_game
from bot.rules.forge.forging import forge
from bot.rules.model.items import Item
from tests.rules.workbench import play, smith
from tools.recordings.reading import RECORDED, read_rows
from tools.recordings.reading import plain as bare
from tools.recordings.tables import ingredients

NOT_ON_THE_WIKI = ("bullet", "shotgun shell")
RECIPES = [
    pytest.param(v, r, id=f"{v.key}: {r.first.thing.name} + {r.second.thing.name}")
    for v in all_variants()
    for r in v.cookbook.recipes
]


def specimen(ingredient, result):
    """The ingredient in its usual material, or else in a metal that the result can have."""
    plain = Item.plain(ingredient.thing).times(ingredient.count_needed)
    if plain.forgeable:
        return plain
    metal = next(m for m in plain.kind.made_of if m.metal and m in result.made_of)
    return replace(plain, material=metal)


def as_loaded(recipe):
    parts = ((bare(thing.name), count) for thing, count in (recipe.first, recipe.second))
    return bare(recipe.result.name), sorted(parts)


@pytest.mark.parametrize("key", ["evilhack", "hackem"])
def test_the_recipes_are_those_of_the_real_games_table(key):
    rows = read_rows(RECORDED / f"recipes-{key}.tsv.xz")
    table = [(bare(row["name"]), ingredients(row)) for row in rows]
    assert sorted(map(as_loaded, real_game(load_variant(key)).cookbook.recipes)) == sorted(table)
    on_the_wiki = [row for row in table if row[0] not in NOT_ON_THE_WIKI]
    assert sorted(map(as_loaded, load_variant(key).cookbook.recipes)) == sorted(on_the_wiki)


@pytest.mark.parametrize(("variant", "recipe"), RECIPES)
def test_every_recipe_in_both_orders(variant, recipe):
    hero = smith(variant=variant.key, lit="off")
    pack = hero.pack.put("b", specimen(recipe.first, recipe.result))
    hero = replace(hero, pack=pack.put("c", specimen(recipe.second, recipe.result)))
    for order in ("bc", "cb"):
        after = play(hero, forge, *order).hero
        _hammer, made = (item for _, item in after.pack)
        assert made.thing is recipe.result
        assert made.quantity in ((3, 4) if recipe.makes_batch else (1,))
        assert made.artifact or made.material in made.kind.made_of
        assert after.discoveries == {recipe.result.name}


def test_results_keep_the_order_of_the_book():
    cookbook = load_variant("hackem").cookbook
    made = [recipe.result for recipe in cookbook.recipes]
    assert list(cookbook.results) == sorted(set(made), key=made.index)
