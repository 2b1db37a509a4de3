"""What a readied scroll, spell or ward does as a fight begins. It rolls nothing."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from bot.rules.combat.fighters import Fighter
from bot.rules.core.dice import DiceSpec
from bot.rules.model.bestiary import Means, NaturalAttack
from bot.rules.model.effects import Action, Readied, Step
from bot.rules.model.variant import Variant

LEVELS_TO_DOUBLE = 6
"""Harm and allies grow with the hero, by their own amount for every so many levels."""
_ALLY = Means("ally")
_WHO_IS_SPARED = {"hunger": {"undead", "incorporeal", "wooden"}}


class Match(NamedTuple):
    ours: Fighter
    foe: Fighter


def with_readied(variant: Variant, readied: Readied | None, level: int, match: Match) -> Match:
    if readied is None:
        return match
    steps = variant.magic.effects[readied.name].steps_in(readied.case)
    return _after(steps, readied.strength, level, match)


def is_felt(step: Step, foe: Fighter) -> bool:
    """A step's `what` is the resistance that stops it, if there is such a thing."""
    if step.action is Action.RESIST:
        return any(a.harm and step.what in a.harm.resisted_by for a in foe.natural)
    is_spared = step.what in foe.resists or foe.kinds & _WHO_IS_SPARED.get(step.what, set())
    return not is_spared and (not step.foes or not foe.kinds.isdisjoint(step.foes))


def _after(steps: Iterable[Step], strength: int, level: int, match: Match) -> Match:
    for step in steps:
        if step.action in IN_A_FIGHT and is_felt(step, match.foe):
            amount = step.amount * strength
            if step.action in (Action.HARM, Action.ALLY):
                amount += amount * level // LEVELS_TO_DOUBLE
            match = IN_A_FIGHT[step.action](*match, replace(step, amount=amount))
    return match


def _harm(ours: Fighter, foe: Fighter, step: Step) -> Match:
    damage = step.amount * (2 if step.what in foe.weak_to else 1)
    return Match(ours, replace(foe, hp=max(1, foe.hp - damage)))


def _hold(ours: Fighter, foe: Fighter, step: Step) -> Match:
    return Match(ours, replace(foe, held_back=max(foe.held_back, step.amount)))


def _slow(ours: Fighter, foe: Fighter, step: Step) -> Match:
    return Match(ours, replace(foe, speed=foe.speed - foe.speed * step.amount // 100))


def _haste(ours: Fighter, foe: Fighter, step: Step) -> Match:
    return Match(replace(ours, speed=ours.speed + ours.speed * step.amount // 100), foe)


def _protect(ours: Fighter, foe: Fighter, step: Step) -> Match:
    return Match(replace(ours, body=replace(ours.body, ac=ours.body.ac - step.amount)), foe)


def _resist(ours: Fighter, foe: Fighter, step: Step) -> Match:
    return Match(replace(ours, resists=ours.resists | {step.what}), foe)


def _expose(ours: Fighter, foe: Fighter, step: Step) -> Match:
    body = replace(foe.body, ac=foe.body.ac + step.amount)
    return Match(ours, replace(foe, body=body, resists=frozenset() if step.what else foe.resists))


def _disarm(ours: Fighter, foe: Fighter, _step: Step) -> Match:
    unarmed = tuple(attack for attack in foe.natural if attack.means.name != "weapon")
    return Match(ours, replace(foe, natural=unarmed))


def _cancel(ours: Fighter, foe: Fighter, _step: Step) -> Match:
    plain = tuple(replace(each, harm=None) for each in foe.natural if not each.means.ranged)
    return Match(ours, replace(foe, natural=plain))


def _ally(ours: Fighter, foe: Fighter, step: Step) -> Match:
    attack = NaturalAttack(_ALLY, DiceSpec((step.amount,)))
    return Match(replace(ours, natural=(*ours.natural, attack)), foe)


IN_A_FIGHT: dict[Action, Callable[[Fighter, Fighter, Step], Match]] = {
    Action.HARM: _harm,
    Action.HOLD: _hold,
    Action.SLOW: _slow,
    Action.HASTE: _haste,
    Action.PROTECT: _protect,
    Action.RESIST: _resist,
    Action.EXPOSE: _expose,
    Action.DISARM: _disarm,
    Action.CANCEL: _cancel,
    Action.ALLY: _ally,
}
