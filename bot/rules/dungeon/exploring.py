"""Searching one level of the dungeon."""

from dataclasses import dataclass, replace
from datetime import timedelta
from enum import Enum, auto

from bot.rules.character.best_gear import equipped, take_up_best_gear
from bot.rules.character.recovery import until_next_torch
from bot.rules.core.outcomes import Event, Refusal
from bot.rules.dungeon.digging import dig_down
from bot.rules.dungeon.dry_spells import relief
from bot.rules.dungeon.levels import Level, generate_level
from bot.rules.dungeon.loot import finds
from bot.rules.dungeon.mishaps import risk_mishap
from bot.rules.dungeon.roaming import meet_a_monster
from bot.rules.inventory.stowing import pick_up, restock
from bot.rules.model.bestiary import Guardian
from bot.rules.model.conditions import Condition
from bot.rules.model.hero import Deed, Hero
from bot.rules.model.items import Item
from bot.rules.model.known_map import Feature, Site
from bot.rules.model.turn import Turn

REMIND_EVERY = 6  # explorations, of what keeps the hero from going deeper


class Hindrance(Enum):
    """Why the hero goes no deeper."""

    GUARDIAN = auto()
    BALL = auto()
    SLIME = auto()
    BOTTOM = auto()


class Sound(Enum):
    BUBBLING = auto()
    CRACKLING = auto()
    HALLUCINATED = auto()


@dataclass(frozen=True)
class Explored(Event):
    depth: int
    level_name: str | None
    descended: bool
    torches: int | None
    """None if it took no torch."""


@dataclass(frozen=True)
class ForgeHeard(Event):
    sound: Sound


@dataclass(frozen=True)
class Mapped(Event):
    sites: tuple[tuple[int, Site], ...]


@dataclass(frozen=True)
class Hindered(Event):
    by: Hindrance
    guardian: Guardian | None = None


class HomeRelit(Event):
    pass


class GrewHungry(Event):
    pass


@dataclass
class NoTorches(Refusal):
    next_in: timedelta


def explore(turn: Turn) -> None:
    if not (turn.hero.torches or turn.hero.sandbox):
        raise NoTorches(until_next_torch(turn.hero))
    at_first, turn.hero = turn.hero, equipped(_walk_off(turn.hero))
    _practise(turn)
    luck = relief(turn.hero)
    stairs = turn.variant.dungeon.stairs_chance / turn.hero.depth
    descending = hindered(turn.hero) is None and (
        (luck is not None and luck.stairs)
        or turn.dice.chance(stairs, "stairs")
        or dig_down(turn, stairs)
    )
    _set_out(turn, is_relieved=luck is not None)
    level = _enter(turn, descending=descending)
    drops = meet_a_monster(turn)
    pick_up(turn, [*_prizes(level), *(luck.pieces if luck else ()), *finds(turn), *drops])
    restock(turn)
    take_up_best_gear(turn, since=at_first)
    hero = turn.hero = replace(turn.hero, demon_favours=max(0, turn.hero.demon_favours - 1))
    _survey(turn, level)
    if held := hindered(turn.hero):
        is_due = held.by is not Hindrance.BOTTOM and hero.times(Deed.EXPLORE) % REMIND_EVERY == 0
        if descending or is_due:
            turn.report(held)
    risk_mishap(turn)


def go_down(turn: Turn, spoils: list[Item]) -> None:
    """Past a guardian, which takes no torch and leaves no time for a search."""
    level = _enter(turn, descending=True, is_search=False)
    if found := [*spoils, *_prizes(level)]:
        pick_up(turn, found)
    take_up_best_gear(turn)
    _survey(turn, level)


def hindered(hero: Hero) -> Hindered | None:
    if hero.depth >= hero.variant.dungeon.bottom:
        return Hindered(Hindrance.BOTTOM)
    if hero.pack.chained:
        return Hindered(Hindrance.BALL)
    if hero.has(Condition.SLIMED):
        return Hindered(Hindrance.SLIME)
    return Hindered(Hindrance.GUARDIAN, hero.guardian) if hero.is_barred else None


def _practise(turn: Turn) -> None:
    if (weapon := turn.pack.weapon) and weapon.kind.skill:
        turn.hero = turn.hero.having_practised(weapon.kind.skill)


def _walk_off(hero: Hero) -> Hero:
    """What keeps a smith from the forge passes on the way, or a batch would often end in it."""
    for condition in (Condition.STUNNED, Condition.CONFUSED):
        if hero.conditions.get(condition):
            hero = hero.without_condition(condition)
    is_weak = hero.strength < hero.variant.house.strength and not hero.sandbox
    return replace(hero, strength=hero.strength + is_weak)


def _set_out(turn: Turn, *, is_relieved: bool) -> None:
    hero = turn.hero
    turn.hero = replace(
        hero.having_done(Deed.EXPLORE),
        hp=hero.hp if hero.hungry else hero.max_hp,  # A torch is an hour, with time to rest.
        torches=hero.torches - (not hero.sandbox),
        nutrition=max(0, hero.nutrition - turn.variant.dungeon.nutrition_cost),
        dry_spell=0 if is_relieved else hero.dry_spell + 1,
    )
    if turn.hero.hungry and not hero.hungry:
        turn.report(GrewHungry())


def _enter(turn: Turn, *, descending: bool, is_search: bool = True) -> Level:
    hero = turn.hero = replace(turn.hero, depth=turn.hero.depth + descending)
    if descending and hero.depth > hero.deepest:
        turn.hero = replace(hero, deepest=hero.depth, dry_spell=0)
        if hero.calling:
            turn.hero = replace(turn.hero, insight=hero.insight + 1, piety=hero.piety + 1)
    level = generate_level(turn.variant.dungeon, hero.depth, turn.dice, descending=descending)
    torches = hero.torches if is_search and not hero.sandbox else None
    turn.report(Explored(hero.depth, level.name, descending, torches))
    return level


def _prizes(level: Level) -> list[Item]:
    return [Item.plain(level.prize)] if level.prize else []


def _survey(turn: Turn, level: Level) -> None:
    if any(site.feature is Feature.FORGE for site in level.sites):
        if turn.hero.has(Condition.HALLUCINATING):
            turn.report(ForgeHeard(Sound.HALLUCINATED))
        else:
            turn.report(ForgeHeard(turn.dice.choose((Sound.BUBBLING, Sound.CRACKLING), "sound")))
    noted = []
    for site in level.sites:
        if turn.atlas.has_room_for(site.feature):
            turn.atlas, number = turn.atlas.note(site)
            noted.append((number, site))
    if noted:
        turn.report(Mapped(tuple(noted)))
    if not turn.atlas.numbers_of(Feature.FORGE):
        turn.atlas, _ = turn.atlas.note(turn.variant.home_forge)
        turn.report(HomeRelit())
