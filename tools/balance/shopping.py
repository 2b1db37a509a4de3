"""How a sensible player reads their pack against the cookbook."""

from dataclasses import dataclass, field
from functools import cache

from bot.rules.surplus.ranking import gear_in_use

FAR_OFF = 6  # finds; beyond that a project is not thought through


@dataclass
class Project:
    """One result to work towards, with what the pack gives to it."""

    used: set = field(default_factory=set)
    ready: list = field(default_factory=list)
    """Recipes whose two ingredients are at hand, with their letters."""
    missing: int = 0


class Stock:
    """The forgeable items that no project has claimed yet."""

    def __init__(self, hero):
        self.cookbook = hero.variant.cookbook
        keep = gear_in_use(hero) - {hero.pack.wielded} | {"a"}
        self.left, self.letters = {}, {}
        for letter, item in hero.pack:
            if item.forgeable and (item.artifact or letter not in keep):
                self.left[letter] = item.quantity
                self.letters.setdefault(item.thing, []).append(letter)
        self.distance, self.recipe = cache(self.distance), cache(self.recipe)

    def distance(self, thing):
        """Roughly how many finds away it is, as if what is held could be used again and again."""
        if thing in self.letters:
            return 0
        return self.cost(self.recipe(thing)) if self.cookbook.levels[thing] else 1

    def cost(self, recipe):
        return self.distance(recipe.first.thing) + self.distance(recipe.second.thing)

    def recipe(self, thing):
        """Only recipes from simpler things are considered, which rules out cycles."""
        levels = self.cookbook.levels
        simpler = (
            recipe
            for recipe in self.cookbook.making(thing)
            if max(levels[recipe.first.thing], levels[recipe.second.thing]) < levels[thing]
        )
        return min(simpler, key=self.cost, default=None)

    def take(self, project, thing, count):
        for letter in self.letters.get(thing, ()):
            if self.left[letter] >= count:
                self.left[letter] -= count
                project.used.add(letter)
                return letter
        self.make(project, thing)
        return None

    def make(self, project, thing):
        recipe = self.recipe(thing)
        if recipe is None or project.missing > FAR_OFF:
            project.missing += 1
        elif all(pair := [self.take(project, *part) for part in (recipe.first, recipe.second)]):
            project.ready.append((recipe, *pair))


def projects(hero):
    """The undiscovered results, nearest first. Each takes from what the earlier ones left."""
    stock = Stock(hero)

    def nearness(thing):
        return stock.cost(stock.recipe(thing)), stock.cookbook.levels[thing], thing.name

    for thing in sorted(hero.undiscovered, key=nearness):
        project = Project()
        stock.make(project, thing)
        yield project
