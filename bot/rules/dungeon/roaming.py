"""The monsters that a hero meets while exploring."""

from fractions import Fraction
from functools import cache

from bot.rules.character.attributes import USUAL_CHARISMA, charisma_of
from bot.rules.combat.encounter import Fought, engage
from bot.rules.combat.fighters import monster_fighter
from bot.rules.core.outcomes import Event
from bot.rules.dungeon.loot import ordinary_find
from bot.rules.inventory.stowing import pick_up
from bot.rules.model.bestiary import Species
from bot.rules.model.hero import Deed
from bot.rules.model.items import Item
from bot.rules.model.turn import Turn
from bot.rules.model.variant import Variant

CHANCE_PER_POINT = Fraction(3, 100)


class Charmed(Event):
    species: Species


def meet_a_monster(turn: Turn) -> list[Item]:
    """May meet a monster, and returns what it drops if it is beaten or charmed."""
    hero, dice, combat = turn.hero, turn.dice, turn.variant.combat
    if hero.times(Deed.EXPLORE) <= turn.variant.dungeon.safe_explorations:
        return []
    return fight_a_stray(turn) if dice.chance(combat.roaming_chance, "monster") else []


def fight_a_stray(turn: Turn) -> list[Item]:
    hero, dice, combat = turn.hero, turn.dice, turn.variant.combat
    species = dice.choose(roaming(turn.variant, hero.depth), "monster")
    if charms(turn, species):
        return [ordinary_find(turn)]
    fought = engage(turn, monster_fighter(species), is_sudden=True)
    return [ordinary_find(turn)] if fought.won and dice.chance(combat.drop_chance, "drop") else []


def gather_drops(turn: Turn, fought: Fought) -> None:
    if fought.drops:
        pick_up(turn, [ordinary_find(turn) for _ in range(fought.drops)])


@cache
def roaming(variant: Variant, depth: int) -> list[Species]:
    depth, span = min(depth, variant.dungeon.bottom), variant.combat.roaming_depths
    return [s for s in variant.bestiary.values() if s.depth and s.depth <= depth < s.depth + span]


def charms(turn: Turn, species: Species) -> bool:
    points = charisma_of(turn.hero) - USUAL_CHARISMA
    if points <= 0 or not turn.dice.chance(points * CHANCE_PER_POINT, "charm"):
        return False
    turn.report(Charmed(species))
    return True
