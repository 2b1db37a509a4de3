"""The monsters that a hero meets while exploring."""

from functools import cache

from bot.rules.combat.encounter import engage
from bot.rules.combat.fighters import monster_fighter
from bot.rules.dungeon.charm import charms
from bot.rules.dungeon.loot import ordinary_find
from bot.rules.model.bestiary import Species
from bot.rules.model.hero import Deed
from bot.rules.model.items import Item
from bot.rules.model.turn import Turn
from bot.rules.model.variant import Variant


def meet_a_monster(turn: Turn) -> list[Item]:
    """Returns what it drops, if one is met and beaten or charmed."""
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


@cache
def roaming(variant: Variant, depth: int) -> list[Species]:
    depth, span = min(depth, variant.dungeon.bottom), variant.combat.roaming_depths
    return [s for s in variant.bestiary.values() if s.depth and s.depth <= depth < s.depth + span]
