"""The forgings of one `make` command. Each is an action with its own dice, as it is by hand."""

from collections.abc import Sequence
from functools import partial

from bot.commands.framework.context import Context
from bot.messages.reply import Reply
from bot.rules.character.best_gear import change_of_gear
from bot.rules.core.outcomes import Event, Refusal
from bot.rules.forge.forging import Forged
from bot.rules.making.routes import Bought, Route, Stored
from bot.rules.making.steps import Interrupted, Made, forge_step
from bot.rules.model.items import Item
from bot.text.events import tell
from bot.text.events.making import in_brief


class Work:
    def __init__(self, context: Context) -> None:
        self.forgings = 0
        self._context = context
        self._before = context.hero
        self._events: list[Event] = []
        self._made: dict[str, Item] = {}
        self._scrap = 0

    def follow(self, steps: Sequence[Route]) -> bool:
        """Whether it got to the end. If a forge cools on the way, what was made stays made.

        To roll that back would let a player see the dice and then choose again.
        """
        goal = steps[-1]
        letters: dict[object, str] = {held: held.letter for held in goal.held}
        for step in steps:
            pair = (step.first, step.second)
            parts = [part if isinstance(part, Bought | Stored) else letters[part] for part in pair]
            rule = partial(forge_step, recipe=step.recipe, parts=parts, keep=set(letters.values()))
            try:
                events = self._context.play(rule).events
            except Refusal:
                if not self.forgings:
                    raise
                self._events.append(Interrupted(goal.item.thing))
                return False
            forged = next(event for event in events if isinstance(event, Forged))
            letters[step] = forged.letter
            self._events += events
            self.forgings += 1
            self._scrap += sum(part.price for part in parts if isinstance(part, Bought))
            if step is goal or forged.item.thing.name not in self._before.discoveries:
                self._made.setdefault(forged.item.thing.name, forged.item)
        return True

    def reply(self) -> Reply:
        made = Made(tuple(self._made.values()), self.forgings, self._scrap)
        gear = change_of_gear(self._before, self._context.hero)
        told = [made, *([gear] if gear else []), *in_brief(self._events)]
        return self._context.report(tell(told), self._events)
