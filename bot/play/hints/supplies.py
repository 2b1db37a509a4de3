"""The hints to use a supply or a spell, if the hero has one and it would do something."""

from collections.abc import Iterator

from bot.messages.buttons import Suggestion
from bot.rules.effects.spells import cast, castable
from bot.rules.effects.using import is_a_windfall, steps_of, use, use_windfalls
from bot.rules.model.effects import Action, does
from bot.rules.model.hero import Hero
from bot.rules.play import is_allowed
from bot.text.render.effect_notes import spell_name
from bot.text.render.item_names import in_short

# Fewer than this are not worth a command of a visit.
_WINDFALLS_WORTH_A_HINT = 3


def using(
    hero: Hero, action: Action, lead: str, targets: list[str] | None = None, what: str = ""
) -> Iterator[Suggestion]:
    """A spell comes first, as energy returns. What would be a sin is never suggested."""
    for book in castable(hero) if targets is None else ():
        if does(book.effect, action, what) and is_allowed(hero, cast, book):
            yield Suggestion(lead, f"cast {spell_name(book)}", label=f"Cast {spell_name(book)}")
    for letter, item in hero.pack:
        if not does(item.kind.effect, action, what):
            continue
        actions = {step.action for step in steps_of(hero, item)}
        for target in [None] if targets is None else targets:
            if (
                action in actions
                and Action.SIN not in actions
                and is_allowed(hero, use, letter, target)
            ):
                line = f"use {letter} on {target}" if target else f"use {letter}"
                yield Suggestion(lead, line, label=f"Use {in_short(item)}", item=item)


def windfalls(hero: Hero) -> Iterator[Suggestion]:
    count = sum(item.quantity for _, item in hero.pack if is_a_windfall(hero, item))
    if count >= _WINDFALLS_WORTH_A_HINT and is_allowed(hero, use_windfalls):
        yield Suggestion(
            "There are finds to open or read:", "use all", label="Open and read the finds"
        )
