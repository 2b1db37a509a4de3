"""Drinking from a fountain, and polymorphing a sink."""

from bot.rules.character.equipment import check_mouth_is_free
from bot.rules.character.travel import nearest_known
from bot.rules.core.outcomes import Event
from bot.rules.model.known_map import DungeonFeature, Site
from bot.rules.model.turn import Turn


class DrankWater(Event):
    cured: bool
    dried_up: bool


class SinkChanged(Event):
    into: DungeonFeature
    number: int | None
    """The new site's number, or None if the map has no room for it."""


def drink_from_fountain(turn: Turn) -> None:
    fountain = nearest_known(turn.hero, DungeonFeature.FOUNTAIN)
    check_mouth_is_free(turn.pack)
    before = turn.hero.conditions
    turn.hero = turn.hero.clear_headed()
    dried_up = turn.dice.chance(turn.house.fountain_dries, "fountain")
    if dried_up:
        turn.atlas = turn.atlas.forget(fountain, turn.now)
    turn.report(DrankWater(turn.hero.conditions != before, dried_up))


def polymorph_sink(turn: Turn) -> None:
    sink = nearest_known(turn.hero, DungeonFeature.SINK)
    can_be_forge = turn.variant.switches.sinks_become_forges
    if can_be_forge and turn.dice.chance(turn.house.sink_becomes_forge, "sink"):
        feature = DungeonFeature.FORGE
    else:
        feature = turn.dice.choose((DungeonFeature.FOUNTAIN, DungeonFeature.ALTAR), "sink")
    site, number = Site(feature, turn.atlas.sites[sink].depth), None
    turn.atlas = turn.atlas.forget(sink, turn.now)
    if turn.atlas.has_room_for(feature):
        turn.atlas, number = turn.atlas.note(site)
    turn.report(SinkChanged(feature, number))
