"""Going to a known feature, which is free."""

from dataclasses import replace

from bot.rules.core.outcomes import Event, Refusal
from bot.rules.model.hero import Hero
from bot.rules.model.known_map import DungeonFeature, Site
from bot.rules.model.turn import Turn


class Arrived(Event):
    site: Site


class NoneKnown(Refusal):
    feature: DungeonFeature


def go_to(turn: Turn, number: int) -> None:
    turn.atlas = replace(turn.atlas, here=number)
    turn.report(Arrived(turn.atlas.sites[number]))


def nearest_known(hero: Hero, feature: DungeonFeature) -> int:
    """Returns the number of the nearest such site. A hero can use it without going there."""
    if numbers := hero.atlas.numbers_of(feature):
        return numbers[0]
    raise NoneKnown(feature)
