"""A variant's recipes, and the ways to look one up."""

from collections.abc import Callable, Iterable, Mapping, Set
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from bot.rules.model.catalogue import Artifact, Kind, Thing


class Ingredient(NamedTuple):
    thing: Thing
    count_needed: int = 1


@dataclass(frozen=True, slots=True, eq=False)
class Recipe:
    first: Ingredient
    second: Ingredient
    result: Thing
    batch: Mapping[int, int]
    """The odds of each number that it may yield, lowest first. It is empty if it yields one."""
    needs_darkness: bool

    @property
    def makes_batch(self) -> bool:
        return bool(self.batch)

    @property
    def makes_artifact(self) -> bool:
        return isinstance(self.result, Artifact)

    @property
    def things(self) -> frozenset[Thing]:
        return frozenset((self.first.thing, self.second.thing))

    def needs(self, thing: Thing) -> int:
        """How many of `thing` one side of the recipe takes."""
        return (self.first if self.first.thing is thing else self.second).count_needed

    def partner_of(self, thing: Thing) -> Ingredient:
        return self.second if self.first.thing is thing else self.first


@dataclass(frozen=True, slots=True)
class Page:
    chapter: str
    title: str
    recipes: tuple[Recipe, ...]
    smithed: tuple[Kind, ...] = ()
    """What a dNetHack smith makes of ingots, which takes no recipe."""

    @property
    def things(self) -> list[Thing]:
        return [*dict.fromkeys(recipe.result for recipe in self.recipes), *self.smithed]


@dataclass(frozen=True, eq=False)
class Cookbook:
    pages: tuple[Page, ...]

    @cached_property
    def recipes(self) -> tuple[Recipe, ...]:
        return tuple(recipe for page in self.pages for recipe in page.recipes)

    @cached_property
    def results(self) -> Set[Thing]:
        """The results keep the book's order, so that ties among them break alike in every run."""
        return dict.fromkeys(recipe.result for recipe in self.recipes).keys()

    @cached_property
    def things(self) -> Set[Thing]:
        """All that has a page, whether a recipe or a smith makes it."""
        return dict.fromkeys(thing for page in self.pages for thing in page.things).keys()

    @cached_property
    def chapters(self) -> dict[str, tuple[Page, ...]]:
        return {
            page.chapter: tuple(other for other in self.pages if other.chapter == page.chapter)
            for page in self.pages
        }

    @cached_property
    def _by_pair(self) -> dict[frozenset[Thing], Recipe]:
        return {recipe.things: recipe for recipe in self.recipes}

    @cached_property
    def _by_result(self) -> dict[Thing, list[Recipe]]:
        return {thing: [r for r in self.recipes if r.result is thing] for thing in self.results}

    @cached_property
    def _by_ingredient(self) -> dict[Thing, list[Recipe]]:
        ingredients = frozenset[Thing]().union(*self._by_pair)
        return {thing: [r for r in self.recipes if thing in r.things] for thing in ingredients}

    @cached_property
    def levels(self) -> dict[Thing, int]:
        """For each thing, how many forgings deep it is. What can only be found is at level 0."""
        levels = {thing: 0 for thing in self._by_ingredient if thing not in self.results}
        while pending := [r for r in self.recipes if r.result not in levels]:
            within_reach = [r for r in pending if r.things <= levels.keys()]
            levels |= dict.fromkeys((r.result for r in within_reach), max(levels.values()) + 1)
            if not within_reach:
                # Hack'EM 1.2.2 makes a mace only of a war hammer, and that only of a mace.
                circular = (r.result for r in pending if r.result in self.needed_for([r.result]))
                levels[next(circular)] = 0
        return levels

    @cached_property
    def simplest_first(self) -> list[Recipe]:
        return sorted(self.recipes, key=lambda recipe: self.levels[recipe.result])

    def combining(self, first: Thing, second: Thing) -> Recipe | None:
        return self._by_pair.get(frozenset((first, second)))

    def making(self, thing: Thing) -> list[Recipe]:
        return self._by_result.get(thing, [])

    def using(self, thing: Thing) -> list[Recipe]:
        return self._by_ingredient.get(thing, [])

    def needed_for(
        self, results: Iterable[Thing], unless: Callable[[Thing], bool] = lambda _: False
    ) -> set[Thing]:
        """Returns all ingredients, direct or not. `unless` picks those that need not be made."""
        needed: set[Thing] = set()
        to_make = list(results)
        while to_make:
            for recipe in self.making(to_make.pop()):
                new = recipe.things - needed
                needed |= new
                to_make += [thing for thing in new if not unless(thing)]
        return needed

    def forged_only(self, thing: Thing) -> bool:
        """Whether it is an artifact that can only be forged."""
        return isinstance(thing, Artifact) and thing in self.results
