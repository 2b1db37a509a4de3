"""Playing one action from start to finish."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.rules.dice import Dice
from bot.rules.hero import Hero
from bot.rules.outcomes import Event
from bot.rules.turn import Turn

Action = Callable[[Turn], None]


@dataclass(frozen=True)
class StacksMerged(Event):
    letter: str
    into: str


def play(hero: Hero, dice: Dice, action: Action) -> Turn:
    turn = Turn(hero, dice)
    action(turn)
    if turn.pack is not hero.pack:
        _merge_stacks(turn)
    return turn


def _merge_stacks(turn: Turn) -> None:
    """A repair, blessing or curse may have made two stacks alike."""
    kept: list[str] = []
    for letter, item in turn.pack:
        pack = turn.pack
        into = next((other for other in kept if pack[other].stacks_with(item)), None)
        if into:
            merged = pack.take(letter).put(into, item.times(pack[into].quantity + item.quantity))
            turn.pack = replace(merged, wielded=into if pack.wielded == letter else pack.wielded)
            turn.report(StacksMerged(letter, into))
        elif item.kind.stacks:
            kept.append(letter)
