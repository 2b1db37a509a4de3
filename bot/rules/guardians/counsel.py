"""The weapons that a hero could forge against a foe, ranked without fighting."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from bot.rules.combat.arming import best_weapon_against, damage_per_turn, wielding
from bot.rules.combat.fighters import Fighter
from bot.rules.dnethack.brands import in_form
from bot.rules.dnethack.reshaping import shapeable_forms
from bot.rules.forge.combining import inherited
from bot.rules.forge.forging import forge, hammers
from bot.rules.making.aims import aim_for
from bot.rules.making.routes import FAR_OFF, ONE_FIND, Router, Takes
from bot.rules.making.steps import brand_to_reshape, obstacle_to_forging
from bot.rules.model.catalogue import Kind, Material, Thing
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant
from bot.rules.play import is_allowed

# A weapon must do this much more than the best in the pack to be worth the forging.
_WORTHWHILE = 1.15
_ROUTES_TRIED = 16
_A_NEW_LETTER = "+"


class WeaponOption(NamedTuple):
    item: Item
    pair: tuple[str, str] | None = None
    """The two letters to forge, if one forging makes it. Otherwise it takes `!make`."""
    lacking: tuple[Item, ...] = ()
    costs: tuple[Item, ...] = ()
    """The fine items and the best gear that it would use up."""
    is_held_up: bool = False
    """It lacks nothing, but the hero or the forge is not fit for it just now."""


def holding(hero: Hero, weapon: Item) -> Hero:
    """Returns the hero as if they owned and wielded the weapon, for a trial fight."""
    return wielding(replace(hero, pack=hero.pack.put(_A_NEW_LETTER, weapon)), _A_NEW_LETTER)


def best_in_reach(hero: Hero, foe: Fighter) -> WeaponOption | None:
    """Returns the best weapon that can be made now without using up an artifact."""
    bar = damage_to_beat(hero, foe)
    options = [*_reshapings(hero), *_pairs(hero, foe, bar), *islice(_routes(hero, foe, bar), 1)]
    best = max(options, key=lambda each: damage_per_turn(hero, each.item, foe), default=None)
    return best if best and damage_per_turn(hero, best.item, foe) > bar else None


def worth_seeking(hero: Hero, foe: Fighter) -> WeaponOption | None:
    """Returns the best weapon that lacks at most one find, from a depth already reached."""
    bar, first_depths = damage_to_beat(hero, foe), hero.variant.dungeon.first_depths
    router, ranked = Router(hero, Takes.GEAR), _ranked(hero, foe, bar)
    if hero.sandbox:
        return next((WeaponOption(item) for item in ranked if not item.artifact), None)
    for item in ranked:
        material = None if item.artifact else item.material
        if found := router.route(item.thing, material, FAR_OFF / 2):
            if not (lacking := found[0].lacking):
                aim = aim_for(hero, item.thing, material)
                return WeaponOption(item, costs=tuple(aim.costs), is_held_up=not aim.is_ready)
            at_hand = (
                not each.artifact and first_depths.get(each.kind, 0) <= hero.deepest
                for each in lacking
            )
            if len(lacking) == 1 and all(at_hand):
                return WeaponOption(item, lacking=tuple(lacking))
    return None


def damage_to_beat(hero: Hero, foe: Fighter) -> float:
    letter = best_weapon_against(hero, foe)
    return damage_per_turn(hero, hero.pack[letter], foe) * _WORTHWHILE if letter else 0


def _reshapings(hero: Hero) -> Iterator[WeaponOption]:
    """Yields the forms of the hero's Brand, unless the player has put it away."""
    if (letter := brand_to_reshape(hero)) and letter not in hero.pack.declined:
        forms = (kind for kind in shapeable_forms(hero) if not kind.slot)
        yield from (WeaponOption(in_form(hero.pack[letter], kind)) for kind in forms)


def _pairs(hero: Hero, foe: Fighter, bar: float) -> Iterator[WeaponOption]:
    """Yields the best single forging that passes on a property, which `!make` does not aim for."""
    pack, cookbook, tools = hero.pack, hero.variant.cookbook, hammers(hero)[:1]
    free = [k for k, i in pack if not (i.artifact or k in pack.worn or k in tools)]
    made = [
        WeaponOption(inherited(hero.variant, recipe, pack[first], pack[second]), (first, second))
        for giver in free
        if pack[giver].object_property
        for partner in free
        if (recipe := cookbook.combining(pack[partner].thing, pack[giver].thing))
        for first, second in ((partner, giver), (giver, partner))
    ]
    weapons = (each for each in made if each.item.kind.is_for_melee)
    for each in sorted(weapons, key=lambda each: -damage_per_turn(hero, each.item, foe)):
        if (
            damage_per_turn(hero, each.item, foe) > bar
            and each.pair
            and is_allowed(hero, forge, *each.pair)
        ):
            yield each
            return


def _routes(hero: Hero, foe: Fighter, bar: float) -> Iterator[WeaponOption]:
    if not hero.variant.cookbook.results:
        return
    router = Router(hero, Takes.FINE)
    owned = {item.material for item in (*hero.pack.items.values(), *hero.stash) if item.forgeable}
    wanted = (
        item
        for item in _ranked(hero, foe, bar)
        if not item.artifact
        and item.material in owned
        and router.least_effort(item.kind) < ONE_FIND
    )
    for item in islice(wanted, _ROUTES_TRIED):
        found = router.route(item.kind, item.material, ONE_FIND)
        route = found[0] if found else None
        is_free = route and not any(held.item.artifact for held in route.held)
        if route and is_free and not obstacle_to_forging(hero, route):
            yield WeaponOption(item, costs=tuple(aim_for(hero, item.kind, item.material).costs))


def _ranked(hero: Hero, foe: Fighter, bar: float) -> list[Item]:
    bites = {
        item: damage_per_turn(hero, item, foe) for item in _forgeable(hero.variant, foe.body.hates)
    }
    return sorted((item for item in bites if bites[item] > bar), key=lambda item: -bites[item])


@lru_cache(maxsize=32)
def _forgeable(variant: Variant, hated: tuple[str, ...]) -> list[Item]:
    """Lists each weapon of the cookbook in its usual metal, the keenest ones and the hated ones."""
    telling = {*hated, "mithril", "steel"}
    return [
        replace(plain, material=material)
        for plain in map(Item.plain, variant.cookbook.results)
        if plain.kind.is_for_melee
        for material in _materials(plain.thing)
        if material is plain.material or material.name in telling
    ]


def _materials(thing: Thing) -> list[Material]:
    return (
        [m for m in thing.made_of if m.forgeable] if isinstance(thing, Kind) else [thing.material]
    )
