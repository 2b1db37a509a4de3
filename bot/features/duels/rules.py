"""A duel. Copies of the two heroes fight it, so it leaves nothing but a mark in the record."""

from dataclasses import KW_ONLY, replace
from enum import Enum, auto

from bot.rules.combat.arming import armed_for
from bot.rules.combat.encounter import Fought, dice_for_a_fight, note_blows
from bot.rules.combat.fight import Fight, fight
from bot.rules.combat.fighters import hero_fighter
from bot.rules.combat.verdict import reason
from bot.rules.model.hero import Deed, Hero
from bot.rules.model.turn import Turn


class Margin(Enum):
    NARROW = auto()
    CLEAR = auto()
    ROUT = auto()


# The most of the winner's hit points that are left.
_MARGINS = {Margin.NARROW: 0.2, Margin.CLEAR: 0.8, Margin.ROUT: 1}


class Duelled(Fought):
    """A duel was fought. The event's `weapon` is the winner's."""

    _: KW_ONLY
    result: Deed
    margin: Margin
    blows: tuple[int, int]
    """How many the winner landed, and how many the loser did."""
    hp_left: int


def duel(turn: Turn, rival: Hero, name: str, *, counts: bool) -> None:
    """Both heroes fight unhurt and at one level, so that gear decides and not time played."""
    level = max(turn.hero.level, rival.level)
    ours, theirs = _readied(turn.hero, rival, level), _readied(rival, turn.hero, level)
    we, they = hero_fighter(ours, level), hero_fighter(theirs, level)
    dice = dice_for_a_fight(turn.dice)
    if turn.dice.choose((True, False), "first blow"):
        bout = fight(turn.variant, we, they, dice)
    else:
        bout = Fight(*reversed(fight(turn.variant, they, we, dice)))
    note_blows(turn.dice, bout)

    result = Deed.DUEL_DRAWN if bout.is_drawn else Deed.DUEL_WON if bout.won else Deed.DUEL_LOST
    if counts:
        turn.hero = turn.hero.having_done(result)
    winner, (side, other) = (ours, bout) if bout.won else (theirs, bout[::-1])
    left = side.hp / side.fighter.max_hp
    turn.report(
        Duelled(
            name,
            bout.won,
            reason(bout),
            bout.dealt,
            winner.pack.weapon,
            result=result,
            margin=next(margin for margin, most in _MARGINS.items() if left <= most),
            blows=(len(side.landed), len(other.landed)),
            hp_left=side.hp,
        )
    )


def _readied(hero: Hero, rival: Hero, level: int) -> Hero:
    return armed_for(replace(hero, hp=hero.max_hp), hero_fighter(rival, level))
