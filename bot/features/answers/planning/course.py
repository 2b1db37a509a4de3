"""A tree of forgings played through the rules, with each roll falling the likeliest way.

The course also holds the chores around the forgings: enchanting, blessing and setting a gem.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from bot.features.answers.planning.target import Target
from bot.features.answers.planning.tree import Branch, Leaf, Node
from bot.rules.core.dice import LikeliestDice
from bot.rules.core.outcomes import Refusal
from bot.rules.forge.affixing import can_be_affixed, enchanting_limit, studded
from bot.rules.forge.combining import combine, inherited_material
from bot.rules.model.catalogue import Kind
from bot.rules.model.items import Beatitude, Item
from bot.rules.model.variant import Variant

_MOST_ON_REAL_ARMOR = 5
"""A blessed scroll can take it there from +3, the highest at which reading one is safe."""


class Method(NamedTuple):
    early: Beatitude
    """The hammer's, for every forging but the last."""
    last: Beatitude
    plus: int = 0
    """The last forging's parts are first enchanted this far."""


class Part(NamedTuple):
    node: Node
    item: Item
    """It is as it goes into the forge, after any enchanting."""
    gained: int = 0
    """The points of enchantment that it is given first."""


class Step(NamedTuple):
    branch: Branch
    first: Part
    second: Part
    hammer: Beatitude
    made: Item

    @property
    def rolls_material(self) -> bool:
        made = self.made
        return not (
            made.artifact or inherited_material(made.kind, self.first.item, self.second.item)
        )


@dataclass(frozen=True, slots=True)
class Course:
    method: Method
    steps: tuple[Step, ...]
    """Each comes after those that make its parts."""
    finished: Item
    """The last step's result, after any chores."""

    @property
    def last(self) -> Step:
        return self.steps[-1]

    @property
    def may_cool(self) -> list[Step]:
        """The steps that risk the forge for a property, with work still to be done at it."""
        early = self.steps if self.finished.stud else self.steps[:-1]
        return [step for step in early if step.made.object_property]


def course_of(variant: Variant, target: Target, root: Branch, method: Method) -> Course | None:
    """Returns None if the forge would refuse a step, or batches would not join in one stack."""
    steps: list[Step] = []

    def part(node: Node, plus: int) -> Part | None:
        item = node.item if isinstance(node, Leaf) else forge(node, method.early, 0)
        if item is None:
            return None
        better = enchanted(variant, item, plus) if plus else item
        return Part(node, better, better.enchantment - item.enchantment)

    def forge(branch: Branch, hammer: Beatitude, plus: int) -> Item | None:
        batches = set()
        for pair in branch.parts:
            first, second = (part(node, plus) for node in pair)
            made = first and second and _likeliest(variant, first.item, second.item, hammer)
            if not (first and second and made):
                return None
            steps.append(Step(branch, first, second, hammer, made))
            batches.add(made.times(branch.amount))
        return batches.pop() if len(batches) == 1 else None

    if forge(root, method.last, method.plus) is None:
        return None
    return Course(method, tuple(steps), _finished(variant, target, steps[-1].made))


@lru_cache(maxsize=4096)
def _likeliest(variant: Variant, first: Item, second: Item, hammer: Beatitude) -> Item | None:
    try:
        return combine(variant, first, second, hammer, LikeliestDice())
    except Refusal:
        return None


def enchanted(variant: Variant, item: Item, plus: int) -> Item:
    """Returns the item enchanted that far, or as far as scrolls take it without risk."""
    limit = enchanting_limit(variant, item)
    if not variant.is_for_heroes and item.kind.is_armor_or_barding:
        limit = _MOST_ON_REAL_ARMOR
    reached = min(plus, limit)
    is_raised = item.kind.enchantable and reached > item.enchantment
    return replace(item, enchantment=reached) if is_raised else item


def _finished(variant: Variant, target: Target, item: Item) -> Item:
    said, unmet = target.said, target.unmet(item)
    if "stud" in unmet or "object_property" in unmet:
        gems = (
            g for g in _gems_for(variant, target) if can_be_affixed(variant, Item.plain(g), item)
        )
        if gem := max(gems, key=lambda gem: variant.gems[gem].ease, default=None):
            item = studded(variant, item, gem)
    if said.enchantment is not None:
        item = enchanted(variant, item, said.enchantment)
    if "proofed" in unmet and item.kind.enchantable:
        item = replace(item, proofed=True)
    return replace(item, beatitude=said.beatitude) if said.beatitude else item


def _gems_for(variant: Variant, target: Target) -> Iterator[Kind]:
    if target.said.stud:
        yield target.said.stud
    else:
        yield from (kind for kind, gem in variant.gems.items() if (gem.gives,) == target.powers)
