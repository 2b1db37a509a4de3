"""Carrying out an effect, whether an item's or a spell's."""

from collections.abc import Iterable
from dataclasses import replace

from bot.rules.character.equipment import ItemChanged
from bot.rules.combat.fighters import monster_fighter
from bot.rules.combat.readied import IN_A_FIGHT, is_felt
from bot.rules.core.outcomes import Event, Refusal
from bot.rules.effects.on_hero import ON_THE_HERO
from bot.rules.effects.on_item import ON_AN_ITEM
from bot.rules.effects.with_dice import WITH_DICE
from bot.rules.model.bestiary import Guardian
from bot.rules.model.catalogue import Condition, Slot
from bot.rules.model.effects import Action, Effect, Readied, Step
from bot.rules.model.hero import Hero
from bot.rules.model.items import Beatitude, Item
from bot.rules.model.pack import Pack
from bot.rules.model.turn import Turn

DEVOUT = 20
_THE_PRICE = (Action.SIN, Action.PIETY)


class TookEffect(Event):
    step: Step


class MadeReady(Event):
    steps: tuple[Step, ...]
    unfelt_by: Guardian | None


class Destroyed(Event):
    item: Item


class AlreadyReadied(Refusal):
    readied: Readied


def case_of(hero: Hero, effect: Effect, beatitude: Beatitude = Beatitude.UNCURSED) -> str:
    circumstances: set[str] = {beatitude, *filter(hero.has, Condition)}
    if hero.calling:
        circumstances |= {hero.calling.alignment, *["devout"] * (hero.piety >= DEVOUT)}
    return effect.case_for(circumstances)


def takes_a_target(steps: Iterable[Step]) -> bool:
    return any(step.action in ON_AN_ITEM for step in steps)


def is_for_a_fight(steps: Iterable[Step]) -> bool:
    return any(step.action in IN_A_FIGHT or step.action is Action.WARD for step in steps)


def discard_readied(turn: Turn) -> None:
    turn.hero = replace(turn.hero, readied=None)


def carry_out(turn: Turn, name: str, case: str, target: str | None = None) -> bool:
    """Carries out an effect, and returns whether it did anything but cost divine favour."""
    steps = turn.variant.magic.effects[name].steps_in(case)
    for_later = tuple(step for step in steps if step.action in IN_A_FIGHT)
    if for_later:
        if turn.hero.readied:
            raise AlreadyReadied(turn.hero.readied)
        turn.hero = replace(turn.hero, readied=Readied(name, case))
        turn.report(MadeReady(for_later, _unfelt_by(turn.hero.guardian, for_later)))
    has_worked = bool(for_later)
    for step in (step for step in steps if step not in for_later):
        if step.one_in > 1 and (not has_worked or turn.dice.roll(step.one_in, step.action) > 1):
            continue
        reported = len(turn.events)
        _take(turn, step, target)
        is_a_cost = step.action in _THE_PRICE and (step.amount > 0) == (step.action is Action.SIN)
        has_worked |= len(turn.events) > reported and not is_a_cost
    return has_worked


def _unfelt_by(guardian: Guardian | None, steps: Iterable[Step]) -> Guardian | None:
    foe = monster_fighter(guardian.monster) if guardian else None
    return None if foe and any(is_felt(step, foe) for step in steps) else guardian


def _take(turn: Turn, step: Step, target: str | None) -> None:
    if step.action is Action.WARD and step.amount and turn.hero.readied:
        raise AlreadyReadied(turn.hero.readied)
    if step.action in WITH_DICE:
        WITH_DICE[step.action](turn, step)
    elif step.action in ON_THE_HERO:
        before, turn.hero = turn.hero, ON_THE_HERO[step.action](turn.hero, step)
        if turn.hero != before:
            turn.report(TookEffect(step))
    elif target:
        _change_item(turn, step, target)


def _change_item(turn: Turn, step: Step, letter: str) -> None:
    before = turn.pack[letter]
    after = ON_AN_ITEM[step.action](turn.variant, before, step)
    if after is None:
        turn.pack = turn.pack.take(letter)
        turn.report(Destroyed(before))
    elif after != before:
        if after.kind.slot is not before.kind.slot and not _has_a_hand_for(turn.pack, after):
            turn.pack = replace(turn.pack, worn=turn.pack.worn - {letter})
        turn.pack = turn.pack.put(letter, after)
        turn.report(ItemChanged(letter, after))


def _has_a_hand_for(pack: Pack, item: Item) -> bool:
    """Whether a worn piece that has just become a shield can stay on as one."""
    is_taken = pack.has_shield_on or pack.offhand or (pack.weapon and pack.weapon.kind.two_handed)
    return item.kind.slot is Slot.SHIELD and not is_taken
