"""The result of forging two items: its recipe, and what it inherits."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from bot.rules.core.dice import Dice
from bot.rules.core.outcomes import Refusal
from bot.rules.model.catalogue import Artifact, Category, Kind, Material, Property
from bot.rules.model.cookbook import Recipe
from bot.rules.model.forging_rules import (
    PLAIN_WORK,
    RANDOM_QUALITIES,
    ForgingRules,
    Workmanship,
    workmanship,
)
from bot.rules.model.items import Beatitude, Item, Quality
from bot.rules.model.variant import Variant

_ARMOR_SIGNS = {0: 909, 1: 101, -1: 90}
# Each further point is a third as likely, up to the cap for a hero below level 18.
_MAGNITUDES = {1: 54, 2: 18, 3: 6, 4: 2, 5: 1}


class NoRecipe(Refusal):
    first: Item
    second: Item


class NotForgeable(Refusal):
    item: Item


class TooFew(Refusal):
    item: Item
    needed: int


class NoLegalMaterial(Refusal):
    result: Kind
    first: Material
    second: Material


class MustComeFirst(Refusal):
    item: Item


class Indestructible(Refusal):
    """An attempt to forge this item would blow the forge up."""

    item: Item


def recipe_for(variant: Variant, first: Item, second: Item) -> Recipe:
    """Returns the recipe that two stacks satisfy in this order, or refuses with the reason."""
    unworkable = _unworkable(variant, first, second)
    for item in (first, second):
        if item in variant.forging.indestructible and not unworkable:
            raise Indestructible(item)
    recipe = variant.cookbook.combining(first.thing, second.thing)
    if recipe is None:
        raise NoRecipe(first, second)
    if unworkable and second.kind in variant.forging.picked_first:
        raise MustComeFirst(second)
    for item in (first, second):
        if item is unworkable:
            raise NotForgeable(item)
        if item.quantity < recipe.needs(item.thing):
            raise TooFew(item, recipe.needs(item.thing))
    result = recipe.result
    if isinstance(result, Kind) and not (
        variant.switches.rolls_material or inherited_material(result, first, second)
    ):
        raise NoLegalMaterial(result, first.material, second.material)
    return recipe


def check_one_stack(recipe: Recipe, stack: Item) -> None:
    """Refuses a stack that is too small to be both parts."""
    needed = recipe.first.count_needed + recipe.second.count_needed
    if stack.quantity < needed:
        raise TooFew(stack, needed)


def first_pick(variant: Variant, recipe: Recipe) -> Kind | None:
    """Returns the part that must be picked first, if any. The other may then be of any material."""
    return next((kind for kind in variant.forging.picked_first if kind in recipe.things), None)


def can_go_into(variant: Variant, recipe: Recipe, item: Item) -> bool:
    """Whether a forge would take the item for that recipe, given the right partner."""
    is_workable = item.forgeable or first_pick(variant, recipe) is not None
    return is_workable and item not in variant.forging.indestructible


def inherited_material(result: Kind, first: Item, second: Item) -> Material | None:
    return next((i.material for i in (second, first) if i.material in result.made_of), None)


def inherited(variant: Variant, recipe: Recipe, first: Item, second: Item) -> Item:
    """Returns one of the result, with every trait that is settled before any die is rolled."""
    item = Item.plain(recipe.result)
    enchantment = max(_enchantments(variant, item.kind, first, second), default=0)
    item = replace(item, beatitude=second.beatitude, enchantment=enchantment)
    if isinstance(recipe.result, Artifact):
        return replace(item, proofed=True)
    takes_property = variant.forging.barding_inherits_property or not item.kind.barding
    return replace(
        item,
        material=inherited_material(item.kind, first, second) or item.material,
        object_property=second.object_property or first.object_property if takes_property else None,
        proofed=variant.switches.passes_on_proofing and (first.proofed or second.proofed),
    )


@dataclass(frozen=True)
class Combination:
    """One forging of two parts. Each trait is rolled apart, so its odds can be counted alone."""

    variant: Variant
    recipe: Recipe
    first: Item
    second: Item
    hammer: Beatitude

    @cached_property
    def settled(self) -> Item:
        return inherited(self.variant, self.recipe, self.first, self.second)

    @property
    def has_quality(self) -> bool:
        return self.variant.has_quality(self.recipe.result)

    @cached_property
    def work(self) -> Workmanship:
        if not self.has_quality:
            return PLAIN_WORK
        return workmanship(self.variant.forging, self.first, self.second, self.hammer)

    def result(self, dice: Dice) -> Item:
        # The order of the rolls is part of what a seed gives.
        return replace(
            self.settled,
            material=self.material(dice),
            quality=self.quality(dice),
            quantity=self.quantity(dice),
            enchantment=self.enchantment(dice),
            object_property=self.object_property(dice),
        )

    def material(self, dice: Dice) -> Material:
        item = self.settled
        if item.artifact or inherited_material(item.kind, self.first, self.second):
            return item.material
        return dice.pick(item.kind.made_of, "material")

    def quality(self, dice: Dice) -> Quality:
        odds = self.work.odds
        quality = dice.pick(odds, "quality") if len(odds) > 1 else next(iter(odds))
        if quality is Quality.NORMAL and self.has_quality:
            return stray_quality(self.variant.forging, self.settled.kind, dice)
        return quality

    def quantity(self, dice: Dice) -> int:
        return dice.pick(self.recipe.batch, "yield") if self.recipe.batch else 1

    def enchantment(self, dice: Dice) -> int:
        if self.work.spends_enchantment:
            return 0
        kind = self.settled.kind
        is_stray = (
            self.variant.forging.enchantment_keeps_to_class
            and kind.category is Category.ARMOR
            and not _enchantments(self.variant, kind, self.first, self.second)
        )
        return stray_enchantment(dice) if is_stray else self.settled.enchantment

    def object_property(self, dice: Dice) -> Property | None:
        item, gems = self.settled, self.variant.gems
        studs = (part.stud for part in (self.first, self.second))
        from_gems = [gems[stud].gives for stud in studs if stud and gems[stud].gives]
        if len(set(from_gems)) > 1:
            return dice.choose(from_gems, "gem")
        if item.object_property or item.artifact:
            return item.object_property
        in_parts = bool(self.first.object_property or self.second.object_property)
        return stray_property(self.variant.forging, item.kind, dice, parts_have_one=in_parts)


def combine(variant: Variant, first: Item, second: Item, hammer: Beatitude, dice: Dice) -> Item:
    recipe = recipe_for(variant, first, second)
    return Combination(variant, recipe, first, second, hammer).result(dice)


def _unworkable(variant: Variant, first: Item, second: Item) -> Item | None:
    """Returns the first part that is refused for its material."""
    picked_first = variant.forging.picked_first
    if first.kind in picked_first:
        return None
    for item in (first, second):
        if not item.forgeable or (picked_first and item.kind.always_forgeable):
            return item
    return None


def _enchantments(variant: Variant, result: Kind, first: Item, second: Item) -> list[int]:
    """Returns the parts' enchantments that the result can inherit."""
    are_alike = first.kind.category is second.kind.category
    both_count = are_alike and not variant.forging.enchantment_keeps_to_class
    parts = (first, second)
    return [i.enchantment for i in parts if both_count or i.kind.category is result.category]


