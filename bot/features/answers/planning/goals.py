"""The goals that a target may call for, whatever the pack, and the ways to forge each.

A result takes its second component's material, so a wanted material is handed down to one of the
two, which is then picked second. The other need only be forgeable. A wanted property or
enchantment is handed down likewise, to either.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from bot.rules.forge.combining import first_pick
from bot.rules.making.routes import possible_materials
from bot.rules.model.catalogue import Artifact, Material, Property, Thing, together
from bot.rules.model.cookbook import Recipe
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant


class Need(NamedTuple):
    thing: Thing
    amount: int
    materials: frozenset[Material]
    plain: bool = False
    """It goes into a stack of several batches, which merge only if nothing sets them apart."""
    is_target: bool = False
    """It is to be forged, even if one is held."""
    powers: tuple[Property, ...] | None = None
    """The properties that it must have. If that is empty it must have none."""
    plus: int = 0
    """The least enchantment, if any is needed."""

    @property
    def likeliest(self) -> Item:
        """The commonest stack that would do."""
        item = Item.plain(self.thing)
        suitable = (m for m in (item.material, *item.kind.made_of) if m in self.materials)
        material = max(suitable, key=lambda m: item.kind.made_of.get(m, 0))
        power = together(*self.powers) if self.powers else None
        return replace(item, material=material, quantity=self.amount, object_property=power)

    def accepts(self, item: Item) -> bool:
        is_plain = item.times(1) == Item(item.kind, item.material, erosion=item.erosion)
        return (
            not self.is_target
            and item.thing is self.thing
            and item.material in self.materials
            and (is_plain or not self.plain)
            and (self.powers != () or not item.properties)
            and all(power in item.properties for power in self.powers or ())
            and (not self.plus or item.enchantment >= self.plus)
        )


_Pair = tuple[Need, Need]


@dataclass(eq=False, slots=True)
class Goal:
    need: Need
    level: int
    bit: int
    ways: list["Way"] = field(default_factory=list)
    below: int = 0
    """The bits of this goal and of all that it may call for."""


@dataclass(frozen=True, eq=False, slots=True)
class Way:
    recipe: Recipe
    first: Goal
    second: Goal
    times: int
    """How often it is forged, for a stack that takes several batches."""
    backward: bool
    """It makes a simpler thing of a harder one, as Hack'EM's mace from a war hammer does."""


def workable_materials(thing: Thing) -> frozenset[Material]:
    """Returns the materials in which the thing can go into a forging."""
    if isinstance(thing, Artifact) or thing.always_forgeable:
        return possible_materials(thing)
    return frozenset(material for material in thing.made_of if material.forgeable)


@lru_cache(maxsize=32)
def goals_for(variant: Variant, target: Need) -> tuple[Goal, ...]:
    """Returns every goal that the target may call for, with its own first."""
    goals: dict[Need, Goal] = {}
    levels = variant.cookbook.levels

    def goal(need: Need) -> Goal:
        if need not in goals:
            made = goals[need] = Goal(need, levels[need.thing], bit=1 << len(goals))
            for recipe in variant.cookbook.making(need.thing):
                times = math.ceil(need.amount / min(recipe.batch, default=1))
                backward = max(map(levels.__getitem__, recipe.things)) >= levels[need.thing]
                orders = list(_orders(variant, recipe, need, plain=need.plain or times > 1))
                pairs = _with_enchantment(need, _with_properties(variant, need, orders))
                made.ways += [
                    Way(recipe, goal(first), goal(second), times, backward)
                    for first, second in pairs
                ]
        return goals[need]

    goal(target)
    _spread_bits(list(goals.values()))
    return tuple(goals.values())


def _orders(variant: Variant, recipe: Recipe, need: Need, *, plain: bool) -> Iterator[_Pair]:
    leader = first_pick(variant, recipe)
    materials_of = possible_materials if leader else workable_materials
    first, second = (
        Need(thing, count, materials_of(thing), plain)
        for thing, count in (recipe.first, recipe.second)
    )
    wanted = need.materials
    if plain and not need.plain:
        wanted = frozenset([next(m for m in Item.plain(need.thing).kind.made_of if m in wanted)])
    any_will_do = wanted == possible_materials(need.thing) and variant.switches.rolls_material
    orders = [order for order in ((first, second), (second, first)) if order[1].thing is not leader]
    settled = [order for order in orders if order[1].materials <= wanted]
    if settled and need.powers:
        yield from dict.fromkeys(settled)
    elif settled:
        # Barding of leather is barding too, but iron can be forged on.
        yield max(settled, key=lambda order: all(m.forgeable for m in order[1].materials))
    elif any_will_do or recipe.makes_artifact:
        yield orders[0]
    else:
        for other, giver in dict.fromkeys(orders):
            if materials := giver.materials & wanted:
                yield other, giver._replace(materials=materials)


def takes_property(variant: Variant, thing: Thing) -> bool:
    """Tells whether the thing can get a property from a part, and so pass one along a chain."""
    if isinstance(thing, Artifact):
        return False
    inherits = variant.forging.barding_inherits_property or not thing.barding
    return inherits and (thing.enchantable or thing.missile)


def _with_properties(variant: Variant, need: Need, orders: list[_Pair]) -> Iterator[_Pair]:
    """The second part's properties pass on, or the first's if the second has none."""
    powers = need.powers
    for first, second in orders:
        if powers is None or (not powers and not takes_property(variant, need.thing)):
            yield first, second
        elif not powers:
            yield first._replace(powers=()), second._replace(powers=())
        elif takes_property(variant, need.thing) and not second.plain:
            yield first, second._replace(powers=powers)
            if (second, first) not in orders:
                yield first._replace(powers=powers), second._replace(powers=())


def _with_enchantment(need: Need, pairs: Iterator[_Pair]) -> Iterator[_Pair]:
    """The higher enchantment passes on, from a part of the result's class."""
    category = Item.plain(need.thing).kind.category
    for first, second in pairs:
        if not need.plus:
            yield first, second
            continue
        if Item.plain(second.thing).kind.category is category:
            yield first, second._replace(plus=need.plus)
        if Item.plain(first.thing).kind.category is category and first != second:
            yield first._replace(plus=need.plus), second


def _spread_bits(goals: list[Goal]) -> None:
    """Fills in `below`, repeating until nothing changes since recipes may form a cycle."""
    changed = True
    while changed:
        changed = False
        for goal in reversed(goals):
            below = goal.bit
            for way in goal.ways:
                below |= way.first.below | way.second.below
            changed |= below != goal.below
            goal.below = below
