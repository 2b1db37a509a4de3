"""The game's two endings, each of which brings a title. Play goes on after them."""

from collections.abc import Iterator
from dataclasses import replace

from bot.rules.core.outcomes import Event
from bot.rules.inventory.stowing import Found
from bot.rules.model.hero import Ending, Hero
from bot.rules.model.items import Item
from bot.rules.model.turn import Turn

AMULET = "The Amulet of Yendor"


class Finished(Event):
    what: Ending
    pages: int
    stars: int


def note_endings(turn: Turn) -> None:
    """Reports each ending once. The Amulet must be found, or one could title a whole realm."""
    finds = [
        item
        for event in turn.events
        if isinstance(event, Found)
        for item in (*dict(event.taken).values(), *event.put_aside)
    ]
    for ending in _reached(turn.hero, finds):
        turn.hero = hero = replace(turn.hero, endings=turn.hero.endings | {ending})
        turn.report(Finished(ending, len(hero.discoveries), hero.stars))


def with_past_endings(hero: Hero) -> Hero:
    """Returns a hero from before there were titles, with those that they had earned."""
    return replace(hero, endings=frozenset(_reached(hero, hero.belongings)))


def _reached(hero: Hero, items: list[Item]) -> Iterator[Ending]:
    has_enough = 0 < len(hero.variant.cookbook.results) <= len(hero.discoveries)
    if has_enough and Ending.COOKBOOK not in hero.endings and not hero.undiscovered:
        yield Ending.COOKBOOK
    if Ending.AMULET not in hero.endings and any(item.thing.name == AMULET for item in items):
        yield Ending.AMULET
