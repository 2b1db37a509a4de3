"""Using potions, scrolls, food and tools. One that would do nothing is refused, and kept."""

from dataclasses import replace

from bot.rules.character.equipment import check_mouth_is_free
from bot.rules.core.outcomes import Event, Refusal
from bot.rules.dungeon.fountains_and_sinks import polymorph_sink
from bot.rules.effects.spells import learn
from bot.rules.effects.steps import carry_out, case_of, is_for_a_fight, takes_a_target
from bot.rules.model.catalogue import Category, Kind
from bot.rules.model.effects import Action, Step, does
from bot.rules.model.hero import Deed, Hero
from bot.rules.model.items import Item
from bot.rules.model.turn import Turn

MOST_AT_ONCE = 8
_GAINS = {Action.FIND, Action.IDENTIFY, Action.TORCH, Action.DESCEND}


class Used(Event):
    item: Item
    is_readied: bool = False
    down_a_sink: bool = False
    spent: Kind | None = None
    """The kind of item that a tool used up."""


class NotUsable(Refusal):
    item: Item


class NeedsTarget(Refusal):
    letter: str
    item: Item
    steps: tuple[Step, ...]


class TakesNoTarget(Refusal):
    item: Item
    steps: tuple[Step, ...]


class WouldDoNothing(Refusal):
    item: Item
    steps: tuple[Step, ...]
    target: Item | None = None


class NeedsAnother(Refusal):
    item: Item
    other: Kind


class OutOfCharges(Refusal):
    item: Item


class NoWindfalls(Refusal):
    pass


def steps_of(hero: Hero, item: Item) -> tuple[Step, ...]:
    """Returns the steps that the item would carry out if the hero used it now."""
    effect = item.kind.effect
    return effect.steps_in(case_of(hero, effect, item.beatitude)) if effect else ()


def use(turn: Turn, letter: str, target: str | None = None) -> None:
    supply = turn.pack[letter].times(1)
    effect, steps = supply.kind.effect, steps_of(turn.hero, supply)
    if effect is None:
        raise NotUsable(supply)
    if target and not takes_a_target(steps):
        raise TakesNoTarget(supply, steps)
    if not target and takes_a_target(steps):
        target = _obvious_target(turn.hero, letter, steps)
    if target == letter:
        raise WouldDoNothing(supply, steps, supply)
    is_readied = is_for_a_fight(steps) and not effect.level
    if supply.kind.category in (Category.POTION, Category.FOOD) and not (target or is_readied):
        check_mouth_is_free(turn.pack)

    case = case_of(turn.hero, effect, supply.beatitude)
    _spend(turn, letter)
    turn.hero = turn.hero.having_done(Deed.USE)
    spent = turn.variant.kinds[effect.spends] if effect.spends else None
    turn.report(Used(supply, is_readied, spent=spent))
    if effect.level:
        learn(turn, supply.kind)
    elif not carry_out(turn, supply.kind.name, case, target):
        raise WouldDoNothing(supply, steps, turn.pack[target] if target else None)


def pour_down_sink(turn: Turn, letter: str) -> None:
    supply = turn.pack[letter].times(1)
    if supply.kind.category is not Category.POTION or not does(
        supply.kind.effect, Action.POLYMORPH
    ):
        raise WouldDoNothing(supply, steps_of(turn.hero, supply))
    turn.pack = turn.pack.take(letter, 1)
    turn.report(Used(supply, down_a_sink=True))
    polymorph_sink(turn)


def _spend(turn: Turn, letter: str) -> None:
    """Uses up a charge, the supply that the item works on, or else the item itself."""
    item = turn.pack[letter]
    effect = item.kind.effect
    if effect and (name := effect.needs or effect.spends):
        other = next((k for k, held in turn.pack if held.kind.name == name), None)
        if other is None:
            raise NeedsAnother(item.times(1), turn.variant.kinds[name])
        turn.pack = turn.pack.take(other if effect.spends else letter, 1)
    elif most := item.kind.max_charges:
        if item.charges == 0:
            raise OutOfCharges(item)
        turn.pack = turn.pack.put(letter, replace(item, charges=(item.charges or most) - 1))
    else:
        turn.pack = turn.pack.take(letter, 1)


def _obvious_target(hero: Hero, letter: str, steps: tuple[Step, ...]) -> str:
    pack, action = hero.pack, steps[0].action
    chargeable = [k for k, item in pack if item.charges is not None]
    if action is Action.RECHARGE and chargeable:
        return min(chargeable, key=lambda k: k != pack.wielded)
    if action is Action.MARK and pack.wielded:
        return pack.wielded
    worn = [k for k in pack.worn if pack[k].kind in hero.variant.magic.conversions]
    if action is Action.CONVERT and steps[0].what == "armor" and worn:
        return min(worn)
    raise NeedsTarget(letter, pack[letter].times(1), steps)


def is_a_windfall(hero: Hero, item: Item) -> bool:
    kind = item.kind
    if kind.effect is None or kind.max_charges:
        return False
    if kind.effect.level:
        return kind.name not in hero.spells
    return all(step.action in _GAINS for step in steps_of(hero, item))


def use_windfalls(turn: Turn) -> None:
    for _ in range(MOST_AT_ONCE):
        letters = [letter for letter, item in turn.pack if is_a_windfall(turn.hero, item)]
        if not any(_has_used(turn, letter) for letter in letters):
            break
    if not turn.events:
        raise NoWindfalls


def _has_used(turn: Turn, letter: str) -> bool:
    trial = Turn(turn.hero, turn.dice)
    try:
        use(trial, letter)
    except Refusal:
        return False
    turn.hero = trial.hero
    turn.events += trial.events
    return True
