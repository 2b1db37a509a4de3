"""Builds a hand backwards: a piece, the recipes that lead to it, and then decoys."""

import string
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache

from bot.rules.core.dice import Dice
from bot.rules.model.catalogue import Kind, Material
from bot.rules.model.cookbook import Ingredient, Recipe
from bot.rules.model.items import Item
from bot.rules.model.monsters import Monster
from bot.rules.model.variant import Variant
from bot.rules.night.forge_round.commissions import Aim, Commission, Workshop, suits
from bot.rules.night.forge_round.entry import Hand

HAND_SIZES = (6, 7, 8)
_PLUSES = {0: 12, 1: 3, 2: 2, 3: 1}
_ODD_METAL = Fraction(1, 4)
_TWIN_DECOY = Fraction(1, 4)


def draft(workshop: Workshop, aim: Aim, forgings: int, dice: Dice) -> tuple[Hand, Commission]:
    """A hand meant to be solved in so many forgings. Only the solver can tell whether it is."""
    variant = workshop.variant
    piece = dice.choose(_pieces(workshop, aim), "piece")
    needed, along_the_way = _ingredients(variant, piece, forgings, dice)
    size = dice.choose(HAND_SIZES, "size")
    decoys = [_decoy(variant, needed, along_the_way, dice) for _ in range(size - len(needed))]

    commission = _commission(workshop, aim, piece, dice)
    favoured = dice.roll(len(needed), "favoured") - 1
    items = [
        _specimen(ingredient, commission.metal if place == favoured else None, dice)
        for place, ingredient in enumerate([*needed, *decoys])
    ]
    # In the order of their names, which gives nothing away and puts like beside like.
    items.sort(key=lambda item: (item.kind.name, item.material.name, item.enchantment))
    hand = dict(zip(string.ascii_lowercase, items, strict=False))
    return hand, commission


def _commission(workshop: Workshop, aim: Aim, piece: Kind, dice: Dice) -> Commission:
    if aim is Aim.MONSTER:
        foe, metal = dice.choose(_weak_spots(workshop, piece), "foe")
        return Commission(aim, metal, foe=foe)
    metal = dice.choose(_odd_metals(piece), "metal")
    return Commission(aim, metal, piece if aim is Aim.NAMED else None)


def _weak_spots(workshop: Workshop, piece: Kind) -> list[tuple[Monster, Material]]:
    metals = _odd_metals(piece)
    return [(foe, metal) for foe in workshop.foes for metal in metals if metal.name in foe.hates]


@cache
def _pieces(workshop: Workshop, aim: Aim) -> list[Kind]:
    results = (recipe.result for recipe in _plain(workshop.variant.cookbook.recipes))
    kinds = (kind for kind in dict.fromkeys(results) if isinstance(kind, Kind))
    fitting = [kind for kind in kinds if suits(workshop, aim, kind) and _odd_metals(kind)]
    return [kind for kind in fitting if aim is not Aim.MONSTER or _weak_spots(workshop, kind)]


def _plain(recipes: Sequence[Recipe]) -> list[Recipe]:
    return [recipe for recipe in recipes if not (recipe.makes_artifact or recipe.needs_darkness)]


def _odd_metals(kind: Kind) -> list[Material]:
    """Those that an item's name shows."""
    return [metal for metal in kind.made_of if metal.metal and metal is not kind.usual_material]


def _ingredients(
    variant: Variant, piece: Kind, forgings: int, dice: Dice
) -> tuple[list[Ingredient], list[Ingredient]]:
    """The leaves of a recipe tree, and what is made from them on the way to the piece."""
    leaves, made = [Ingredient(piece)], []
    for _ in range(forgings):
        steps = [
            (leaf, recipe)
            for leaf in leaves
            if leaf.count_needed == 1
            for recipe in _plain(variant.cookbook.making(leaf.thing))
        ]
        if steps:
            leaf, recipe = dice.choose(steps, "step")
            leaves.remove(leaf)
            leaves += [recipe.first, recipe.second]
            made.append(leaf)
    return leaves, made[1:]


def _decoy(
    variant: Variant, needed: list[Ingredient], along_the_way: list[Ingredient], dice: Dice
) -> Ingredient:
    """A second of something that is needed, or what would lead it astray."""
    if dice.chance(_TWIN_DECOY, "twin"):
        return dice.choose(needed, "twin")
    thing = dice.choose([*needed, *along_the_way], "lure").thing
    return dice.choose(_plain(variant.cookbook.using(thing)), "lure").partner_of(thing)


def _specimen(ingredient: Ingredient, metal: Material | None, dice: Dice) -> Item:
    item = Item.plain(ingredient.thing).times(ingredient.count_needed)
    metals = _odd_metals(item.kind)
    if metal in metals:
        item = replace(item, material=metal)
    elif metals and (not item.forgeable or dice.chance(_ODD_METAL, "odd metal")):
        item = replace(item, material=dice.choose(metals, "odd metal"))
    return replace(item, enchantment=dice.pick(_PLUSES, "plus")) if item.kind.is_gear else item
