"""Playing one action from start to finish."""

from collections.abc import Callable
from dataclasses import replace

from bot.rules.core.dice import Dice, SeededDice
from bot.rules.core.outcomes import Event, Refusal
from bot.rules.dnethack.reshaping import record_forms
from bot.rules.endings import note_endings
from bot.rules.forge.pages import credit_refinements, follow_into_stash
from bot.rules.inventory.stowing import Found
from bot.rules.model.hero import Hero
from bot.rules.model.turn import Turn

Rule = Callable[[Turn], None]


class StacksMerged(Event):
    letter: str
    into: str


def play(hero: Hero, dice: Dice, action: Rule) -> Turn:
    turn = Turn(hero, dice)
    action(turn)
    if turn.hero.stash is not hero.stash and (hero.pack.own or hero.stashed_work):
        follow_into_stash(turn, before=hero)
    if turn.pack is not hero.pack:
        credit_refinements(turn, before=hero)
        _merge_stacks(turn)
    if turn.variant.brand_forms:
        aside = [i for event in turn.events if isinstance(event, Found) for i in event.put_aside]
        if aside or turn.pack is not hero.pack:
            record_forms(turn, before=hero.pack, handled=aside)
    note_endings(turn)
    return turn


def in_sequence(*actions: Rule) -> Rule:
    """Joins several actions into one."""

    def all_of_them(turn: Turn) -> None:
        for action in actions:
            action(turn)

    return all_of_them


def is_allowed(hero: Hero, action: Callable[..., None], *arguments: object) -> bool:
    """Whether the rules would accept the action. It is tried on throwaway dice."""
    try:
        action(Turn(hero, SeededDice(b"", 0)), *arguments)
    except Refusal:
        return False
    return True


def _merge_stacks(turn: Turn) -> None:
    """Merges stacks that a repair, blessing or curse has made alike."""
    kept: list[str] = []
    for letter, item in turn.pack:
        pack = turn.pack
        into = next((other for other in kept if pack[other].stacks_with(item)), None)
        if into:
            merged = pack.take(letter).put(into, item.times(pack[into].quantity + item.quantity))
            moves_hands = pack.wielded == letter and merged.wielded is None
            if moves_hands:
                chosen = merged.chosen | {into} if letter in pack.chosen else merged.chosen - {into}
                merged = replace(merged, wielded=into, chosen=chosen)
            work = pack.own_work(letter)
            turn.pack = merged.with_own(into, work) if work else merged
            turn.report(StacksMerged(letter, into))
        elif item.kind.stacks:
            kept.append(letter)
