"""The exact chance that a course ends as asked, and its likeliest outcome.

Material, workmanship and property do not bear on one another, so each is followed alone through
the steps while the others stay as the course has them. The three chances then multiply.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

from bot.features.answers.planning.course import Course, Part, Step, enchanted
from bot.features.answers.planning.target import Target
from bot.features.answers.planning.tree import Branch, Leaf
from bot.rules.core.dice import Dice
from bot.rules.core.odds import distribution
from bot.rules.core.outcomes import Refusal
from bot.rules.exact_odds import Smith, affix_odds
from bot.rules.forge.affixing import studded
from bot.rules.forge.combining import Combination, recipe_for
from bot.rules.forge.forging import cools_forge
from bot.rules.model.items import Beatitude, Item
from bot.rules.model.variant import Variant

_Fields = tuple[str, ...]
_Odds = dict[Item, Fraction]
"""These add up to less than 1 where the plan may have broken down."""

_MATERIAL, _WORK, _PROPERTY = ("material",), ("quality", "enchantment"), ("object_property",)


class Outlook(NamedTuple):
    item: Item
    """The likeliest outcome."""
    chance: Fraction
    """That it is all that was asked for, and that no forge cools unless the plan allows for it."""


def outlook_of(variant: Variant, target: Target, course: Course, smith: Smith) -> Outlook:
    item, chance = course.finished, Fraction(1)
    rolled = (*_MATERIAL, *_WORK, *_PROPERTY, "stud")
    if any(trait not in rolled for trait in target.unmet(item)):
        chance = Fraction(0)
    for fields in (_MATERIAL, _WORK, _PROPERTY):
        odds = _Follower(variant, target, course, fields).to_the_end(smith)
        judged = (*fields, "stud") if fields is _PROPERTY else fields
        chance *= sum(p for each, p in odds.items() if set(judged).isdisjoint(target.unmet(each)))
        likeliest = max(odds, key=odds.__getitem__, default=item)
        item = replace(item, **{field: getattr(likeliest, field) for field in judged})
    return Outlook(item, chance)


class _Follower:
    """Follows the odds of some fields through a course."""

    def __init__(self, variant: Variant, target: Target, course: Course, fields: _Fields) -> None:
        self._variant, self._target, self._course, self._fields = variant, target, course, fields

    def to_the_end(self, smith: Smith) -> _Odds:
        course, variant = self._course, self._variant
        forged, finished = course.last.made, course.finished
        odds = self._of_step(course.last)
        if finished.stud and self._fields is _PROPERTY:
            smith, stone = smith._replace(hammer=course.last.hammer), Item.plain(finished.stud)
            before, odds = odds, defaultdict(Fraction)
            for item, chance in before.items():
                tried = affix_odds(variant, stone, item, smith)
                odds[studded(variant, item, finished.stud)] += chance * tried.affixed
                odds[item] += chance * (tried.gem_lost + tried.refused)
        if finished.enchantment > forged.enchantment:
            return _mapped(odds, lambda item: enchanted(variant, item, finished.enchantment))
        return odds

    def _of_part(self, part: Part) -> _Odds:
        node = part.node
        if isinstance(node, Leaf):
            return {part.item: Fraction(1)}
        odds = self._of_stack(node)
        if part.gained:
            return _mapped(odds, lambda item: enchanted(self._variant, item, part.item.enchantment))
        return odds

    def _of_stack(self, branch: Branch) -> _Odds:
        """Batches join in one stack only if they come out alike."""
        batches = [
            _mapped(self._of_step(step), lambda item: item.times(branch.amount))
            for step in self._course.steps
            if step.branch is branch
        ]
        return {
            item: Fraction(math.prod(batch.get(item, 0) for batch in batches))
            for item in batches[0]
        }

    def _of_step(self, step: Step) -> _Odds:
        needs_forge_after = step is not self._course.last or bool(self._course.finished.stud)
        # The plan sends the smith to another forge after an artifact.
        minds_cooling = needs_forge_after and self._fields is _PROPERTY and not step.made.artifact
        odds: dict[tuple[Any, ...], Fraction] = defaultdict(Fraction)
        parts = (self._of_part(part).items() for part in (step.first, step.second))
        for (first, one), (second, other) in product(*parts):
            rolled = _rolled(self._variant, first, second, step.hammer, self._fields, minds_cooling)
            both = one * other
            for values, chance in rolled.items():
                odds[values] += both * chance
        items = {
            replace(step.made, **dict(zip(self._fields, values, strict=True))): chance
            for values, chance in odds.items()
        }
        return self._lumped(items, step.made) if self._fields is _PROPERTY else items

    def _lumped(self, odds: _Odds, usual: Item) -> _Odds:
        """Lets one stray property stand for all that fare alike, as Hack'EM has some thirty."""
        stand_ins: dict[Hashable, Item] = {}

        def stand_in(item: Item) -> Item:
            fate = (
                item.object_property in (None, usual.object_property) and item,
                item in self._variant.forging.indestructible,
                all(power in item.properties for power in self._target.powers),
            )
            return stand_ins.setdefault(fate, item)

        return _mapped(odds, stand_in)


def _mapped(odds: _Odds, change: Callable[[Item], Item]) -> _Odds:
    changed: _Odds = defaultdict(Fraction)
    for item, chance in odds.items():
        changed[change(item)] += chance
    return changed


@lru_cache(maxsize=4096)
def _rolled(
    variant: Variant,
    first: Item,
    second: Item,
    hammer: Beatitude,
    fields: _Fields,
    minds_cooling: bool,
) -> dict[tuple[Any, ...], Fraction]:
    """Returns the odds of the fields' values, leaving out a refusal and a forge that cools."""
    try:
        work = Combination(variant, recipe_for(variant, first, second), first, second, hammer)
    except Refusal:
        return {}

    def roll(dice: Dice) -> tuple[Any, ...] | None:
        values = tuple(getattr(work, field)(dice) for field in fields)
        return None if minds_cooling and cools_forge(work.recipe, values[0], dice) else values

    return {values: chance for values, chance in distribution(roll).items() if values}
