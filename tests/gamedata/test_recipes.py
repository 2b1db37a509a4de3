from dataclasses import replace

import pytest

from bot.gamedata.loader import all_variants, load_variant
from bot.rules.forge.forging import forge
from bot.rules.model.catalogue import Artifact
from bot.rules.model.items import Item
from tests.rules.workbench import play, smith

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


@pytest.mark.parametrize(
    ("key", "pairs", "results", "artifacts"), [("evilhack", 109, 108, 12), ("hackem", 113, 103, 1)]
)
def test_the_cookbook_is_whole(key, pairs, results, artifacts):
    cookbook = load_variant(key).cookbook
    distinct_pairs = {frozenset((r.first.thing, r.second.thing)) for r in cookbook.recipes}
    assert len(cookbook.recipes) == len(distinct_pairs) == pairs
    assert len(cookbook.results) == results
    assert sum(isinstance(result, Artifact) for result in cookbook.results) == artifacts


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
