"""Fountains and sinks."""

from dataclasses import dataclass

from bot.rules.character.equipment import check_mouth_is_free
from bot.rules.character.travel import nearest_known
from bot.rules.core.outcomes import Event
from bot.rules.model.known_map import Feature, Site
from bot.rules.model.turn import Turn


@dataclass(frozen=True)
class DrankWater(Event):
    cured: bool
    dried_up: bool


@dataclass(frozen=True)
class SinkChanged(Event):
    into: Feature
    number: int | None
    """None if the map has no room for another of those."""


def drink_from_fountain(turn: Turn) -> None:
    fountain = nearest_known(turn.hero, Feature.FOUNTAIN)
    check_mouth_is_free(turn.pack)
    before = turn.hero.conditions
    turn.hero = turn.hero.clear_headed()
    dried_up = turn.dice.chance(turn.house.fountain_dries, "fountain")
    if dried_up:
        turn.atlas = turn.atlas.forget(fountain, turn.now)
    turn.report(DrankWater(turn.hero.conditions != before, dried_up))


def polymorph_sink(turn: Turn) -> None:
    sink = nearest_known(turn.hero, Feature.SINK)
    can_be_forge = turn.variant.switches.sinks_become_forges
    if can_be_forge and turn.dice.chance(turn.house.sink_becomes_forge, "sink"):
        feature = Feature.FORGE
    else:
        feature = turn.dice.choose((Feature.FOUNTAIN, Feature.ALTAR), "sink")
    site, number = Site(feature, turn.atlas.sites[sink].depth), None
    turn.atlas = turn.atlas.forget(sink, turn.now)
    if turn.atlas.has_room_for(feature):
        turn.atlas, number = turn.atlas.note(site)
    turn.report(SinkChanged(feature, number))
