"""The result of forging two items: its recipe, and what it inherits."""

from dataclasses import dataclass, replace

from bot.rules.core.dice import Dice
from bot.rules.core.outcomes import Refusal
from bot.rules.model.catalogue import Artifact, Kind, Material
from bot.rules.model.cookbook import Recipe
from bot.rules.model.items import Beatitude, Item
from bot.rules.model.quality import workmanship
from bot.rules.model.variant import Variant

_BATCH_SIZES = {3: 3, 4: 1}


@dataclass
class NoRecipe(Refusal):
    first: Item
    second: Item


@dataclass
class NotForgeable(Refusal):
    item: Item


@dataclass
class TooFew(Refusal):
    item: Item
    needed: int


@dataclass
class NoLegalMaterial(Refusal):
    result: Kind
    first: Material
    second: Material


def recipe_for(variant: Variant, first: Item, second: Item) -> Recipe:
    """The recipe that two stacks satisfy, or a refusal that says why there is none."""
    recipe = variant.cookbook.combining(first.thing, second.thing)
    if recipe is None:
        raise NoRecipe(first, second)
    for item in (first, second):
        if not item.forgeable:
            raise NotForgeable(item)
        if item.quantity < recipe.needs(item.thing):
            raise TooFew(item, recipe.needs(item.thing))
    result = recipe.result
    if isinstance(result, Kind) and not (
        variant.switches.rolls_material or inherited_material(result, first, second)
    ):
        raise NoLegalMaterial(result, first.material, second.material)
    return recipe


def inherited_material(result: Kind, first: Item, second: Item) -> Material | None:
    return next((i.material for i in (second, first) if i.material in result.made_of), None)


def inherited(variant: Variant, recipe: Recipe, first: Item, second: Item) -> Item:
    """One of the result, with all that is settled before any die is rolled."""
    item = Item.plain(recipe.result)
    item = replace(
        item, beatitude=second.beatitude, enchantment=_enchantment(item.kind, first, second)
    )
    if isinstance(recipe.result, Artifact):
        return replace(item, proofed=True)
    return replace(
        item,
        material=inherited_material(item.kind, first, second) or item.material,
        object_property=second.object_property or first.object_property,
        proofed=variant.switches.passes_on_proofing and (first.proofed or second.proofed),
    )


def combine(variant: Variant, first: Item, second: Item, hammer: Beatitude, dice: Dice) -> Item:
    recipe = recipe_for(variant, first, second)
    item = inherited(variant, recipe, first, second)
    if recipe.makes_artifact:
        return item
    if inherited_material(item.kind, first, second) is None:
        item = replace(item, material=dice.pick(item.kind.made_of, "material"))
    if variant.switches.has_quality and item.kind.is_gear:
        quality, spends_enchantment = workmanship(first, second, hammer, dice)
        enchantment = 0 if spends_enchantment else item.enchantment
        item = replace(item, quality=quality, enchantment=enchantment)
    return item.times(dice.pick(_BATCH_SIZES, "yield")) if recipe.makes_batch else item


def _enchantment(result: Kind, first: Item, second: Item) -> int:
    if first.kind.category is second.kind.category:
        return max(first.enchantment, second.enchantment)
    return next((i.enchantment for i in (first, second) if i.kind.category is result.category), 0)
