"""Rates weapons and armor regardless of the foe, and equips a hero with the best."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from bot.rules.character.defence import armor_of
from bot.rules.core.outcomes import Event
from bot.rules.model.catalogue import Category, Slot, Trait
from bot.rules.model.forging_rules import QUALITY_BONUS
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item
from bot.rules.model.turn import Turn


class Gear(NamedTuple):
    wielded: str | None
    worn: frozenset[str]


class TookUp(Event):
    wielded: tuple[str, Item] | None
    worn: tuple[tuple[str, Item], ...]
    """The pieces that were newly put on."""


class ChoicesEnded(Event):
    of_armor: bool


def damage_bonus(weapon: Item) -> int:
    return weapon.enchantment + QUALITY_BONUS.get(weapon.quality, 0) - max(weapon.erosion)


def is_own_work(hero: Hero, item: Item) -> bool:
    """Whether the hero has forged one like it. Items record no maker, so that stacks can merge."""
    if hero.variant.switches.any_gear_counts:
        return item.kind.is_gear
    return item.thing.name in hero.discoveries


@lru_cache(maxsize=1024)
def might_of(weapon: Item) -> Fraction:
    """Rates a weapon by its mean damage over small and large monsters."""
    if weapon.kind.damage is None or weapon.kind.missile or weapon.kind.category is Category.BALL:
        return Fraction(0)
    mean = sum((throw.mean for throw in weapon.kind.damage), Fraction(0)) / 2 + damage_bonus(weapon)
    if Trait.REACH_ONLY in weapon.kind.traits:
        mean /= 2  # Against all but slow foes, it mostly bashes.
    if artifact := weapon.artifact:
        dice = artifact.brand.elemental if artifact.brand else artifact.extra_damage
        extra = mean * bool(artifact.doubles or artifact.brand) + (dice.mean if dice else 0)
        # A bane's bonus counts against few monsters.
        mean += extra / 4 if artifact.bane_of else extra
    return mean


def take_up_best_gear(turn: Turn, since: Hero | None = None) -> None:
    """Equips the best gear, and reports what has changed since `since` or else just now."""
    before, turn.hero = since or turn.hero, equipped(turn.hero)
    if change := change_of_gear(before, turn.hero):
        turn.report(change)


def equipped(hero: Hero) -> Hero:
    pack, best = hero.pack, best_gear(hero)
    if best == (pack.wielded, pack.worn):
        return hero
    # A choice that was displaced must not come back to life along with its item.
    chosen = pack.chosen & pack.letters_in_use
    return replace(hero, pack=replace(pack, wielded=best.wielded, worn=best.worn, chosen=chosen))


def change_of_gear(before: Hero, after: Hero) -> TookUp | None:
    old, new = before.pack, after.pack
    kept = {(letter, old[letter].thing) for letter in old.letters_in_use}
    fresh = {k: new[k] for k in sorted(new.letters_in_use) if (k, new[k].thing) not in kept}
    wielded = next(((k, item) for k, item in fresh.items() if k == new.wielded), None)
    worn = tuple((k, item) for k, item in fresh.items() if k in new.worn)
    return TookUp(wielded, worn) if wielded or worn else None


def end_choices(turn: Turn, *, of_armor: bool) -> None:
    """Forgets the player's choice of armor or of weapons, so that the hero picks again."""
    pack = turn.pack
    ended = pack.worn if of_armor else {pack.wielded, pack.offhand}
    declined = frozenset(k for k in pack.declined if bool(pack[k].kind.slot) != of_armor)
    turn.pack = replace(pack, chosen=pack.chosen - ended, declined=declined)
    if not of_armor:
        turn.pack = replace(turn.pack, offhand=None, bare_handed=False)
    turn.report(ChoicesEnded(of_armor))
    take_up_best_gear(turn)


def best_gear(hero: Hero) -> Gear:
    """A two-handed weapon is weighed against a one-handed one and the shield together."""
    pack = hero.pack
    armor = best_armor(hero)
    shield = armor.pop(Slot.SHIELD, None)
    unshielded = frozenset(armor.values())
    shielded = unshielded | {shield} if shield else unshielded
    if pack.hands_are_chosen:
        are_full = pack.offhand or (pack.weapon and pack.weapon.kind.two_handed)
        return Gear(pack.wielded, unshielded if are_full else shielded)

    weapons = weapons_by_might(hero)
    one_handed = [letter for letter in weapons if not pack[letter].kind.two_handed]
    with_shield = Gear(next(iter(one_handed), None), shielded)
    if weapons[:1] == one_handed[:1] or (shield and pack.is_chosen(shield)):
        return with_shield
    guard = armor_of(hero.variant, pack[shield]) if shield else 0
    defended = guard + (might_of(pack[one_handed[0]]) if one_handed else 0)
    return Gear(weapons[0], unshielded) if might_of(pack[weapons[0]]) > defended else with_shield


def best_armor(hero: Hero) -> dict[Slot, str]:
    """Returns for each slot the piece that the player chose, or else the one that guards best."""
    pack = hero.pack
    ranked: dict[Slot, tuple[bool, int, bool, str]] = {}
    for letter, item in pack:
        is_held = letter == pack.wielded and pack.hands_are_chosen
        if not item.kind.slot or letter in pack.declined or is_held:
            continue
        guard, is_worn = _guard(hero, item), letter in pack.worn
        if is_worn or guard > 0:
            rank = (pack.is_chosen(letter), guard, is_worn, letter)
            ranked[item.kind.slot] = max(rank, ranked.get(item.kind.slot, rank))
    return {slot: rank[-1] for slot, rank in ranked.items()}


def weapons_by_might(hero: Hero) -> list[str]:
    """Returns the weapons' letters, best first. The smith's plain hammer does not count."""
    pack = hero.pack
    mights = {
        letter: might
        for letter, item in pack
        if not (item.kind.slot or letter in pack.declined or letter == pack.chained)
        and item.thing is not hero.variant.hammer
        and (might := might_of(item))
    }
    return sorted(mights, key=lambda k: (mights[k], k == pack.wielded), reverse=True)


def _guard(hero: Hero, item: Item) -> int:
    """Rates a piece by its armor, plus one for each helpful power and minus one for each other."""
    table = hero.variant.combat.powers
    names = (*item.powers, item.object_property.name) if item.object_property else item.powers
    helps = (-1 if table[name].hinders else 1 for name in names if name in table)
    return armor_of(hero.variant, item) + sum(helps)
