"""Ranks what a hero could make, from what is in reach to what is far off."""

import math
from bisect import insort
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.rules.character.defence import armor_of
from bot.rules.core.outcomes import Refusal
from bot.rules.dnethack.brands import open_forms
from bot.rules.dnethack.reshaping import knows_form
from bot.rules.making.pieces import finest
from bot.rules.making.routes import (
    FAR_OFF,
    ONE_FIND,
    Held,
    Route,
    Router,
    Stored,
    Takes,
    effort_to_find,
)
from bot.rules.making.steps import (
    FarOff,
    Lacks,
    NoPartOf,
    obstacle_to_forging,
    obstacle_to_reshaping,
)
from bot.rules.model.catalogue import Kind, Material, Slot, Thing
from bot.rules.model.dnethack_tables import BrandSource
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item
from bot.rules.surplus.ranking import would_miss


class Aim(NamedTuple):
    thing: Thing
    effort: float
    obstacle: Refusal | None
    """What would stop the work even with nothing lacking."""
    lacking: Sequence[Item] = ()
    costs: Sequence[Item] = ()
    """The fine items and the best gear that it would use up."""
    price: int = 0
    steps: Sequence[Route] = ()
    """None are needed for a Brand's form."""
    material: Material | None = None
    """If one was asked for."""

    @property
    def name(self) -> str:
        return f"{self.material.name} {self.thing.name}" if self.material else self.thing.name

    @property
    def is_ready(self) -> bool:
        return not (self.lacking or self.obstacle)

    def unknown_parts(self, hero: Hero) -> list[Thing]:
        """Returns what would be made on the way that the hero has never forged."""
        made = (step.recipe.result for step in self.steps[:-1])
        return [thing for thing in made if thing.name not in hero.discoveries]


def aims(hero: Hero, takes: Takes = Takes.PLAIN, ceiling: float = FAR_OFF) -> Iterator[Aim]:
    """Yields the aims, easiest first. Each is worked out only when it may be the next."""
    if hero.variant.switches.collects_forms:
        yield from sorted((aim for aim in _forms(hero) if aim.effort < ceiling), key=_rank)
    else:
        yield from aims_by(Router(hero, takes), ceiling)


def aims_by(router: Router, ceiling: float) -> Iterator[Aim]:
    estimates = {thing: router.least_effort(thing) for thing in router.hero.undiscovered}
    waiting: list[Aim] = []
    near = (thing for thing in estimates if estimates[thing] < ceiling)
    for thing in sorted(near, key=lambda thing: (estimates[thing], thing.name)):
        while waiting and waiting[0].effort <= estimates[thing]:
            yield waiting.pop(0)
        if aim := _aim(router, thing, ceiling=ceiling):
            insort(waiting, aim, key=_rank)
    yield from waiting


def in_reach(hero: Hero, takes: Takes = Takes.PLAIN) -> Iterator[Aim]:
    """Yields the aims that lack nothing."""
    return aims(hero, takes, ceiling=ONE_FIND)


def aim_for(hero: Hero, thing: Thing, material: Material | None) -> Aim:
    """Returns an aim that lacks nothing, taking fine parts or gear only if it must."""
    options = []
    for takes in Takes:
        if aim := _aim(Router(hero, takes), thing, material):
            if not aim.lacking:
                return aim
            options.append(aim)
    if not options:
        raise FarOff(thing, material)
    raise Lacks(thing, material, min((aim.lacking for aim in options), key=len), hero.depth)


def aim_from(hero: Hero, thing: Thing, material: Material | None, part: Held | Stored) -> Aim:
    """Returns an aim whose last forging takes that part, with as plain a partner as there is."""
    for takes in Takes:
        router = Router(hero, takes)
        if route := finest(hero, router.routes_from(part, thing), material):
            return as_aim(router, route, material)
    far = next(Router(hero).routes_from(part, thing, FAR_OFF), None)
    if far and far.lacking:
        raise Lacks(thing, material, far.lacking, hero.depth)
    raise NoPartOf(thing, material, part.item)


def way_to(hero: Hero, thing: Thing) -> Aim | None:
    """Returns the aim however far off it is, unless it takes more than `MAX_FORGINGS`."""
    return _aim(Router(hero, Takes.GEAR), thing, ceiling=math.inf)


def as_aim(
    router: Router, route: Route, material: Material | None = None, effort: float | None = None
) -> Aim:
    return Aim(
        route.recipe.result,
        len(route.parts) - len(route.held) if effort is None else effort,
        obstacle_to_forging(router.hero, route),
        route.lacking,
        would_miss(router.hero, route.owned, router.gear),
        route.price,
        route.steps,
        material,
    )


def _aim(
    router: Router, thing: Thing, material: Material | None = None, ceiling: float = FAR_OFF
) -> Aim | None:
    found = router.route(thing, material, ceiling)
    if found is None:
        return None
    route, effort = found
    if not route.lacking:
        route = finest(router.hero, [route], material) or route
    return as_aim(router, route, material, effort)


def _forms(hero: Hero) -> Iterator[Aim]:
    efforts, obstacle = effort_to_find(hero), obstacle_to_reshaping(hero)
    for kind in open_forms(hero.variant, hero.calling, BrandSource.SHAPE):
        if kind.name in hero.discoveries:
            continue
        if knows_form(hero, kind):
            yield Aim(kind, 0, obstacle)
        else:
            yield Aim(kind, efforts.get(kind, FAR_OFF - 1), obstacle, lacking=[Item.plain(kind)])


def _rank(aim: Aim) -> tuple[float, str]:
    return aim.effort, aim.thing.name


def best_new_armor(hero: Hero) -> Kind | None:
    """Returns armor that the hero could make now, and that is better than any they have."""
    variant = hero.variant
    best: dict[Slot | None, int] = {}
    for _, item in hero.pack:
        best[item.kind.slot] = max(armor_of(variant, item), best.get(item.kind.slot, 0))

    def gain(item: Item) -> int:
        return armor_of(variant, item) - best.get(item.kind.slot, 0)

    results = (thing for thing in variant.cookbook.results if isinstance(thing, Kind))
    wanted = [kind for kind in results if kind.slot and gain(Item.plain(kind)) > 0]
    if not wanted:
        return None
    router = Router(hero)
    found = filter(None, (router.route(kind, ceiling=ONE_FIND) for kind in wanted))
    made = (route.item for route, _ in found if not obstacle_to_forging(hero, route))
    choice = max(made, key=lambda item: (gain(item), item.kind.name), default=None)
    return choice.kind if choice and gain(choice) > 0 else None
