"""A house rule against bad luck: enough torches always lead to something."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.rules.making.aims import aims
from bot.rules.making.routes import ONE_FIND
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item
from bot.rules.surplus.worth import rarity

_MOST_PIECES = 2


class Relief(NamedTuple):
    pieces: Sequence[Item] = ()
    """The ingredients that the hero's nearest aim lacks."""
    stairs: bool = False


def relief(hero: Hero) -> Relief | None:
    """Returns the help due after a dry spell: missing ingredients, or else the stairs down."""
    if hero.sandbox or hero.dry_spell < hero.variant.dungeon.longest_dry_spell:
        return None
    for aim in aims(hero, ceiling=(_MOST_PIECES + 2) * ONE_FIND):
        is_near = len(aim.lacking) <= _MOST_PIECES and not aim.obstacle
        if is_near and all(_lies_here(hero, item) for item in aim.lacking):
            return Relief(pieces=aim.lacking)
    return Relief(stairs=True)


def _lies_here(hero: Hero, item: Item) -> bool:
    dungeon, times_rarer = hero.variant.dungeon, rarity(hero.variant, item.kind)
    if item.artifact or times_rarer is None or times_rarer > dungeon.rarest_in_a_dry_spell:
        return False
    return dungeon.first_depths[item.kind] <= hero.depth
