"""Taking up a new role, race or alignment. The pack and the collection stay."""

from dataclasses import dataclass, replace

from bot.rules.brands import in_form, open_forms
from bot.rules.callings import Calling, Requirement, nearest_calling
from bot.rules.hero import Hero
from bot.rules.mishaps import ItemChanged
from bot.rules.outcomes import Event
from bot.rules.turn import Turn
from bot.rules.weaponry import Route


@dataclass(frozen=True)
class Retrained(Event):
    calling: Calling


def called(hero: Hero, wanted: Requirement) -> Hero:
    return replace(hero, calling=nearest_calling(hero.variant.callings, wanted, hero.calling))


def retrain(turn: Turn, wanted: Requirement) -> None:
    """A Brand in a form that is now closed goes back to its usual one."""
    calling = nearest_calling(turn.variant.callings, wanted, turn.hero.calling)
    turn.hero = replace(turn.hero, calling=calling)
    turn.report(Retrained(calling))
    forms = open_forms(turn.variant, calling, Route.SHAPE)
    if turn.hero.first_brand and turn.hero.first_brand.kind not in forms:
        turn.hero = replace(turn.hero, first_brand=None)
    for letter, item in turn.pack:
        if item.artifact and item.artifact.brand and item.kind not in forms:
            pack = turn.pack.put(letter, in_form(item, item.artifact.kind))
            turn.pack = replace(pack, worn=pack.worn - {letter})
            turn.report(ItemChanged(letter, pack[letter]))
