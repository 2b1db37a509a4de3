"""Standing at a forge, and losing it."""

from dataclasses import replace
from datetime import timedelta
from enum import Enum, auto

from bot.rules.character.recovery import relights_at
from bot.rules.core.outcomes import Event, Refusal
from bot.rules.model.hero import Hero
from bot.rules.model.known_map import DungeonFeature, Site
from bot.rules.model.turn import Turn


class ForgeEnd(Enum):
    COOLED = auto()
    EXPLODED = auto()
    SPLIT = auto()
    SWALLOWED = auto()


class ForgeLost(Event):
    how: ForgeEnd
    next_forge: Site | None
    relights_in: timedelta | None


class NoForge(Refusal):
    knows_of_one: bool
    relights_in: timedelta | None


def forge_here(hero: Hero) -> Site:
    if hero.atlas.forge is None:
        raise no_forge(hero)
    return hero.atlas.forge


def no_forge(hero: Hero) -> NoForge:
    return NoForge(bool(hero.atlas.numbers_of(DungeonFeature.FORGE)), _relights_in(hero))


def with_light(hero: Hero, lit: bool) -> Hero:
    """Returns the hero with the forge that they stand at lit or darkened."""
    changed, atlas = replace(forge_here(hero), lit=lit), hero.atlas
    sites = {number: changed if number == atlas.here else s for number, s in atlas.sites.items()}
    return replace(hero, atlas=replace(atlas, sites=sites))


def lose_forge(turn: Turn, how: ForgeEnd) -> None:
    turn.atlas = turn.atlas.forget(turn.atlas.numbers_of(DungeonFeature.FORGE)[0], turn.now)
    turn.report(ForgeLost(how, turn.hero.atlas.forge, _relights_in(turn.hero)))


def _relights_in(hero: Hero) -> timedelta | None:
    due = relights_at(hero)
    return due - hero.as_of if due else None
