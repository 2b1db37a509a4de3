"""Routes from a hero's pack to the things in the cookbook.

Every hint weighs the whole cookbook, so this search is greedy where that of `!plan` is exact. It
takes the plainest stack that will do, and forges in the cookbook's order unless a material calls
for the other. Getting the most out of fine ingredients is left to the player.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import NamedTuple

from bot.rules.forge.forging import hammers
from bot.rules.inventory.smelting import scrap_price
from bot.rules.model.catalogue import Kind, Material, Thing
from bot.rules.model.cookbook import Ingredient, Recipe
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item
from bot.rules.surplus.ranking import gear_in_use

MAX_FORGINGS = 12

# Effort is counted in forgings. One thing to find outweighs any route that can be taken now.
ONE_FIND = 100
FAR_OFF = 10 * ONE_FIND
_PURCHASE = 3
_FETCH = 4  # What is in the stash was too good to smelt.
_ARTIFACT = 400
_LEVEL_DEEPER = 20


class Held(NamedTuple):
    letter: str
    item: Item


class Bought(NamedTuple):
    item: Item
    price: int


class Stored(NamedTuple):
    item: Item
    """A whole stack from the stash."""


class Lacking(NamedTuple):
    item: Item


@dataclass(frozen=True, eq=False)
class Route:
    """A forging, and how each of its two parts is come by."""

    recipe: Recipe
    first: "Part"
    second: "Part"
    item: Item
    """A plain one, in the material that it will have."""

    @cached_property
    def parts(self) -> list["Part"]:
        """At any remove, and ending with the route itself."""
        below = (p.parts if isinstance(p, Route) else [p] for p in (self.first, self.second))
        return [*(part for parts in below for part in parts), self]

    @property
    def steps(self) -> list["Route"]:
        """The forgings, in an order in which they can be done."""
        return [part for part in self.parts if isinstance(part, Route)]

    @property
    def held(self) -> list[Held]:
        return [part for part in self.parts if isinstance(part, Held)]

    @property
    def lacking(self) -> list[Item]:
        return [part.item for part in self.parts if isinstance(part, Lacking)]

    @property
    def price(self) -> int:
        return sum(part.price for part in self.parts if isinstance(part, Bought))

    def takes(self, letter: str) -> int:
        """How many items of that stack."""
        return sum(
            step.recipe.needs(part.item.thing)
            for step in self.steps
            for part in (step.first, step.second)
            if isinstance(part, Held) and part.letter == letter
        )


Part = Held | Bought | Stored | Lacking | Route
_Materials = frozenset[Material] | None


class _Tally(NamedTuple):
    """What a route has taken so far."""

    used: Mapping[str, int]
    fetched: tuple[int, ...] = ()
    scrap: int = 0
    forgings: int = 0
    effort: float = 0

    def harder_by(self, effort: float) -> "_Tally":
        return self._replace(effort=self.effort + effort)


class _Bounds(NamedTuple):
    above: tuple[Thing, ...]
    """What this part goes into, and so must not be made of."""
    ceiling: float
    """The effort at which it is no longer worth going on."""


class _Found(NamedTuple):
    part: Part
    tally: _Tally

    @property
    def effort(self) -> float:
        return self.tally.effort


class Router:
    """Finds routes for one hero as they stand. The hammer is never an ingredient."""

    def __init__(self, hero: Hero, *, uses_gear: bool = False) -> None:
        self.hero = hero
        self._cookbook = hero.variant.cookbook
        self.gear = gear_in_use(hero)
        self._stacks = _stacks_by_thing(hero, self.gear, uses_gear=uses_gear)
        self._stash: dict[Thing, list[tuple[int, Item]]] = defaultdict(list)
        for number, item in sorted(enumerate(hero.stash), key=lambda entry: _fineness(entry[1])):
            if item.forgeable and not item.artifact:
                self._stash[item.thing].append((number, item))
        self._finds = effort_to_find(hero)
        kinds = (thing for thing in self._finds if isinstance(thing, Kind))
        self._prices: dict[Thing, int] = {
            kind: price for kind in kinds if (price := scrap_price(hero.variant, hero, kind))
        }
        self._least = self._least_efforts()

    def least_effort(self, thing: Thing) -> float:
        """Quick to work out, and never more than the effort of its route."""
        return min(map(self._estimate, self._cookbook.making(thing)))

    def route(
        self, thing: Thing, material: Material | None = None, ceiling: float = FAR_OFF
    ) -> tuple[Route, float] | None:
        """With its effort. None if that would reach the ceiling, or pass `MAX_FORGINGS`."""
        wanted, bounds = frozenset([material]) if material else None, _Bounds((), ceiling)
        best = self._forge_any(Ingredient(thing), wanted, _Tally({}), bounds, None)
        return (best.part, best.effort) if best and isinstance(best.part, Route) else None

    def _least_efforts(self) -> dict[Thing, float]:
        """As if what is held, and the scrap, could be used again and again."""
        affordable = (thing for thing, price in self._prices.items() if price <= self.hero.scrap)
        self._least = self._finds | dict.fromkeys(self._stash, _FETCH)
        self._least |= dict.fromkeys(affordable, _PURCHASE) | dict.fromkeys(self._stacks, 0)
        changed = True
        while changed:
            changed = False
            for recipe in self._cookbook.simplest_first:
                if (effort := self._estimate(recipe)) < self._least.get(recipe.result, math.inf):
                    self._least[recipe.result], changed = effort, True
        return self._least

    def _estimate(self, recipe: Recipe) -> float:
        least = self._least.get
        return 1 + least(recipe.first.thing, math.inf) + least(recipe.second.thing, math.inf)

    def _obtain(
        self, need: Ingredient, wanted: _Materials, tally: _Tally, bounds: _Bounds
    ) -> _Found | None:
        thing, count = need
        for held in self._stacks.get(thing, ()):
            used = tally.used.get(held.letter, 0) + count
            if used <= held.item.quantity and (wanted is None or held.item.material in wanted):
                return _Found(held, tally._replace(used={**tally.used, held.letter: used}))
        if thing in bounds.above:
            return None
        best = _easiest([self._buy_or_find(need, wanted, tally), self._fetch(need, wanted, tally)])
        best = best if best and best.effort < bounds.ceiling else None
        return self._forge_any(need, wanted, tally, bounds, best)

    def _forge_any(
        self,
        need: Ingredient,
        wanted: _Materials,
        tally: _Tally,
        bounds: _Bounds,
        best: _Found | None,
    ) -> _Found | None:
        """By whichever recipe is easier than the best way so far."""
        for recipe in self._cookbook.making(need.thing):
            ceiling = best.effort if best else bounds.ceiling
            may_be_easier = tally.effort + self._estimate(recipe) < ceiling
            if may_be_easier and need.count_needed <= min(recipe.batch, default=1):
                within = _Bounds((*bounds.above, need.thing), ceiling)
                best = self._forge(recipe, wanted, tally, within) or best
        return best

    def _fetch(self, need: Ingredient, wanted: _Materials, tally: _Tally) -> _Found | None:
        for number, item in self._stash.get(need.thing, ()):
            suits = item.quantity >= need.count_needed and (not wanted or item.material in wanted)
            if suits and number not in tally.fetched:
                after = tally._replace(fetched=(*tally.fetched, number))
                return _Found(Stored(item), after.harder_by(_FETCH))
        return None

    def _buy_or_find(self, need: Ingredient, wanted: _Materials, tally: _Tally) -> _Found | None:
        thing, count = need
        if thing not in self._finds:
            return None
        item = _commonest(need)
        if wanted and item.material not in wanted:
            material = next((m for m in item.kind.made_of if m in wanted), None)
            if material is None:
                return None
            item = replace(item, material=material)
        elif thing in self._prices:
            price = self._prices[thing] * count
            if (spent := tally.scrap + price) <= self.hero.scrap:
                return _Found(Bought(item, price), tally._replace(scrap=spent).harder_by(_PURCHASE))
        return _Found(Lacking(item), tally.harder_by(self._finds[thing]))

    def _forge(
        self, recipe: Recipe, wanted: _Materials, tally: _Tally, bounds: _Bounds
    ) -> _Found | None:
        if tally.forgings == MAX_FORGINGS:
            return None
        tally = tally._replace(forgings=tally.forgings + 1).harder_by(1)
        result = _plain(recipe.result)
        legal = result.kind.made_of
        suitable = frozenset(m for m in legal if (m in wanted if wanted else m.forgeable))
        if wanted is None:
            pair = self._pair(recipe.first, recipe.second, None, tally, bounds)
            if pair is None:
                return None
            first, second, after = pair
            if recipe.makes_artifact:
                return _Found(Route(recipe, first, second, result), after)
            for one, giver in ((first, second), (second, first)):
                if giver.item.material in (suitable or legal):
                    made = _plain(recipe.result, giver.item.material)
                    return _Found(Route(recipe, one, giver, made), after)
            if self.hero.variant.switches.rolls_material and len(bounds.above) == 1:
                return _Found(Route(recipe, first, second, result), after)
        return _easiest(self._passing_on(recipe, suitable, tally, bounds)) if suitable else None

    def _passing_on(
        self, recipe: Recipe, wanted: _Materials, tally: _Tally, bounds: _Bounds
    ) -> Iterator[_Found]:
        """Each way to have a part of a wanted material picked second."""
        orders = ((recipe.first, recipe.second), (recipe.second, recipe.first))
        for one, giver in dict.fromkeys(orders):
            if pair := self._pair(one, giver, wanted, tally, bounds):
                first, second, after = pair
                made = _plain(recipe.result, second.item.material)
                yield _Found(Route(recipe, first, second, made), after)

    def _pair(
        self,
        one: Ingredient,
        giver: Ingredient,
        wanted: _Materials,
        tally: _Tally,
        bounds: _Bounds,
    ) -> tuple[Part, Part, _Tally] | None:
        spoken_for = self._least.get(one.thing, math.inf)
        second = self._obtain(
            giver, wanted, tally, _Bounds(bounds.above, bounds.ceiling - spoken_for)
        )
        first = second and self._obtain(one, None, second.tally, bounds)
        return (first.part, second.part, first.tally) if first and second else None


def _easiest(options: Iterable[_Found | None]) -> _Found | None:
    return min(filter(None, options), key=lambda found: found.effort, default=None)


def effort_to_find(hero: Hero) -> dict[Thing, float]:
    """For all that can be found: the more, the rarer it is and the further below the hero."""
    variant = hero.variant
    artifacts = (a for a in variant.artifacts.values() if not variant.cookbook.forged_only(a))
    efforts: dict[Thing, float] = dict.fromkeys(artifacts, _ARTIFACT)
    for row in variant.dungeon.loot:
        descent = max(0, row.from_depth - hero.depth)
        efforts |= dict.fromkeys(
            row.kinds, ONE_FIND * (1 + 1 / row.weight) + descent * _LEVEL_DEEPER
        )
    return efforts


@cache
def _commonest(need: Ingredient) -> Item:
    """Plain ones that a forge will take."""
    item = Item.plain(need.thing).times(need.count_needed)
    odds = item.kind.made_of
    metal = max(odds, key=lambda material: (material.forgeable, odds[material]))
    return item if item.forgeable else replace(item, material=metal)


@cache
def _plain(thing: Thing, material: Material | None = None) -> Item:
    item = Item.plain(thing)
    return replace(item, material=material or item.material)


def _stacks_by_thing(hero: Hero, gear: set[str], *, uses_gear: bool) -> dict[Thing, list[Held]]:
    """The plainest first, and gear in use last."""
    hammer = hammers(hero)[:1]
    stacks = defaultdict(list)
    for letter, item in sorted(hero.pack, key=lambda e: (e[0] in gear, _fineness(e[1]))):
        is_free = uses_gear or item.artifact or letter not in gear
        if item.forgeable and is_free and letter not in hammer:
            stacks[item.thing].append(Held(letter, item))
    return dict(stacks)


def _fineness(item: Item) -> tuple[int, ...]:
    return item.object_property is not None, item.enchantment, item.material.hardness