def stray_enchantment(dice: Dice) -> int:
    sign = dice.pick(_ARMOR_SIGNS, "enchantment")
    return sign and sign * dice.pick(_MAGNITUDES, "enchantment")


def stray_quality_chance(rules: ForgingRules, kind: Kind) -> Fraction:
    stray = rules.stray_quality
    if stray is None or not kind.is_gear or kind in stray.never_on:
        return Fraction(0)
    # It goes by the material that was generated, which a part's then replaces.
    workable = sum(odds for material, odds in kind.made_of.items() if material.forgeable)
    return stray.chance * Fraction(workable, sum(kind.made_of.values()))


def stray_quality(rules: ForgingRules, kind: Kind, dice: Dice) -> Quality:
    chance = stray_quality_chance(rules, kind)
    if chance and dice.chance(chance, "stray quality"):
        return dice.pick(RANDOM_QUALITIES, "stray quality")
    return Quality.NORMAL


def stray_property(
    rules: ForgingRules, kind: Kind, dice: Dice, *, parts_have_one: bool
) -> Property | None:
    stray = rules.stray_property
    if stray is None or (stray.needs_one_in_parts and not parts_have_one):
        return None
    can_have_one = kind in stray.on_kinds or kind.category is stray.on_category
    if can_have_one and dice.chance(stray.chance, "stray property"):
        return dice.choose(stray.among, "stray property")
    return None
