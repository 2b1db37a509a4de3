"""Forging two items from the pack, and what that requires of the hero, hammer and forge."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from fractions import Fraction
from itertools import combinations_with_replacement
from typing import NamedTuple

from bot.rules.character.discoveries import discover
from bot.rules.character.equipment import Worn
from bot.rules.core.dice import Dice
from bot.rules.core.outcomes import Event, Refusal
from bot.rules.forge.combining import check_one_stack, combine, recipe_for
from bot.rules.forge.pages import credit_forging
from bot.rules.forge.site import ForgeEnd, forge_here, lose_forge
from bot.rules.forge.stars import is_flawed, virtues
from bot.rules.model.catalogue import HAMMER_SKILL, Condition, Kind, Property
from bot.rules.model.cookbook import Recipe
from bot.rules.model.hero import Deed, Hero
from bot.rules.model.items import Beatitude, Item
from bot.rules.model.pieces import Piece
from bot.rules.model.turn import Turn
from bot.rules.surplus.room import receive

MIN_STRENGTH = 4
PROPERTY_COOLS_FORGE = Fraction(1, 6)


class Forged(Event):
    letter: str
    item: Item
    """What was made, before it joined any stack."""
    held: int
    stars: int
    flawed: bool
    """An eroded part cost it a star."""
    record: bool = False
    """It is now the realm's finest. The caller sets this, as the rules cannot know."""

    @property
    def piece(self) -> Piece:
        return Piece(self.item.times(1), self.stars)


class ChargeSpent(Event):
    left: int


class HammerReplaced(Event):
    letter: str
    hammer: Item


class NoHammer(Refusal):
    hammer: Kind


class HammerInUse(Refusal):
    hammer: Item


class Unsteady(Refusal):
    condition: Condition
    ends_in: timedelta | None


class TooWeak(Refusal):
    strength: int


class NeedsDarkness(Refusal):
    knows_of_dark_forge: bool


class NoCharges(Refusal):
    pass


class Pairing(NamedTuple):
    first: str
    second: str
    recipe: Recipe


def forge(turn: Turn, first: str, second: str) -> None:
    site = forge_here(turn.hero)
    ready_smith(turn, first, second)
    recipe = recipe_in_pack(turn.hero, first, second)
    hammer_letter = _hammer_for(turn.hero, recipe, {first, second})
    hammer = turn.pack[hammer_letter]
    if recipe.needs_darkness and site.lit:
        raise NeedsDarkness(not all(known.lit for known in turn.atlas.sites.values()))
    if recipe.makes_artifact and hammer.charges == 0:
        raise NoCharges

    made = combine(turn.variant, turn.pack[first], turn.pack[second], hammer.beatitude, turn.dice)
    flawed = is_flawed(turn.pack[first], turn.pack[second])
    for letter in (first, second):
        turn.pack = turn.pack.take(letter, recipe.needs(turn.pack[letter].thing))
    letter = receive(turn, made, keep=[hammer_letter])
    turn.hero = turn.hero.having_done(Deed.FORGE).having_practised(HAMMER_SKILL)
    stars = credit_forging(turn, letter, flawed=flawed).stars
    lost_a_star = stars < len(virtues(turn.variant, made))
    turn.report(Forged(letter, made, turn.pack[letter].quantity, stars, lost_a_star))
    discover(turn, made.thing.name, len(turn.variant.cookbook.results))

    if recipe.makes_artifact:
        spend_hammer_charge(turn, hammer_letter)
    if cools_forge(recipe, made.object_property, turn.dice):
        lose_forge(turn, ForgeEnd.COOLED)


def ready_smith(turn: Turn, *parts: str) -> None:
    replace_lost_hammer(turn, keep=parts)
    if refusal := unfitness(turn.hero):
        raise refusal


def spend_hammer_charge(turn: Turn, letter: str) -> None:
    hammer = turn.pack[letter]
    if hammer.charges:
        turn.pack = turn.pack.put(letter, replace(hammer, charges=hammer.charges - 1))
        turn.report(ChargeSpent(hammer.charges - 1))


def cools_forge(recipe: Recipe, made_with: Property | None, dice: Dice) -> bool:
    return recipe.makes_artifact or (
        made_with is not None and dice.chance(PROPERTY_COOLS_FORGE, "cooling")
    )


def recipe_in_pack(hero: Hero, first: str, second: str) -> Recipe:
    pack = hero.pack
    recipe = recipe_for(hero.variant, pack[first], pack[second])
    if first == second:
        check_one_stack(recipe, pack[first])
    for letter in (first, second):
        if pack.stays_on(letter):
            raise Worn(letter, pack[letter])
    return recipe


def hammers(hero: Hero) -> list[str]:
    """Returns the letters of the hammers that can forge, the wielded one first."""
    letters = [letter for letter, item in hero.pack if hero.variant.forges_with(item)]
    return sorted(letters, key=lambda letter: letter != hero.pack.wielded)


def hammer_beatitude(hero: Hero) -> Beatitude:
    """Returns the beatitude of the hammer that would forge, or uncursed if there is none."""
    return next((hero.pack[letter].beatitude for letter in hammers(hero)), Beatitude.UNCURSED)


def pairings(hero: Hero) -> Iterator[Pairing]:
    """Yields every pair of letters that satisfies a recipe, each in one order."""
    cookbook = hero.variant.cookbook
    tools = set(hammers(hero))
    for (first, one), (second, other) in combinations_with_replacement(hero.pack, 2):
        uses_last_hammer = tools and tools <= {first, second}
        if cookbook.combining(one.thing, other.thing) and not uses_last_hammer:
            with suppress(Refusal):
                yield Pairing(first, second, recipe_in_pack(hero, first, second))


def _hammer_for(hero: Hero, recipe: Recipe, components: set[str]) -> str:
    letters = hammers(hero)
    if not letters:
        raise NoHammer(hero.variant.hammer)
    free = [letter for letter in letters if letter not in components]
    if not free:
        raise HammerInUse(hero.pack[letters[0]])
    return min(free, key=lambda letter: recipe.makes_artifact and hero.pack[letter].charges == 0)


def unfitness(hero: Hero) -> Refusal | None:
    """Returns the reason why the hero is unfit to forge, if there is one."""
    if not hero.variant.switches.smith_must_be_fit:
        return None
    if refusal := unsteadiness(hero, Condition.STUNNED, Condition.CONFUSED):
        return refusal
    return TooWeak(hero.strength) if hero.strength < MIN_STRENGTH else None


def unsteadiness(hero: Hero, *conditions: Condition) -> Unsteady | None:
    """Returns the refusal for the first of the conditions that the hero has."""
    for condition in filter(hero.has, conditions):
        until = None if hero.sandbox else hero.conditions.get(condition)
        return Unsteady(condition, until - hero.as_of if until else None)
    return None


def replace_lost_hammer(turn: Turn, keep: Collection[str]) -> None:
    """Gives a hero with no hammer a spare. It has no charges, so that losing one never pays."""
    if turn.hero.sandbox or hammers(turn.hero):
        return
    spare = Item.plain(turn.variant.hammer)
    if spare.charges:
        spare = replace(spare, charges=0)
    turn.report(HammerReplaced(receive(turn, spare, keep), spare))
