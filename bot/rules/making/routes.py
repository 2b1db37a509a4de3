"""Routes from a hero's pack to the things in the cookbook.

Every hint weighs the whole cookbook, so this search is greedy: the exact one of `!plan` is too
slow for that, and knows nothing of scrap or the stash. This one takes the plainest stack that will
do, and forges in the cookbook's order unless a material calls for the other. Getting the most out
of fine ingredients is left to the player.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from functools import cache, cached_property
from typing import NamedTuple, TypeVar

from bot.rules.forge.forging import hammers
from bot.rules.model.catalogue import Kind, Material, Thing
from bot.rules.model.cookbook import Ingredient, Recipe
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item
from bot.rules.surplus.ranking import gear_in_use
from bot.rules.surplus.room import scrap_price
from bot.rules.surplus.worth import is_fine, worth

T = TypeVar("T")

MAX_FORGINGS = 12

# Effort is counted in forgings. One thing to find outweighs any route that can be taken now.
ONE_FIND = 100
FAR_OFF = 10 * ONE_FIND
_PURCHASE = 3
_FETCH = 4  # What is in the stash was too good to smelt.
_ARTIFACT = 400
_LEVEL_DEEPER = 20


class Takes(IntEnum):
    """The best parts that a route may use. A recipe that names an artifact always takes it."""

    PLAIN = auto()
    FINE = auto()
    GEAR = auto()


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
        """All the parts at any remove, ending with the route itself."""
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
    def owned(self) -> list[Item]:
        """The items that the route takes from the pack and the stash."""
        return [
            part.item.times(step.recipe.needs(part.item.thing))
            for step in self.steps
            for part in (step.first, step.second)
            if isinstance(part, Held | Stored)
        ]

    @property
    def lacking(self) -> list[Item]:
        return [part.item for part in self.parts if isinstance(part, Lacking)]

    @property
    def price(self) -> int:
        return sum(part.price for part in self.parts if isinstance(part, Bought))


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

    def __init__(self, hero: Hero, takes: Takes = Takes.PLAIN) -> None:
        self.hero = hero
        self._cookbook = hero.variant.cookbook
        self.gear = gear_in_use(hero)
        self._stacks = _stacks_by_thing(hero, self.gear, takes)
        self._stash: dict[Thing, list[tuple[int, Item]]] = defaultdict(list)
        for number, item in sorted(enumerate(hero.stash), key=lambda e: worth(hero.variant, e[1])):
            is_free = takes >= Takes.FINE or not is_fine(hero.variant, item)
            if item.forgeable and is_free and not item.artifact:
                self._stash[item.thing].append((number, item))
        self._finds = effort_to_find(hero)
        kinds = (thing for thing in self._finds if isinstance(thing, Kind))
        self._prices: dict[Thing, int] = {
            kind: price for kind in kinds if (price := scrap_price(hero.variant, hero, kind))
        }
        self._least = self._least_efforts()

    def least_effort(self, thing: Thing) -> float:
        """Returns a quick lower bound on the effort of the thing's route."""
        return min(map(self._estimate, self._cookbook.making(thing)))

    def route(
        self, thing: Thing, material: Material | None = None, ceiling: float = FAR_OFF
    ) -> tuple[Route, float] | None:
        """Returns a route and its effort, or None past the ceiling or `MAX_FORGINGS`."""
        wanted, bounds = frozenset([material]) if material else None, _Bounds((), ceiling)
        best = self._forge_any(Ingredient(thing), wanted, _Tally({}), bounds, None)
        return (best.part, best.effort) if best and isinstance(best.part, Route) else None

    def every_part(self) -> Iterator[Held | Stored]:
        """Yields all that the hero has for a forge, fine or not, except the hammer."""
        hero, hammer = self.hero, hammers(self.hero)[:1]
        yield from (Held(k, item) for k, item in hero.pack if item.forgeable and k not in hammer)
        yield from (Stored(item) for item in hero.stash if item.forgeable)

    def routes_from(
        self, part: Held | Stored, thing: Thing, ceiling: float = ONE_FIND
    ) -> Iterator[Route]:
        """Yields a route for each recipe whose last forging can take that very part."""
        for recipe in self._recipes_taking(part, thing):
            if isinstance(part, Held):
                tally = _Tally({part.letter: recipe.needs(part.item.thing)}, forgings=1)
            else:
                tally = _Tally({}, fetched=(self.hero.stash.index(part.item),), forgings=1)
            partner = recipe.partner_of(part.item.thing)
            if found := self._obtain(partner, None, tally, _Bounds((thing,), ceiling)):
                yield Route(recipe, found.part, part, _plain(thing))

    def pairs_with(self, part: Held, thing: Thing) -> Iterator[Route]:
        """Yields a single forging with each fine partner in the pack, the finest first."""
        for recipe in self._recipes_taking(part, thing):
            need = recipe.partner_of(part.item.thing)
            for other in self._fine.get(need.thing, ()):
                if other.item.quantity >= need.count_needed * (1 + (other == part)):
                    yield Route(recipe, other, part, _plain(thing))

    def _recipes_taking(self, part: Held | Stored, thing: Thing) -> Iterator[Recipe]:
        item = part.item
        ways = (recipe for recipe in self._cookbook.making(thing) if item.thing in recipe.things)
        return (recipe for recipe in ways if item.quantity >= recipe.needs(item.thing))

    @cached_property
    def _fine(self) -> dict[Thing, list[Held]]:
        variant = self.hero.variant
        return {
            thing: [held for held in reversed(stacks) if worth(variant, held.item).points > 0]
            for thing, stacks in _stacks_by_thing(self.hero, set(), Takes.GEAR).items()
        }

    def _least_efforts(self) -> dict[Thing, float]:
        affordable = (thing for thing, price in self._prices.items() if price <= self.hero.scrap)
        efforts = self._finds | dict.fromkeys(self._stash, _FETCH)
        efforts |= dict.fromkeys(affordable, _PURCHASE) | dict.fromkeys(self._stacks, 0)
        ways = [(r.result, r.first.thing, r.second.thing, 1) for r in self._cookbook.simplest_first]
        return least_costs(efforts, ways, forging=1)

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
        """Returns the easiest of `best` and the recipes for what is needed."""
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
        """Yields each way to have a part of a wanted material picked second."""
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


