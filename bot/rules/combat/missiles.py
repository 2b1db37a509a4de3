"""What a hero throws or fires as a foe closes in. All of it is picked up again afterwards."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from bot.rules.core.dice import DiceSpec
from bot.rules.model.catalogue import Category, Kind, Trait
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item

GEM_DICE = DiceSpec.parse("1d3")
_VOLLEYS = 2
_MOST_VOLLEYS = 4
_SQUARES_PER_VOLLEY = 8
_THROWN_SKILLS = ("dart", "shuriken", "boomerang")


class Missile(NamedTuple):
    weapon: Item
    shot: Item | None
    volleys: int


def best_missile(hero: Hero, in_hand: Collection[str]) -> Missile | None:
    return max(_missiles(hero, in_hand), key=_rough_damage, default=None)


def shot_for(hero: Hero, launcher: Item) -> Item | None:
    """Returns what the launcher would fire, or None if it can only be used as a club."""
    kind = launcher.kind
    if not kind.is_launcher or launcher.charges == 0:
        return None
    kinds = [hero.variant.kinds[name] for name in kind.fires]
    beams = (Item.plain(each) for each in kinds if Trait.BEAM in each.traits)
    carried = (
        item.times(1) for _, item in hero.pack if not item.artifact and _fires(kind, item.kind)
    )
    return next(beams, None) or next(carried, None)


def _fires(launcher: Kind, shot: Kind) -> bool:
    is_a_stone = shot.category is Category.GEM and not shot.usual_material.metal
    if Trait.SHOOTS_GEMS in launcher.traits and is_a_stone:
        return True
    if launcher.fires:
        return shot.name in launcher.fires
    return shot.missile and shot.skill == launcher.skill


def _missiles(hero: Hero, in_hand: Collection[str]) -> Iterator[Missile]:
    for letter, item in hero.pack.items.items():
        kind = item.kind
        if kind.skill in _THROWN_SKILLS:
            yield Missile(item, None, _VOLLEYS)
        elif Trait.THROWN in kind.traits:
            spare = item.quantity - (letter in in_hand)
            if spare and not item.artifact:
                yield Missile(item, None, min(spare, _VOLLEYS))
        elif shot := shot_for(hero, item):
            yield Missile(item, shot, _volleys(kind))


def _volleys(launcher: Kind) -> int:
    if launcher.range is None:
        return _VOLLEYS
    return min(_MOST_VOLLEYS, 1 + launcher.range // _SQUARES_PER_VOLLEY)


def _rough_damage(missile: Missile) -> int:
    item = missile.shot or missile.weapon
    dice = item.kind.damage[0] if item.kind.damage else GEM_DICE
    shots = missile.volleys * missile.weapon.kind.volley
    return (sum(dice.sides) + 2 * item.enchantment) * shots
