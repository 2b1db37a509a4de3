"""Chooses a hero's weapon against a foe that they know of beforehand."""

from dataclasses import replace
from functools import lru_cache

from bot.rules.character.gear import weapons_by_might
from bot.rules.combat.fighters import A_HEROS_AIM, Armament, Fighter
from bot.rules.combat.weapons import weapon_hit
from bot.rules.model.catalogue import Slot
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item
from bot.rules.model.monsters import SMALL_FOE
from bot.rules.model.variant import Variant

# The shield that a two-handed weapon displaces is reckoned at this much of the damage.
_WITHOUT_A_SHIELD = 0.9
FAR_MORE = 1.25


def armed_for(hero: Hero, foe: Fighter) -> Hero:
    """Returns the hero wielding the best weapon for that foe, unless the player has chosen one."""
    pack = hero.pack
    letter = None if pack.hands_are_chosen else best_weapon_against(hero, foe)
    return wielding(hero, letter) if letter and letter != pack.wielded else hero


def wielding(hero: Hero, letter: str) -> Hero:
    pack = hero.pack
    shields = {k for k in pack.worn if pack[k].kind.slot is Slot.SHIELD}
    worn = pack.worn - shields if pack[letter].kind.two_handed else pack.worn
    return replace(hero, pack=replace(pack, wielded=letter, offhand=None, worn=worn))


def best_weapon_against(hero: Hero, foe: Fighter) -> str | None:
    pack = hero.pack
    return max(
        weapons_by_might(hero), key=lambda k: damage_per_turn(hero, pack[k], foe), default=None
    )


def specialist_weapon(hero: Hero, foe: Fighter) -> str | None:
    """Returns a weapon that does far more to that foe than the hero's usual best, if any does."""
    bites = {
        letter: damage_per_turn(hero, hero.pack[letter], foe) for letter in weapons_by_might(hero)
    }
    best = max(bites, key=bites.__getitem__, default=None)
    return best if best and bites[best] > FAR_MORE * next(iter(bites.values())) else None


def damage_per_turn(hero: Hero, weapon: Item, foe: Fighter) -> float:
    """Estimates the damage that the hero would deal with the weapon in one turn."""
    penalty = _WITHOUT_A_SHIELD if weapon.kind.two_handed and hero.pack.has_shield_on else 1
    return _damage_per_turn(hero.variant, weapon, foe, hero.level) * penalty


@lru_cache(maxsize=2048)
def _damage_per_turn(variant: Variant, weapon: Item, foe: Fighter, level: int) -> float:
    wielder = Fighter("", SMALL_FOE, 1, 1, aim=level + A_HEROS_AIM)
    return weapon_hit(variant, Armament(weapon), wielder, foe).mean
