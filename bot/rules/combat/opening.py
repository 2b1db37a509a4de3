"""A hero's blows before the foe has closed in: missiles, reach, and surprise."""

from collections.abc import Iterator
from dataclasses import replace

from bot.rules.combat.blow import Term
from bot.rules.combat.fighters import Armament, Fighter
from bot.rules.combat.hits import Extra, Hit
from bot.rules.combat.weapons import weapon_hit
from bot.rules.core.dice import DiceSpec
from bot.rules.model.bestiary import Knack
from bot.rules.model.catalogue import Trait
from bot.rules.model.variant import Variant

_REACH_SKILLS = ("polearms", "lance")


def at_a_distance(fighter: Fighter) -> list[Armament]:
    """One for each volley, throw or thrust."""
    missiles = [fighter.missile] * fighter.volleys if fighter.missile else []
    return [*missiles, *filter(_has_reach, fighter.in_hand)]


def opening_hits(
    variant: Variant, fighter: Fighter, foe: Fighter, up_close: tuple[Hit, ...]
) -> Iterator[Hit]:
    for held in at_a_distance(fighter):
        yield weapon_hit(variant, held, fighter, foe, is_distant=True)
    if Knack.WARNING in foe.knacks:
        return
    for hit in up_close:
        if fighter.sneaks and hit.held and Trait.SNEAKY in hit.held.weapon.kind.traits:
            sneak = Extra(Term("sneak attack", (DiceSpec((fighter.level,)),)))
            yield replace(hit, extras=(*hit.extras, sneak))
        elif Knack.STEALTH in fighter.knacks:
            yield hit


def _has_reach(held: Armament) -> bool:
    kind = held.weapon.kind
    return kind.skill in _REACH_SKILLS or Trait.REACH in kind.traits
