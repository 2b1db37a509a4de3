"""Taking up a new role, race or alignment. The pack and the collection stay."""

from dataclasses import replace

from bot.rules.character.equipment import ItemChanged
from bot.rules.core.outcomes import Event, Refusal
from bot.rules.dnethack.brands import in_form, open_forms
from bot.rules.model.dnethack_tables import BrandSource
from bot.rules.model.hero import Deed, Hero
from bot.rules.model.roles import CharacterType, Requirement, nearest_calling
from bot.rules.model.turn import Turn


class Retrained(Event):
    calling: CharacterType
    torches_spent: int


class TooSoonToRetrain(Refusal):
    cost: int
    torches: int


def with_calling(hero: Hero, wanted: Requirement) -> Hero:
    return replace(hero, calling=nearest_calling(hero.variant.callings, wanted, hero.calling))


def retrain(turn: Turn, wanted: Requirement) -> None:
    """Changes the hero's calling. A Brand in a form that is now closed returns to its usual one."""
    hero = turn.hero
    calling = nearest_calling(turn.variant.callings, wanted, hero.calling)
    # Choosing is free until the hero has had a wish or a torch out of it.
    has_played = hero.times(Deed.EXPLORE) or hero.wishes < turn.house.starting_wishes
    cost = turn.house.retraining_torches if has_played and not hero.sandbox else 0
    if hero.torches < cost:
        raise TooSoonToRetrain(cost, hero.torches)
    turn.hero = replace(hero, calling=calling, torches=hero.torches - cost)
    turn.report(Retrained(calling, cost))
    forms = open_forms(turn.variant, calling, BrandSource.SHAPE)
    if turn.hero.first_brand and turn.hero.first_brand.kind not in forms:
        turn.hero = replace(turn.hero, first_brand=None)
    for letter, item in turn.pack:
        if item.artifact and item.artifact.brand and item.kind not in forms:
            pack = turn.pack.put(letter, in_form(item, item.artifact.kind))
            turn.pack = replace(pack, worn=pack.worn - {letter})
            turn.report(ItemChanged(letter, pack[letter]))
