"""Ranks what a hero has yet to discover, from what is in reach to what is far off."""

from bisect import insort
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.rules.core.outcomes import Refusal
from bot.rules.dnethack.brands import open_forms
from bot.rules.dnethack.reshaping import knows_form
from bot.rules.making.routes import FAR_OFF, ONE_FIND, Route, Router, effort_to_find
from bot.rules.making.steps import (
    FarOff,
    Lacks,
    WouldUseUp,
    obstacle_to_forging,
    obstacle_to_reshaping,
)
from bot.rules.model.catalogue import Material, Thing
from bot.rules.model.dnethack_tables import Route as WayToAForm
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item


class Aim(NamedTuple):
    thing: Thing
    effort: float
    obstacle: Refusal | None
    """What would stop the work even with nothing lacking."""
    lacking: Sequence[Item] = ()
    costs: Sequence[Item] = ()
    """The artifacts and the best gear that it would use up."""
    price: int = 0
    steps: Sequence[Route] = ()
    """None are needed for a Brand's form."""
    material: Material | None = None
    """If one was asked for."""

    @property
    def is_ready(self) -> bool:
        return not (self.lacking or self.obstacle)

    def refusal(self, *, confirmed: bool) -> Refusal | None:
        if self.obstacle or confirmed or not self.costs:
            return self.obstacle
        return WouldUseUp(self.thing, self.material, self.costs)


def aims(hero: Hero, *, uses_gear: bool = False, ceiling: float = FAR_OFF) -> Iterator[Aim]:
    """The easiest first. Each is worked out only when it may be the next."""
    if hero.variant.switches.collects_forms:
        yield from sorted((aim for aim in _forms(hero) if aim.effort < ceiling), key=_rank)
        return
    router = Router(hero, uses_gear=uses_gear)
    estimates = {thing: router.least_effort(thing) for thing in hero.undiscovered}
    waiting: list[Aim] = []
    for thing in sorted(estimates, key=lambda thing: (estimates[thing], thing.name)):
        while waiting and waiting[0].effort <= estimates[thing]:
            yield waiting.pop(0)
        if aim := _aim(router, thing, ceiling=ceiling):
            insort(waiting, aim, key=_rank)
    yield from waiting


def in_reach(hero: Hero, *, uses_gear: bool = False) -> Iterator[Aim]:
    """The aims that lack nothing."""
    return aims(hero, uses_gear=uses_gear, ceiling=ONE_FIND)


def aim_for(hero: Hero, thing: Thing, material: Material | None) -> Aim:
    """One that lacks nothing, and takes the best gear only if there is no other way."""
    options = [_aim(Router(hero, uses_gear=uses), thing, material) for uses in (False, True)]
    aim = min(filter(None, options), key=lambda aim: len(aim.lacking), default=None)
    if aim is None:
        raise FarOff(thing, material)
    if aim.lacking:
        raise Lacks(thing, material, aim.lacking, hero.depth)
    return aim


def _aim(
    router: Router, thing: Thing, material: Material | None = None, ceiling: float = FAR_OFF
) -> Aim | None:
    found = router.route(thing, material, ceiling)
    if found is None:
        return None
    route, effort = found
    costs = {
        letter: item
        for letter, item in route.held
        if item.artifact or (letter in router.gear and route.takes(letter) == item.quantity)
    }
    obstacle = obstacle_to_forging(router.hero, route)
    return Aim(
        thing,
        effort,
        obstacle,
        route.lacking,
        [*costs.values()],
        route.price,
        route.steps,
        material,
    )


def _forms(hero: Hero) -> Iterator[Aim]:
    efforts, obstacle = effort_to_find(hero), obstacle_to_reshaping(hero)
    for kind in open_forms(hero.variant, hero.calling, WayToAForm.SHAPE):
        if kind.name in hero.discoveries:
            continue
        if knows_form(hero, kind):
            yield Aim(kind, 0, obstacle)
        else:
            yield Aim(kind, efforts.get(kind, FAR_OFF - 1), obstacle, lacking=[Item.plain(kind)])


def _rank(aim: Aim) -> tuple[float, str]:
    return aim.effort, aim.thing.name
