"""Forging one piece from two heroes' parts.

The asker's hammer does the work, at the forge of the helper, who is the one at hand. So the asker
gives up only what they offered, and whatever befalls the forge befalls someone who has just agreed.

A gift yields one page for a pair of parts, and this yields two. To keep a second account from
farming that, firsts and records go to the asker alone, and a hero has a part in only so many joint
forgings a week, whoever the partners are.
"""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import product

from bot.rules.character.discoveries import discover
from bot.rules.character.equipment import part_with
from bot.rules.character.gear import take_up_best_gear
from bot.rules.core.dice import SeededDice
from bot.rules.core.outcomes import Event, Refusal
from bot.rules.forge.combining import can_go_into
from bot.rules.forge.forging import MIN_STRENGTH, Forged, forge, hammer_beatitude, hammers
from bot.rules.forge.pages import with_page
from bot.rules.forge.site import ForgeLost
from bot.rules.forge.stars import foreseen
from bot.rules.model.catalogue import Thing
from bot.rules.model.cookbook import Ingredient, Recipe
from bot.rules.model.hero import Hero
from bot.rules.model.items import Beatitude, Item
from bot.rules.model.known_map import KnownMap
from bot.rules.model.pieces import Piece
from bot.rules.model.turn import Turn
from bot.rules.model.variant import Variant
from bot.rules.play import is_allowed
from bot.rules.surplus.ranking import gear_in_use, would_miss
from bot.rules.surplus.room import Smelted, Stashed
from bot.rules.surplus.worth import worth

MOST_IN_A_WEEK = 3
WEEK = timedelta(days=7)

_PARTS_WEIGHED = 4  # of each hero's, for one side of a recipe
_BORROWED = "#"


@dataclass(frozen=True, slots=True)
class Terms:
    """What a helper is asked to agree to. A proposal stores it, so its fields keep their names."""

    askers_part: Item
    helpers_part: Item
    asker_first: bool
    hammer: Beatitude
    are_revised: bool = False
    """They replace earlier terms that went unaccepted, which the helper may mistake them for."""

    @property
    def parts(self) -> tuple[Item, Item]:
        """The two in the order in which they go in."""
        parts = self.askers_part, self.helpers_part
        return parts if self.asker_first else (parts[1], parts[0])

    def piece(self, variant: Variant) -> Piece:
        return foreseen(variant, *self.parts, self.hammer)


class ForgedTogether(Event):
    piece: Piece
    part: Item
    """What the helper put in."""
    discovery: Event | None
    """It is set if the page is new to the helper."""
    name: str
    asker: Hero
    askers_events: tuple[Event, ...]


class PartGone(Refusal):
    """The helper no longer has the part as it was asked for."""

    part: Item


class AskerCannot(Refusal):
    """The asker's side of the terms no longer holds."""

    name: str


class NoRoomForPiece(Refusal):
    pass


class EnoughThisWeek(Refusal):
    name: str
    """Empty for the speaker."""
    ends_in: timedelta


def best_terms(
    asker: Hero, helper: Hero, thing: Thing, using: Collection[str] = ()
) -> Terms | None:
    """Returns the terms that cost the helper least, and of those the ones with the most stars.

    If `using` has any letters, the asker's part is one of them.
    """
    options = list(_possible_terms(asker, helper, thing, using))
    if not options:
        return None
    variant, askers_gear, helpers_gear = asker.variant, gear_in_use(asker), gear_in_use(helper)

    def cost(terms: Terms) -> tuple[object, ...]:
        piece = terms.piece(variant)
        return (
            bool(would_miss(helper, [terms.helpers_part], helpers_gear)),
            bool(would_miss(asker, [terms.askers_part], askers_gear)),
            worth(variant, terms.helpers_part),
            -piece.stars,
            piece.item.beatitude is Beatitude.CURSED,
            worth(variant, terms.askers_part),
        )

    return min(options, key=cost)


def parts_for(hero: Hero, recipe: Recipe, side: Ingredient) -> dict[str, Item]:
    """Returns, by letter, what the hero could put in for one side of a recipe."""
    pack = hero.pack
    held = [(letter, item) for letter, item in pack.items.items() if item.thing is side.thing]
    return {
        letter: item.times(side.count_needed)
        for letter, item in held
        if item.quantity >= side.count_needed
        and can_go_into(hero.variant, recipe, item)
        and _is_free(hero, letter)
    }


def sides_of(variant: Variant, thing: Thing) -> Iterator[tuple[Recipe, Ingredient, Ingredient]]:
    """Yields each recipe for the thing, with each way to share out its two ingredients."""
    for recipe in variant.cookbook.making(thing):
        for sides in dict.fromkeys([(recipe.first, recipe.second), (recipe.second, recipe.first)]):
            yield recipe, *sides


def check_has_turns(hero: Hero, name: str = "") -> None:
    if len(recent := _this_weeks(hero)) >= MOST_IN_A_WEEK:
        raise EnoughThisWeek(name, min(recent) + WEEK - hero.as_of)


