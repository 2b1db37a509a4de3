"""Taking on a monster's form for a while."""

from dataclasses import dataclass
from datetime import timedelta

from bot.rules.character.powers import held_powers
from bot.rules.core.outcomes import Event
from bot.rules.model.catalogue import Form
from bot.rules.model.conditions import Condition
from bot.rules.model.turn import Turn


@dataclass(frozen=True)
class Polymorphed(Event):
    form: Form
    lasts: timedelta


class ChangeResisted(Event):
    pass


def polymorph(turn: Turn) -> None:
    if turn.hero.has(Condition.UNCHANGING):
        turn.report(ChangeResisted())
        return
    shown = next((power.shows for power, _ in held_powers(turn.hero) if power.shows), None)
    form = shown or turn.dice.choose(list(turn.variant.forms.values()), "form")
    lasts = timedelta(minutes=turn.house.minutes.polymorphed)
    turn.hero = turn.hero.in_form(form, turn.now + lasts)
    turn.report(Polymorphed(form, lasts))
