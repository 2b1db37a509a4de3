"""Fighting the next guardian, and estimating the chance of beating it."""

from dataclasses import replace
from datetime import timedelta
from fractions import Fraction
from functools import lru_cache
from math import ceil

from bot.rules.combat.encounter import braced, engage
from bot.rules.combat.fight import fight
from bot.rules.combat.fighters import Fighter, hero_fighter, monster_fighter
from bot.rules.combat.readied import Matchup, with_readied
from bot.rules.core.dice import QuickDice
from bot.rules.core.outcomes import Event, Refusal
from bot.rules.dungeon.exploring import Hindered, go_down, hindered, stairs_chance
from bot.rules.dungeon.roaming import gather_drops
from bot.rules.model.bestiary import Guardian
from bot.rules.model.hero import Hero
from bot.rules.model.turn import Turn
from bot.rules.model.variant import Variant

TRIALS = 300  # enough to estimate a chance within about three percentage points


class GuardianBeaten(Event):
    guardian: Guardian


class GuardianScarred(Event):
    rematch_in: timedelta
    tries_left: int


class SlippedBy(Event):
    pass


class NoGuardian(Refusal):
    pass


class NotAtItsDoor(Refusal):
    guardian: Guardian
    depth: int
    stairs_chance: Fraction
    hindrance: Hindered | None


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
        turn,
        guardian_fighter(hero, guardian),
        level=level_at_the_door(hero, guardian),
        is_awaited=True,
    )
    gather_drops(turn, fought)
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
        return NotAtItsDoor(guardian, hero.depth, stairs_chance(hero), hindered(hero))
    if hero.rematch_at and hero.rematch_at > hero.as_of:
        return OnItsGuard(guardian, hero.rematch_at - hero.as_of)
    return None


def rested(hero: Hero) -> Hero:
    """Heals a hero who is not hungry, since there is time to rest before a guardian."""
    return hero if hero.hungry or hero.hp == hero.max_hp else replace(hero, hp=hero.max_hp)


def guardian_fighter(hero: Hero, guardian: Guardian) -> Fighter:
    """Describes the guardian, less the hit points that this hero's earlier fights took off it."""
    hp = guardian.hp * (1 - hero.setbacks * hero.variant.combat.scar)
    return monster_fighter(guardian.monster, ceil(hp))


def level_at_the_door(hero: Hero, guardian: Guardian) -> int:
    return hero.level_at(guardian.depth - 1)


def contender(hero: Hero, level: int) -> Fighter:
    """Describes the hero as they would face a guardian, with the weapon now in hand."""
    return hero_fighter(braced(rested(hero)), level)


def chance_of(hero: Hero, level: int, foe: Fighter, trials: int = TRIALS) -> float:
    """Estimates the chance of winning with the weapon in hand and whatever is readied."""
    match = with_readied(hero.variant, hero.readied, level, Matchup(contender(hero, level), foe))
    return chance(hero.variant, *match, trials)


def chance(variant: Variant, ours: Fighter, foe: Fighter, trials: int = TRIALS) -> float:
    return _wins(variant, ours, foe, (ours.hp, ours.max_hp, foe.hp), trials) / trials


@lru_cache(maxsize=128)
def _wins(variant: Variant, ours: Fighter, foe: Fighter, _hp: object, trials: int) -> int:
    """Counts wins in trial fights. The seed is fixed, so it reveals nothing of a hero's dice."""
    dice = QuickDice(0)
    return sum(fight(variant, ours, foe, dice).won for _ in range(trials))
