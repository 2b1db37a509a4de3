"""Deals a night's hands from its seed, keeping only those that are worth thinking about.

A hand is built backwards: a piece, the recipes that lead to it, and then decoys.
"""

import string
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from itertools import cycle
from typing import TypeVar

from bot.errors import ForgebotError
from bot.features.night.rounds.forge.commissions import Commission, Criterion, NightRuleset, suits
from bot.features.night.rounds.forge.entry import Hand
from bot.features.night.rounds.forge.scoring import STAKES, DipStakes
from bot.features.night.rounds.forge.solver import Solution, solve
from bot.rules.core.dice import Dice, SeededDice, derive_key
from bot.rules.model.catalogue import Kind, Material
from bot.rules.model.cookbook import Ingredient, Recipe
from bot.rules.model.items import Item
from bot.rules.model.monsters import Monster
from bot.rules.model.variant import Variant

T = TypeVar("T")

MOST_FORGINGS = 4
FORGINGS_IN_A_LONE_ROUND = 3
FEWEST_WORTHS = 3
MOST_OF_A_KIND = 3
MAX_DRAFTS = 1000
"""For one round. The rarest kind of hand takes about five."""
HAND_SIZES = (6, 7, 8)
_PLUSES = {0: 12, 1: 3, 2: 2, 3: 1}
_ODD_METAL = Fraction(1, 4)
_TWIN_DECOY = Fraction(1, 4)


@dataclass(frozen=True, slots=True)
class Deal:
    number: int
    hand: Hand
    commission: Commission
    best: Solution


@dataclass(frozen=True, slots=True)
class ForgeRound(Deal):
    """A round of the rulesets without beats, in which each entry has dips of its own."""

    stakes: DipStakes


def deal_hands(ruleset: NightRuleset, seed: str, rounds: int) -> list[Deal]:
    """Deals a night in which no kind of commission comes twice before all have come once."""
    aims = cycle(_programme(ruleset, seed)[0])
    return [
        _deal(ruleset, seed, number, next(aims), forgings_in(number, rounds))
        for number in range(1, rounds + 1)
    ]


def deal_night(ruleset: NightRuleset, seed: str, rounds: int) -> list[ForgeRound]:
    stakes = cycle(_programme(ruleset, seed)[1])
    return [
        ForgeRound(deal.number, deal.hand, deal.commission, deal.best, next(stakes))
        for deal in deal_hands(ruleset, seed, rounds)
    ]


def _programme(ruleset: NightRuleset, seed: str) -> tuple[list[Criterion], list[DipStakes]]:
    dice = SeededDice(derive_key(seed, "programme"), 0)
    return shuffled(ruleset.aims, dice), shuffled(STAKES, dice)


def forgings_in(number: int, rounds: int) -> int:
    """Returns how many forgings the best answer takes: one in the first round, four in the last."""
    if rounds == 1:
        return FORGINGS_IN_A_LONE_ROUND
    return 1 + round((MOST_FORGINGS - 1) * (number - 1) / (rounds - 1))


def _deal(ruleset: NightRuleset, seed: str, number: int, aim: Criterion, forgings: int) -> Deal:
    key = derive_key(seed, "hand", number)
    for attempt in range(MAX_DRAFTS):
        hand, commission = draft(ruleset, aim, forgings, SeededDice(key, attempt))
        answers = solve(ruleset, hand, commission) if _is_varied(hand) else []
        if _is_a_puzzle(answers, commission, forgings):
            return Deal(number, hand, commission, answers[0])
    raise ForgebotError(f"{ruleset.variant} has no {aim} hand of {forgings} forgings")


def _is_varied(hand: Hand) -> bool:
    return max(Counter(item.kind for item in hand.values()).values()) <= MOST_OF_A_KIND


def _is_a_puzzle(answers: Sequence[Solution], commission: Commission, forgings: int) -> bool:
    worths = sorted({answer.worth for answer in answers}, reverse=True)
    if len(worths) < FEWEST_WORTHS:
        return False
    best = answers[0]
    return (
        len(best.letters) == forgings + 1
        and best.item.material is commission.metal
        and commission.named in (None, best.item.kind)
        # There is more than one thing to make, and the order of making it matters.
        and any(other.item.kind is not best.item.kind for other in answers)
        and any(other.letters == best.letters and other.worth < best.worth for other in answers)
        # A near miss is not ruinous.
        and 2 * worths[1] >= best.worth
    )


def shuffled(things: Sequence[T], dice: Dice) -> list[T]:
    left = list(things)
    return [left.pop(dice.roll(len(left), "order") - 1) for _ in things]


def draft(
    ruleset: NightRuleset, aim: Criterion, forgings: int, dice: Dice
) -> tuple[Hand, Commission]:
    """Builds a hand meant to take so many forgings. Only the solver can tell whether it does."""
    variant = ruleset.variant
    piece = dice.choose(_pieces(ruleset, aim), "piece")
    needed, along_the_way = _ingredients(variant, piece, forgings, dice)
    size = dice.choose(HAND_SIZES, "size")
    decoys = [_decoy(variant, needed, along_the_way, dice) for _ in range(size - len(needed))]

    commission = _commission(ruleset, aim, piece, dice)
    favoured = dice.roll(len(needed), "favoured") - 1
    items = [
        _specimen(ingredient, commission.metal if place == favoured else None, dice)
        for place, ingredient in enumerate([*needed, *decoys])
    ]
    # In the order of their names, which gives nothing away and puts like beside like.
    items.sort(key=lambda item: (item.kind.name, item.material.name, item.enchantment))
    hand = dict(zip(string.ascii_lowercase, items, strict=False))
    return hand, commission


def _commission(ruleset: NightRuleset, aim: Criterion, piece: Kind, dice: Dice) -> Commission:
    if aim is Criterion.MONSTER:
        foe, metal = dice.choose(_weak_spots(ruleset, piece), "foe")
        return Commission(aim, metal, foe=foe)
    metal = dice.choose(_odd_metals(piece), "metal")
    return Commission(aim, metal, piece if aim is Criterion.NAMED else None)


def _weak_spots(ruleset: NightRuleset, piece: Kind) -> list[tuple[Monster, Material]]:
    metals = _odd_metals(piece)
    return [(foe, metal) for foe in ruleset.foes for metal in metals if metal.name in foe.hates]


@cache
def _pieces(ruleset: NightRuleset, aim: Criterion) -> list[Kind]:
    results = (recipe.result for recipe in _plain(ruleset.variant.cookbook.recipes))
    kinds = (kind for kind in dict.fromkeys(results) if isinstance(kind, Kind))
    fitting = [kind for kind in kinds if suits(ruleset, aim, kind) and _odd_metals(kind)]
    return [kind for kind in fitting if aim is not Criterion.MONSTER or _weak_spots(ruleset, kind)]


def _plain(recipes: Sequence[Recipe]) -> list[Recipe]:
    return [recipe for recipe in recipes if not (recipe.makes_artifact or recipe.needs_darkness)]


def _odd_metals(kind: Kind) -> list[Material]:
    """Returns the metals that an item's name would show."""
    return [metal for metal in kind.made_of if metal.metal and metal is not kind.usual_material]


def _ingredients(
    variant: Variant, piece: Kind, forgings: int, dice: Dice
) -> tuple[list[Ingredient], list[Ingredient]]:
    """Returns the leaves of a recipe tree, and what is made on the way to the piece."""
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
    """Picks a second of something that is needed, or a partner that would lead it astray."""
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
