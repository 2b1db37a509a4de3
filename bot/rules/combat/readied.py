"""What a readied scroll, spell or ward does as a fight begins. It rolls nothing."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from bot.rules.combat.fighters import Fighter
from bot.rules.core.dice import DiceSpec
from bot.rules.model.bestiary import Means, NaturalAttack
from bot.rules.model.effects import Action, Readied, Step
from bot.rules.model.variant import Variant

LEVELS_TO_DOUBLE = 6
"""Readied damage and allies gain their base amount again for every so many hero levels."""
_ALLY = Means("ally")
_ALIGNED = {"lawful", "chaotic"}
_WHO_IS_SPARED = {"hunger": {"undead", "incorporeal", "wooden"}}


class Matchup(NamedTuple):
    ours: Fighter
    foe: Fighter


def with_readied(variant: Variant, readied: Readied | None, level: int, match: Matchup) -> Matchup:
    if readied is None:
        return match
    ours, foe = match
    for step in variant.magic.effects[readied.name].steps_in(readied.case):
        if step.action in IN_A_FIGHT and is_felt(step, foe):
            amount = step.amount * readied.strength
            if step.action in (Action.HARM, Action.SLAY, Action.ALLY):
                amount += amount * level // LEVELS_TO_DOUBLE
            if step.action in _HELPS:
                ours = _HELPS[step.action](ours, amount, step.what)
            else:
                foe = _HINDERS[step.action](foe, amount, step.what)
    return Matchup(ours, foe)


def is_felt(step: Step, foe: Fighter) -> bool:
    """Whether the step affects the foe. Its `what` may name a resistance that stops it."""
    if step.action is Action.RESIST:
        return any(a.harm and step.what in a.harm.resisted_by for a in foe.natural)
    is_spared = step.what in foe.resists or foe.kinds & _WHO_IS_SPARED.get(step.what, set())
    kinds = foe.kinds if foe.kinds & _ALIGNED else foe.kinds | {"neutral"}
    return not is_spared and (not step.foes or not kinds.isdisjoint(step.foes))


def _harmed(foe: Fighter, amount: int, element: str) -> Fighter:
    return replace(foe, hp=max(1, foe.hp - amount * (2 if element in foe.weak_to else 1)))


def _slain(foe: Fighter, amount: int, element: str) -> Fighter:
    return _harmed(foe, amount, element) if foe.is_boss else replace(foe, hp=0)


def _exposed(foe: Fighter, amount: int, what: str) -> Fighter:
    body = replace(foe.body, ac=foe.body.ac + amount)
    return replace(foe, body=body, resists=frozenset() if what else foe.resists)


def _disarmed(foe: Fighter, _amount: int, _what: str) -> Fighter:
    return replace(foe, natural=tuple(a for a in foe.natural if a.means.name != "weapon"))


def _cancelled(foe: Fighter, _amount: int, _what: str) -> Fighter:
    plain = tuple(replace(each, harm=None) for each in foe.natural if not each.means.ranged)
    return replace(foe, natural=plain)


def _with_ally(ours: Fighter, amount: int, _what: str) -> Fighter:
    return replace(ours, natural=(*ours.natural, NaturalAttack(_ALLY, DiceSpec((amount,)))))


_Change = Callable[[Fighter, int, str], Fighter]
_HELPS: dict[Action, _Change] = {
    Action.HASTE: lambda ours, n, _: replace(ours, speed=ours.speed + ours.speed * n // 100),
    Action.PROTECT: lambda ours, n, _: replace(ours, body=replace(ours.body, ac=ours.body.ac - n)),
    Action.RESIST: lambda ours, _, what: replace(ours, resists=ours.resists | {what}),
    Action.ALLY: _with_ally,
}
_HINDERS: dict[Action, _Change] = {
    Action.HARM: _harmed,
    Action.SLAY: _slain,
    Action.TAME: lambda foe, _n, _: replace(foe, natural=()),
    Action.PLUNDER: lambda foe, n, _: replace(foe, drops=n),
    Action.HOLD: lambda foe, n, _: replace(foe, held_back=max(foe.held_back, n)),
    Action.SLOW: lambda foe, n, _: replace(foe, speed=foe.speed - foe.speed * n // 100),
    Action.EXPOSE: _exposed,
    Action.DISARM: _disarmed,
    Action.CANCEL: _cancelled,
}
IN_A_FIGHT = frozenset(_HELPS | _HINDERS)
