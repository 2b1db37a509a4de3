"""Standing at a forge, and losing it."""

from dataclasses import dataclass, replace
from datetime import timedelta
from enum import Enum, auto

from bot.rules.atlas import Site
from bot.rules.hero import Hero
from bot.rules.outcomes import Event, Refusal
from bot.rules.recovery import relights_at
from bot.rules.turn import Turn


class ForgeEnd(Enum):
    COOLED = auto()
    EXPLODED = auto()
    SPLIT = auto()


@dataclass(frozen=True)
class ForgeLost(Event):
    how: ForgeEnd
    next_forge: Site | None
    relights_in: timedelta | None


@dataclass
class NoForge(Refusal):
    relights_in: timedelta | None


def forge_here(hero: Hero) -> Site:
    if hero.atlas.forge is None:
        raise NoForge(_relights_in(hero))
    return hero.atlas.forge


def lose_forge(turn: Turn, how: ForgeEnd) -> None:
    turn.hero = replace(turn.hero, atlas=turn.hero.atlas.lose_forge(turn.now))
    turn.report(ForgeLost(how, turn.hero.atlas.forge, _relights_in(turn.hero)))


def _relights_in(hero: Hero) -> timedelta | None:
    due = relights_at(hero)
    return due - hero.as_of if due else None
