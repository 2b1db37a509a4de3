"""Which weapon a hero would take against a foe that they know of beforehand."""

from dataclasses import replace
from functools import lru_cache

from bot.rules.character.best_gear import weapons_by_might
from bot.rules.combat.fighters import A_HEROS_AIM, Armament, Fighter
from bot.rules.combat.weapons import weapon_hit
from bot.rules.model.catalogue import Slot
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item
from bot.rules.model.monsters import SMALL_FOE
from bot.rules.model.variant import Variant

# The shield that a two-handed weapon displaces is reckoned at this much of the damage.
_WITHOUT_A_SHIELD = 0.9
_FAR_MORE = 1.25


def armed_for(hero: Hero, foe: Fighter) -> Hero:
    """With the weapon that does most to that foe, unless the player has chosen one."""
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
    return max(weapons_by_might(hero), key=lambda k: bite(hero, pack[k], foe), default=None)


def foil_for(hero: Hero, foe: Fighter) -> str | None:
    """A weapon that is worth keeping for that foe, as it does far more than the mightiest."""
    bites = {letter: bite(hero, hero.pack[letter], foe) for letter in weapons_by_might(hero)}
    best = max(bites, key=bites.__getitem__, default=None)
    return best if best and bites[best] > _FAR_MORE * next(iter(bites.values())) else None


def bite(hero: Hero, weapon: Item, foe: Fighter) -> float:
    """Roughly what the hero would deal with it in a turn."""
    penalty = _WITHOUT_A_SHIELD if weapon.kind.two_handed and hero.pack.has_shield_on else 1
    return _bite(hero.variant, weapon, foe, hero.level) * penalty


@lru_cache(maxsize=2048)
def _bite(variant: Variant, weapon: Item, foe: Fighter, level: int) -> float:
    wielder = Fighter("", SMALL_FOE, 1, 1, aim=level + A_HEROS_AIM)
    return weapon_hit(variant, Armament(weapon), wielder, foe).mean
