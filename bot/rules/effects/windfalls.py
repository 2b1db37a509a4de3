"""The supplies that are a plain gain, with nothing to save them for: `!use all`."""

from bot.rules.core.outcomes import Refusal
from bot.rules.effects.using import steps_of, use
from bot.rules.model.effects import Action
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item
from bot.rules.model.turn import Turn

MOST_AT_ONCE = 8
_GAINS = {Action.FIND, Action.IDENTIFY, Action.TORCH, Action.DESCEND}


class NoWindfalls(Refusal):
    pass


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
