"""A fight with the next guardian."""

from dataclasses import dataclass, replace
from datetime import timedelta
from math import ceil

from bot.rules.combat.encounter import engage
from bot.rules.combat.fighters import Fighter, monster_fighter
from bot.rules.core.outcomes import Event, Refusal
from bot.rules.dungeon.exploring import go_down
from bot.rules.model.bestiary import Guardian
from bot.rules.model.hero import Hero
from bot.rules.model.turn import Turn


@dataclass(frozen=True)
class GuardianBeaten(Event):
    guardian: Guardian


@dataclass(frozen=True)
class GuardianScarred(Event):
    rematch_in: timedelta
    tries_left: int


class SlippedBy(Event):
    pass


class NoGuardian(Refusal):
    pass


@dataclass
class NotAtItsDoor(Refusal):
    guardian: Guardian
    depth: int


@dataclass
class OnItsGuard(Refusal):
    guardian: Guardian
    rematch_in: timedelta


def challenge(turn: Turn) -> None:
    hero, combat = turn.hero, turn.variant.combat
    guardian = next_guardian(hero)
    if obstacle := obstacle_to_fighting(hero, guardian):
        raise obstacle
    turn.hero = rested(hero)
    fought = engage(
        turn, as_it_stands(hero, guardian), level=level_at_the_door(hero, guardian), is_awaited=True
    )
    if hero.sandbox:
        return
    tries_left = combat.tries_to_slip_by - hero.setbacks - 1
    if fought.won or tries_left <= 0:
        turn.report(GuardianBeaten(guardian) if fought.won else SlippedBy())
        turn.hero = replace(turn.hero, setbacks=0, rematch_at=None)
        go_down(turn, [guardian.spoils] if fought.won and guardian.spoils else [])
    else:
        wait = timedelta(minutes=combat.rematch_minutes)
        turn.hero = replace(turn.hero, setbacks=hero.setbacks + 1, rematch_at=turn.now + wait)
        turn.report(GuardianScarred(wait, tries_left))


def next_guardian(hero: Hero) -> Guardian:
    if hero.guardian is None:
        raise NoGuardian
    return hero.guardian


def obstacle_to_fighting(hero: Hero, guardian: Guardian) -> Refusal | None:
    if not (hero.sandbox or hero.is_barred):
        return NotAtItsDoor(guardian, hero.depth)
    if hero.rematch_at and hero.rematch_at > hero.as_of:
        return OnItsGuard(guardian, hero.rematch_at - hero.as_of)
    return None


def rested(hero: Hero) -> Hero:
    """A guardian waits, so there is time to rest first. Hunger keeps wounds open even so."""
    return hero if hero.hungry or hero.hp == hero.max_hp else replace(hero, hp=hero.max_hp)


def as_it_stands(hero: Hero, guardian: Guardian) -> Fighter:
    """With the scars that this hero has given it."""
    hp = guardian.hp * (1 - hero.setbacks * hero.variant.combat.scar)
    return monster_fighter(guardian.monster, ceil(hp))


def level_at_the_door(hero: Hero, guardian: Guardian) -> int:
    return hero.variant.level_at(guardian.depth - 1)
