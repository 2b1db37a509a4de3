"""The hint to use a supply, if the pack has one and it would do something."""

from collections.abc import Iterator

from bot.messages.reply import Suggestion
from bot.rules.dungeon.consumables import use
from bot.rules.model.effects import Effect
from bot.rules.model.hero import Hero
from bot.rules.play import is_allowed


def using(
    hero: Hero, effect: Effect, lead: str, targets: list[str] | None = None
) -> Iterator[Suggestion]:
    letter = next((letter for letter, item in hero.pack if item.kind.effect is effect), None)
    for target in [None] if targets is None else targets:
        if letter and is_allowed(hero, use, letter, target):
            yield Suggestion(lead, f"use {letter} on {target}" if target else f"use {letter}")