def possible_materials(thing: Thing) -> frozenset[Material]:
    return frozenset(thing.made_of)


def least_costs(
    prices: Mapping[T, float], ways: Sequence[tuple[T, T, T, int]], forging: float
) -> dict[T, float]:
    """Returns the least that each thing can cost, were there no end to what is held or found.

    A way is a result, its two parts and how often it is forged. Both this search and that of
    `!plan` take the costs as their lower bounds.
    """
    costs, changed = dict(prices), True
    while changed:
        changed = False
        for result, first, second, times in ways:
            cost = times * (forging + costs.get(first, math.inf) + costs.get(second, math.inf))
            if cost < costs.get(result, math.inf):
                costs[result], changed = cost, True
    return costs


def _easiest(options: Iterable[_Found | None]) -> _Found | None:
    return min(filter(None, options), key=lambda found: found.effort, default=None)


def effort_to_find(hero: Hero) -> dict[Thing, float]:
    """Returns the effort for each findable thing, which grows with its rarity and depth."""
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
    """Returns a plain stack, in a material that a forge will take."""
    item = Item.plain(need.thing).times(need.count_needed)
    odds = item.kind.made_of
    metal = max(odds, key=lambda material: (material.forgeable, odds[material]))
    return item if item.forgeable else replace(item, material=metal)


@cache
def _plain(thing: Thing, material: Material | None = None) -> Item:
    item = Item.plain(thing)
    return replace(item, material=material or item.material)


def _stacks_by_thing(hero: Hero, gear: set[str], takes: Takes) -> dict[Thing, list[Held]]:
    """Returns the stacks that may be used, the plainest first and gear in use last."""
    hammer = hammers(hero)[:1]
    stacks = defaultdict(list)
    for letter, item in sorted(hero.pack, key=lambda e: (e[0] in gear, worth(hero.variant, e[1]))):
        spare = Takes.FINE if is_fine(hero.variant, item) else Takes.PLAIN
        is_free = item.artifact or takes >= (Takes.GEAR if letter in gear else spare)
        if item.forgeable and is_free and letter not in hammer:
            stacks[item.thing].append(Held(letter, item))
    return dict(stacks)
