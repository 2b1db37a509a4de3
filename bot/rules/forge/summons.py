"""The monsters that a forge can raise. What they do once raised is a house rule."""

from dataclasses import replace
from enum import Enum, auto
from fractions import Fraction

from bot.rules.combat.encounter import engage
from bot.rules.combat.fighters import monster_fighter
from bot.rules.core.outcomes import Event
from bot.rules.model.catalogue import Condition
from bot.rules.model.hero import Deed
from bot.rules.model.turn import Turn

DEMON_APPEARS = Fraction(1, 8)
EXTINCT_AFTER = 120


class Summoned(Enum):
    NO_DEMON = auto()
    HOSTILE_DEMON = auto()
    TAME_DEMON = auto()
    NO_ELEMENTAL = auto()
    ELEMENTAL = auto()


class Summoning(Event):
    result: Summoned
    seen: bool
    demon: str


def call_demon(turn: Turn) -> None:
    hero = turn.hero
    hostile_percent = 100 if hero.has(Condition.AMULET) else min(100, 80 + hero.depth)
    if not turn.dice.chance(DEMON_APPEARS, "demon"):
        _report(turn, Summoned.NO_DEMON)
    elif turn.dice.chance(Fraction(hostile_percent, 100), "hostility"):
        _report(turn, Summoned.HOSTILE_DEMON)
    else:
        _report(turn, Summoned.TAME_DEMON)
        turn.hero = replace(hero, demon_favours=turn.house.demon_favours)


def call_elemental(turn: Turn) -> None:
    if turn.hero.times(Deed.ELEMENTAL) >= EXTINCT_AFTER:
        _report(turn, Summoned.NO_ELEMENTAL)
    else:
        turn.hero = turn.hero.having_done(Deed.ELEMENTAL)
        _report(turn, Summoned.ELEMENTAL)


def fight_summoned(turn: Turn) -> None:
    """Fights the monster that a dip or a drink raised.

    This is a separate rule because the exact odds of those two run them for every fall of the dice.
    """
    names = {Summoned.HOSTILE_DEMON: "lava demon", Summoned.ELEMENTAL: "fire elemental"}
    for event in tuple(turn.events):
        if isinstance(event, Summoning) and (name := names.get(event.result)):
            foe = monster_fighter(turn.variant.bestiary[name])
            name = event.demon if event.result is Summoned.HOSTILE_DEMON else name
            body = replace(foe.body, name=name)
            engage(turn, replace(foe, called=f"the {name}", body=body), is_sudden=True)


def _report(turn: Turn, result: Summoned) -> None:
    turn.report(Summoning(result, not turn.hero.has(Condition.BLIND), turn.variant.lava.demon))
