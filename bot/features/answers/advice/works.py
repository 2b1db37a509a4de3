"""Finds what a pack can be forged into, by playing the rules on their likeliest rolls."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import product
from typing import Self

from bot.features.answers.advice.kit import Kit
from bot.features.answers.paste.gear import Held
from bot.rules.core.dice import LikeliestDice
from bot.rules.core.outcomes import Refusal
from bot.rules.forge.combining import Combination, can_go_into, recipe_for
from bot.rules.model.catalogue import Thing
from bot.rules.model.cookbook import Recipe
from bot.rules.model.forging_rules import QUALITY_BONUS
from bot.rules.model.items import Beatitude, Item


@dataclass(frozen=True, slots=True, eq=False)
class Work:
    """An item of the pack as it is, or the likeliest result of forging two works."""

    item: Item
    parts: tuple[Held, ...]
    """What it takes from the pack, in the order picked."""
    forging: Combination | None = None
    inputs: tuple[Self, ...] = ()

    @property
    def steps(self) -> tuple[Self, ...]:
        """The works that are forged, in order, ending with this one."""
        earlier = (step for each in self.inputs for step in each.steps)
        return (*earlier, self) if self.inputs else ()

    @property
    def forgings(self) -> list[Combination]:
        return [step.forging for step in self.steps if step.forging]


Bench = dict[Thing, list[Work]]


def works_from(kit: Kit, hammer: Beatitude, is_wanted: Callable[[Thing], bool]) -> list[Work]:
    """Returns wanted pieces whose two parts are each held, or forged from two that are."""
    recipes = kit.variant.cookbook.recipes
    usable = (part for part in kit.parts if _is_workable(kit, part.item))
    held = _shortlisted(map(as_it_is, usable))
    wanted = [recipe for recipe in recipes if is_wanted(recipe.result)]
    possible = [r for r in recipes if all(thing in held for thing in r.things)]
    # An artifact always cools the forge, so nothing can follow it.
    halfway = {recipe.result for recipe in possible if not recipe.makes_artifact}
    finals = [r for r in wanted if all(t in held or t in halfway for t in r.things)]
    needed = {thing for recipe in finals for thing in recipe.things}
    first_round = [
        work
        for recipe in possible
        if recipe in finals or recipe.result in needed
        for work in _forged(kit, hammer, recipe, held, held)
    ]
    made = _shortlisted(work for work in first_round if work.item.thing in halfway)
    benches = ((made, held), (held, made), (made, made))
    chains = (w for r in finals for pair in benches for w in _forged(kit, hammer, r, *pair))
    return [*(work for work in first_round if is_wanted(work.item.thing)), *chains]


def as_it_is(held: Held) -> Work:
    return Work(held.item, (held,))


def _is_workable(kit: Kit, item: Item) -> bool:
    recipes = kit.variant.cookbook.using(item.thing)
    return any(can_go_into(kit.variant, recipe, item) for recipe in recipes)


def _forged(
    kit: Kit, hammer: Beatitude, recipe: Recipe, ones: Bench, others: Bench
) -> Iterator[Work]:
    variant = kit.variant
    for one, other in product(
        ones.get(recipe.first.thing, ()), others.get(recipe.second.thing, ())
    ):
        if not _suffices(one, other):
            continue
        for first, second in ((one, other), (other, one))[: 1 + (recipe.first != recipe.second)]:
            try:
                recipe_for(variant, first.item, second.item)
            except Refusal:
                continue
            forging = Combination(variant, recipe, first.item, second.item, hammer)
            parts = (*first.parts, *second.parts)
            yield Work(forging.result(LikeliestDice()), parts, forging, (first, second))


def _suffices(one: Work, other: Work) -> bool:
    """Tells whether the pack holds enough for both. Missiles go by the handful, so only once."""
    parts = (*one.parts, *other.parts)
    return all(
        parts.count(part) <= (1 if part.item.kind.missile else part.item.quantity) for part in parts
    )


def _shortlisted(works: Iterable[Work]) -> Bench:
    """Keeps a few works of each kind, which bounds the search whatever the pack."""
    by_thing: Bench = defaultdict(list)
    for work in works:
        by_thing[work.item.thing].append(work)
    return {thing: _finest(alike) for thing, alike in by_thing.items()}


def _finest(works: list[Work]) -> list[Work]:
    """Returns the cheapest two, and the best for each trait that a forging passes on."""
    by_cost = sorted(works, key=_cost)
    best = (max(by_cost, key=lambda work: trait(work.item)) for trait in _TRAITS)
    return list(dict.fromkeys((*by_cost[:2], *best)))


def _cost(work: Work) -> tuple[int, bool, int]:
    in_use = sum(part.in_use for part in work.parts)
    return in_use, work.item.beatitude is Beatitude.CURSED, work.item.enchantment < 0


_TRAITS: tuple[Callable[[Item], int], ...] = (
    lambda item: item.enchantment,
    lambda item: item.material.hardness,
    lambda item: item.material.name == "silver",
    lambda item: item.object_property is not None,
    lambda item: QUALITY_BONUS.get(item.quality, 0),
)
