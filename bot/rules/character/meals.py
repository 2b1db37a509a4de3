"""A hungry hero eats unasked, since there is never a reason not to."""

from bot.rules.core.outcomes import Event
from bot.rules.model.catalogue import Category
from bot.rules.model.effects import Action
from bot.rules.model.items import Beatitude, Item
from bot.rules.model.turn import Turn


class Ate(Event):
    food: Item


def eat_if_hungry(turn: Turn) -> None:
    """Eats the first food in the pack that is not cursed and does nothing but feed."""
    if not turn.hero.hungry:
        return
    for letter, item in turn.pack:
        steps = item.kind.effect.does if item.kind.effect else ()
        is_food = item.kind.category is Category.FOOD and item.beatitude is not Beatitude.CURSED
        if is_food and [step.action for step in steps] == [Action.FEED]:
            turn.pack = turn.pack.take(letter, 1)
            turn.hero = turn.hero.fed(steps[0].amount)
            turn.report(Ate(item.times(1)))
            return
