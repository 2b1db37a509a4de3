"""The forgings that are worth a hero's while, and which of them compete for one ingredient."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from bot.rules.character.defence import armor_of
from bot.rules.character.gear import might_of
from bot.rules.forge.stars import is_flawed, stars_of
from bot.rules.making.aims import Aim, aims_by, as_aim
from bot.rules.making.pieces import finest, piece_of, prospects
from bot.rules.making.routes import ONE_FIND, Held, Route, Router, Stored
from bot.rules.model.catalogue import Thing
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item, census
from bot.rules.model.pieces import Merit, Piece
from bot.rules.surplus.worth import worth

FEWEST_OFFERED = 2
MOST_OFFERED = 3  # for a part that makes a piece of several stars
# These bound the work of a hint, however rich the pack.
_PLAIN_PAGES_WEIGHED = 6
_PARTS_WEIGHED = 4
_PARTNERS_WEIGHED = 3

Records = Callable[[], Mapping[str, Merit] | None]
"""Fetches the realm's record for each page, or None for a player who cannot hold one."""


@dataclass(frozen=True)
class Choice:
    aim: Aim
    piece: Piece
    is_new: bool
    stars_gained: int
    takes_record: bool
    starts_from: Held | Stored | None = None
    """The part that it was worked out for. Without one, it is the plainest way to its page."""

    @property
    def route(self) -> Route:
        return self.aim.steps[-1]


def choices(hero: Hero, records: Records) -> list[Choice]:
    """Returns the forgings that fill a page, better one or take a record, the soundest first."""
    if hero.variant.switches.collects_forms:
        return []
    router = Router(hero)
    by_hand = (aim for aim in aims_by(router, ONE_FIND) if not aim.unknown_parts(hero))
    plain = (_judged(hero, records, aim, None) for aim in islice(by_hand, _PLAIN_PAGES_WEIGHED))
    uses = (list(_uses_of(router, records, part)) for part in _promising_parts(router))
    fine = chain.from_iterable(islice(filter(None, uses), _PARTS_WEIGHED))
    return sorted(filter(None, chain(plain, fine)), key=lambda choice: _rank(hero, choice))


def spoiled(hero: Hero) -> Iterator[Route]:
    """Yields the forgings that could be done now, but whose eroded part would cost a star."""
    variant = hero.variant
    eroded = [Held(k, i) for k, i in hero.pack if is_flawed(i) and stars_of(variant, i)]
    if eroded:
        router = Router(hero)
        usable = (part for part in router.every_part() if part in eroded)
        for part in islice(usable, _PARTS_WEIGHED):
            yield from (aim.steps[-1] for aim in _aims_from(router, part) if aim.is_ready)


def alternatives(hero: Hero, ranked: Sequence[Choice]) -> list[Choice]:
    """Returns the first choice and the best of those that it rules out, each for another page."""
    offered = list(ranked[:1])
    for choice in ranked[1:]:
        is_another = all(choice.piece.page != other.piece.page for other in offered)
        if is_another and all(_exclude(hero, choice, other) for other in offered):
            offered.append(choice)
    return offered[: MOST_OFFERED if offered and offered[0].piece.stars > 1 else FEWEST_OFFERED]


def _exclude(hero: Hero, one: Choice, other: Choice) -> bool:
    taken = census([*one.route.owned, *other.route.owned])
    owned = census(item for item in hero.belongings if item.times(1) in taken)
    return bool(taken - owned) or one.aim.price + other.aim.price > hero.scrap


def _rank(hero: Hero, choice: Choice) -> tuple[int, int, float, str]:
    gain = choice.stars_gained + choice.is_new + choice.takes_record
    spent = sum(stars_of(hero.variant, item) for item in choice.route.owned)
    return -gain, spent, choice.aim.effort, choice.piece.page


def _judged(
    hero: Hero, records: Records, aim: Aim, starts_from: Held | Stored | None
) -> Choice | None:
    piece = piece_of(hero, aim.steps[-1])
    if not _is_worth_forging(hero, records, piece):
        return None
    is_new, gained = piece.page not in hero.discoveries, _stars_gained(hero, piece)
    return Choice(aim, piece, is_new, gained, _takes_record(records, piece), starts_from)


def _is_worth_forging(hero: Hero, records: Records, piece: Piece) -> bool:
    is_new = piece.page not in hero.discoveries
    return is_new or _stars_gained(hero, piece) > 0 or _takes_record(records, piece)


def _stars_gained(hero: Hero, piece: Piece) -> int:
    own = hero.merit_of(piece.page)
    return max(0, piece.stars - (own.stars if own else 0))


def _takes_record(records: Records, piece: Piece) -> bool:
    standing = records() if piece.stars else None
    return standing is not None and piece.merit.beats(standing.get(piece.page))


def _promising_parts(router: Router) -> list[Held | Stored]:
    """Returns one of each item that could give a star, the finest first."""
    variant = router.hero.variant
    parts: dict[Item, Held | Stored] = {}
    for part in router.every_part():
        if prospects(variant, one := part.item.times(1)):
            parts.setdefault(one, part)
    ranked = sorted(parts, key=lambda item: (stars_of(variant, item), worth(variant, item)))
    return [parts[item] for item in reversed(ranked)]


def _uses_of(router: Router, records: Records, part: Held | Stored) -> Iterator[Choice]:
    hero = router.hero

    def is_wanted(piece: Piece) -> bool:
        return piece.stars > 0 and _is_worth_forging(hero, records, piece)

    aims = _aims_from(router, part, is_wanted)
    return filter(None, (_judged(hero, records, aim, part) for aim in aims))


def _aims_from(
    router: Router, part: Held | Stored, is_wanted: Callable[[Piece], bool] = lambda _: True
) -> Iterator[Aim]:
    hero = router.hero
    for prospect in prospects(hero.variant, part.item.times(1)):
        # Routes are dear, so a plain partner is sought only if the piece would be wanted.
        for route in _routes_from(router, part, prospect.item.thing, seeks=is_wanted(prospect)):
            piece = piece_of(hero, route)
            if is_wanted(piece) and _spares_gear(router, route, piece.item):
                aim = as_aim(router, route)
                if not aim.unknown_parts(hero):
                    yield aim


def _routes_from(
    router: Router, part: Held | Stored, thing: Thing, *, seeks: bool
) -> Iterator[Route]:
    """Yields the way with a plain partner, and those with a fine one that give more stars."""
    hero = router.hero
    plain = finest(hero, router.routes_from(part, thing)) if seeks else None
    stars = piece_of(hero, plain).stars if plain else 0
    yield from filter(None, [plain])
    if isinstance(part, Held):
        for pair in islice(router.pairs_with(part, thing), _PARTNERS_WEIGHED):
            if (route := finest(hero, [pair])) and piece_of(hero, route).stars > stars:
                yield route


def _spares_gear(router: Router, route: Route, made: Item) -> bool:
    """Whether any of the hero's gear that the route takes is replaced by something as good."""
    hero = router.hero

    def is_replaced(item: Item) -> bool:
        if item.kind.slot:
            guards_as_well = armor_of(hero.variant, made) >= armor_of(hero.variant, item)
            return made.kind.slot is item.kind.slot and guards_as_well
        return not made.kind.slot and might_of(made) >= might_of(item) > 0

    gear: Iterable[Held] = (held for held in route.held if held.letter in router.gear)
    return all(not hero.pack.is_chosen(held.letter) and is_replaced(held.item) for held in gear)
