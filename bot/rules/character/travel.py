"""Going to a known feature, which is free."""

from dataclasses import dataclass, replace

from bot.rules.core.outcomes import Event, Refusal
from bot.rules.model.hero import Hero
from bot.rules.model.known_map import Feature, Site
from bot.rules.model.turn import Turn


@dataclass(frozen=True)
class Arrived(Event):
    site: Site


@dataclass
class NoneKnown(Refusal):
    feature: Feature


def go_to(turn: Turn, number: int) -> None:
    turn.atlas = replace(turn.atlas, here=number)
    turn.report(Arrived(turn.atlas.sites[number]))


def nearest_known(hero: Hero, feature: Feature) -> int:
    """An errand to an altar or sink includes the walk there and back."""
    if numbers := hero.atlas.numbers_of(feature):
        return numbers[0]
    raise NoneKnown(feature)