def check_asker(asker: Hero, terms: Terms) -> None:
    """Refuses if the asker could not do their share, even with the best of helpers."""
    check_has_turns(asker)
    atlas, _ = KnownMap().note(replace(asker.variant.home_forge, lit=False))
    helper = replace(asker, atlas=atlas, conditions={}, strength=MIN_STRENGTH)
    _at_helpers_forge(Turn(helper, SeededDice(b"", 0)), asker, terms)


def can_offer(asker: Hero, terms: Terms) -> bool:
    return is_allowed(asker, lambda _: check_asker(asker, terms))


def check_terms_hold(asker: Hero, helper: Hero, terms: Terms, name: str) -> None:
    """Raises a refusal for the helper if either pack no longer allows the terms."""
    letter_of(helper, terms.helpers_part)
    if hammer_beatitude(asker) is not terms.hammer or not can_offer(asker, terms):
        raise AskerCannot(name)


def forge_together(turn: Turn, asker: Hero, terms: Terms, name: str) -> None:
    """Plays the helper's acceptance. The event carries the asker's new state, to be stored too."""
    check_has_turns(turn.hero)
    check_terms_hold(asker, turn.hero, terms, name)
    work = _at_helpers_forge(turn, asker, terms)
    forged = next(event for event in work.events if isinstance(event, Forged))
    part = part_with(turn, letter_of(turn.hero, terms.helpers_part), terms.helpers_part.quantity)
    # The discovery is told within the event. As one of the turn's own, it would claim a first.
    page = Turn(with_page(turn.hero, forged.piece), turn.dice)
    discover(page, forged.piece.page, len(turn.variant.cookbook.results))
    turn.hero = _counted(replace(page.hero, atlas=work.atlas))

    work.hero = _in_place_of(asker, _counted(work.hero))
    take_up_best_gear(work)
    piece, discovery = Piece(forged.item, forged.stars), next(iter(page.events), None)
    turn.report(ForgedTogether(piece, part, discovery, name, work.hero, tuple(work.events)))
    turn.events += (event for event in work.events if isinstance(event, ForgeLost))
    take_up_best_gear(turn)


def _at_helpers_forge(turn: Turn, asker: Hero, terms: Terms) -> Turn:
    """Plays an ordinary forging for the asker, with the helper's part, forge and fitness."""
    own = letter_of(asker, terms.askers_part)
    work = Turn(_in_place_of(turn.hero, asker), turn.dice)
    work.pack = asker.pack.put(_BORROWED, terms.helpers_part)
    forge(work, *((own, _BORROWED) if terms.asker_first else (_BORROWED, own)))
    if any(isinstance(event, Smelted | Stashed) for event in work.events):
        raise NoRoomForPiece
    return work


def _in_place_of(other: Hero, hero: Hero) -> Hero:
    """Returns the hero at the other's forge, and as fit as the other."""
    return replace(hero, atlas=other.atlas, conditions=other.conditions, strength=other.strength)


def _possible_terms(
    asker: Hero, helper: Hero, thing: Thing, using: Collection[str]
) -> Iterator[Terms]:
    variant = asker.variant

    def plainest(parts: Collection[Item]) -> list[Item]:
        return sorted(dict.fromkeys(parts), key=lambda part: worth(variant, part))[:_PARTS_WEIGHED]

    for recipe, askers_side, helpers_side in sides_of(variant, thing):
        own = parts_for(asker, recipe, askers_side)
        offered = plainest([part for letter, part in own.items() if letter in (using or own)])
        wanted = plainest(parts_for(helper, recipe, helpers_side).values()) if offered else []
        for askers, helpers, asker_first in product(offered, wanted, (False, True)):
            terms = Terms(askers, helpers, asker_first, hammer_beatitude(asker))
            with suppress(Refusal):
                terms.piece(variant)
                yield terms


def _is_free(hero: Hero, letter: str) -> bool:
    pack = hero.pack
    return not (pack.stays_on(letter) or letter == pack.chained or hammers(hero) == [letter])


def letter_of(hero: Hero, part: Item) -> str:
    """Finds an item that is exactly like the part, and one that is not in use if there is one."""
    alike = [
        letter
        for letter, item in hero.pack
        if item.quantity >= part.quantity
        and item.times(part.quantity) == part
        and _is_free(hero, letter)
    ]
    if not alike:
        raise PartGone(part)
    return min(alike, key=hero.pack.letters_in_use.__contains__)


def _this_weeks(hero: Hero) -> list[datetime]:
    """One from far in the future was made under a wrong clock, and would never lapse."""
    return [moment for moment in hero.joint_forgings if abs(hero.as_of - moment) < WEEK]


def _counted(hero: Hero) -> Hero:
    return replace(hero, joint_forgings=(*_this_weeks(hero), hero.as_of))
