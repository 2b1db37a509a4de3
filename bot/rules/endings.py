"""The game's two endings, each of which brings a title. Play goes on after them."""

from collections.abc import Iterator
from dataclasses import replace

from bot.rules.core.outcomes import Event
from bot.rules.dnethack.reshaping import collection_size
from bot.rules.inventory.stowing import finds_in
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
    for ending in _reached(turn.hero, finds_in(turn.events)):
        turn.hero = hero = replace(turn.hero, endings=turn.hero.endings | {ending})
        turn.report(Finished(ending, len(hero.forged), hero.stars))


def with_past_endings(hero: Hero) -> Hero:
    """Returns a hero from before there were titles, with those that they had earned."""
    # In the sandbox, an Amulet was wished for and not found.
    endings = set(_reached(hero, [] if hero.sandbox else hero.belongings))
    # Before there was a smithy, the Brands' forms were all of dNetHack's cookbook.
    if hero.variant.brands and 0 < collection_size(hero) == len(hero.shaped):
        endings.add(Ending.COOKBOOK)
    return replace(hero, endings=frozenset(endings))


def _reached(hero: Hero, items: list[Item]) -> Iterator[Ending]:
    things = hero.variant.cookbook.things
    may_be_new = 0 < len(things) <= len(hero.discoveries) and Ending.COOKBOOK not in hero.endings
    if may_be_new and hero.forged.issuperset(thing.name for thing in things):
        yield Ending.COOKBOOK
    if Ending.AMULET not in hero.endings and any(item.thing.name == AMULET for item in items):
        yield Ending.AMULET
