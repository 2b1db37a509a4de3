"""One step of `!make`: a forging or a reshaping, with the errands that lead up to it.

The errands roll no dice, so the step comes out just as it would have by hand.
"""

from collections.abc import Sequence
from dataclasses import replace

from bot.rules.character.equipment import remove
from bot.rules.character.gear import take_up_best_gear
from bot.rules.character.travel import NoneKnown
from bot.rules.core.outcomes import Event, Refusal
from bot.rules.dnethack.reshaping import reshape
from bot.rules.forge.forging import (
    NeedsDarkness,
    NoCharges,
    forge,
    hammers,
    replace_lost_hammer,
    unfitness,
)
from bot.rules.forge.site import no_forge
from bot.rules.inventory.stowing import unstash
from bot.rules.making.routes import Bought, Route, Stored
from bot.rules.model.catalogue import Brand, Kind, Material, Thing
from bot.rules.model.cookbook import Recipe
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item
from bot.rules.model.known_map import DungeonFeature
from bot.rules.model.pack import Pack, PackFull
from bot.rules.model.turn import Turn
from bot.rules.surplus.room import make_room, receive

Source = str | Bought | Stored
"""A part's letter, or where it is to come from."""


class Made(Event):
    """The summary of many forgings."""

    items: tuple[Item, ...]
    forgings: int
    scrap: int
    fine_parts: tuple[Item, ...]


class WentIn(Event):
    """What a forging by name took from the pack and the stash, and made or bought on the way."""

    parts: tuple[Item, ...]
    scrap: int


class Collected(Event):
    """The summary of many reshapings."""

    forms: tuple[Kind, ...]


class Interrupted(Event):
    thing: Thing


class Lacks(Refusal):
    thing: Thing
    material: Material | None
    items: Sequence[Item]
    depth: int


class FarOff(Refusal):
    thing: Thing
    material: Material | None


class NoPartOf(Refusal):
    thing: Thing
    material: Material | None
    part: Item


class NewPartFirst(Refusal):
    thing: Thing
    part: Thing


class NothingInReach(Refusal):
    pass


class NoBrand(Refusal):
    pass


def obstacle_to_forging(hero: Hero, route: Route) -> Refusal | None:
    forges = [hero.atlas.sites[number] for number in hero.atlas.numbers_of(DungeonFeature.FORGE)]
    recipes = [step.recipe for step in route.steps]
    if not forges:
        return no_forge(hero)
    if any(recipe.needs_darkness for recipe in recipes) and all(site.lit for site in forges):
        return NeedsDarkness(knows_of_dark_forge=False)
    artifacts = sum(recipe.makes_artifact for recipe in recipes)
    if artifacts and hero.variant.hammer.max_charges:
        charges = sum(hero.pack[letter].charges or 0 for letter in hammers(hero))
        if charges < artifacts:
            return NoCharges()
    return unfitness(hero)


def forge_step(turn: Turn, recipe: Recipe, parts: Sequence[Source], keep: set[str]) -> None:
    """Fetches the parts and forges them, sparing the letters in `keep` for later steps."""
    _walk_to(turn, DungeonFeature.FORGE, dark=recipe.needs_darkness)
    replace_lost_hammer(turn, keep)
    brought = sum(not isinstance(part, str) for part in parts)
    frees_a_letter = any(isinstance(p, str) and turn.pack[p].quantity == 1 for p in parts)
    make_room(turn, brought + (not frees_a_letter), keep | {*hammers(turn.hero)[:1]})
    first, second = (_bring(turn, part) for part in parts)
    for letter in sorted(turn.pack.worn & {first, second}):
        remove(turn, letter)
    forge(turn, first, second)
    take_up_best_gear(turn)


def brand_to_reshape(hero: Hero) -> str | None:
    """Returns a Brand whose forge or fountain is on the map, preferring the wielded one."""
    letters = (k for k, item in hero.pack if item.brand and _knows_where(hero, item.brand))
    return max(letters, key=lambda letter: letter == hero.pack.wielded, default=None)


def obstacle_to_reshaping(hero: Hero) -> Refusal | None:
    return None if brand_to_reshape(hero) else _why_no_reshaping(hero)


def reshape_step(turn: Turn, kind: Kind) -> None:
    letter = brand_to_reshape(turn.hero)
    if letter is None:
        raise _why_no_reshaping(turn.hero)
    _reshape_and_return(turn, letter, kind)


def restore_brand(turn: Turn, before: Pack) -> None:
    """Gives each Brand its old form, and takes up the gear that other forms displaced."""
    for letter in before.brands:
        if turn.pack[letter].kind is not before[letter].kind:
            _reshape_and_return(turn, letter, before[letter].kind)
    turn.pack = replace(before, items=turn.pack.items)


def _reshape_and_return(turn: Turn, letter: str, kind: Kind) -> None:
    brand, start = turn.pack[letter].brand, turn.atlas.here
    _walk_to(turn, brand.reshaped_at if brand else DungeonFeature.FORGE)
    turn.pack = replace(turn.pack, worn=turn.pack.worn - {letter})
    reshape(turn, letter, kind)
    turn.atlas = replace(turn.atlas, here=start)


def _knows_where(hero: Hero, brand: Brand) -> bool:
    return bool(hero.atlas.numbers_of(brand.reshaped_at))


def _why_no_reshaping(hero: Hero) -> Refusal:
    held = next((item.brand for _, item in hero.pack if item.brand), None)
    return NoneKnown(held.reshaped_at) if held else NoBrand()


def _walk_to(turn: Turn, feature: DungeonFeature, *, dark: bool = False) -> None:
    atlas = turn.atlas
    suitable = (n for n in atlas.numbers_of(feature) if not (dark and atlas.sites[n].lit))
    turn.atlas = replace(atlas, here=next(suitable, atlas.here))


def _bring(turn: Turn, source: Source) -> str:
    match source:
        case str(letter):
            return letter
        case Bought(item, price):
            turn.hero = replace(turn.hero, scrap=turn.hero.scrap - price)
            return receive(turn, item)
        case Stored(item):
            # Making room may have added to the stack, or pushed it out of a full stash.
            for stack in turn.hero.stash:
                if stack.times(1) == item.times(1):
                    return unstash(turn, stack)
            raise PackFull
