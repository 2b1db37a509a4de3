"""Searching one level of the dungeon."""

from dataclasses import replace
from datetime import timedelta
from enum import Enum, auto
from fractions import Fraction

from bot.rules.character.gear import equipped, take_up_best_gear
from bot.rules.character.meals import eat_if_hungry
from bot.rules.character.recovery import until_next_torch
from bot.rules.core.outcomes import Event, Refusal
from bot.rules.dungeon.dry_spells import relief
from bot.rules.dungeon.levels import Level, generate_level
from bot.rules.dungeon.loot import finds
from bot.rules.dungeon.mishaps import risk_mishap
from bot.rules.dungeon.roaming import meet_a_monster
from bot.rules.inventory.stowing import pick_up, restock
from bot.rules.model.bestiary import Guardian
from bot.rules.model.catalogue import Condition, Trait
from bot.rules.model.hero import Deed, Hero
from bot.rules.model.items import Item
from bot.rules.model.known_map import DungeonFeature, Site
from bot.rules.model.turn import Turn

REMIND_EVERY = 6  # explorations, of what keeps the hero from going deeper


class Barrier(Enum):
    """Why the hero goes no deeper."""

    GUARDIAN = auto()
    BALL = auto()
    SLIME = auto()
    BOTTOM = auto()


class Sound(Enum):
    BUBBLING = auto()
    CRACKLING = auto()
    HALLUCINATED = auto()


class Explored(Event):
    depth: int
    level_name: str | None
    descended: bool
    torches: int | None
    """The torches left, or None if the exploration took none."""


class ForgeHeard(Event):
    sound: Sound


class Mapped(Event):
    sites: tuple[tuple[int, Site], ...]


class Hindered(Event):
    by: Barrier
    guardian: Guardian | None = None
    lasts: timedelta | None = None


class HomeRelit(Event):
    pass


class GrewHungry(Event):
    pass


class NoTorches(Refusal):
    next_in: timedelta


class DugDown(Event):
    tool: Item


def explore(turn: Turn) -> None:
    if not (turn.hero.torches or turn.hero.sandbox):
        raise NoTorches(until_next_torch(turn.hero))
    at_first, turn.hero = turn.hero, equipped(_recovered_on_the_way(turn.hero))
    if (weapon := turn.pack.weapon) and weapon.kind.skill:
        turn.hero = turn.hero.having_practised(weapon.kind.skill)
    luck = relief(turn.hero)
    stairs = stairs_chance(turn.hero)
    descending = hindered(turn.hero) is None and (
        (luck is not None and luck.stairs)
        or turn.dice.chance(stairs, "stairs")
        or dig_down(turn, stairs)
    )
    _spend_torch(turn, is_relieved=luck is not None)
    level = _enter(turn, descending=descending)
    drops = meet_a_monster(turn)
    pick_up(turn, [*_prizes(level), *(luck.pieces if luck else ()), *finds(turn), *drops])
    restock(turn)
    eat_if_hungry(turn)
    take_up_best_gear(turn, since=at_first)
    hero = turn.hero = replace(turn.hero, demon_favours=max(0, turn.hero.demon_favours - 1))
    _survey(turn, level)
    if held := hindered(turn.hero):
        is_due = held.by is not Barrier.BOTTOM and hero.times(Deed.EXPLORE) % REMIND_EVERY == 0
        if descending or is_due:
            turn.report(held)
    risk_mishap(turn)


def go_down(turn: Turn, spoils: list[Item]) -> None:
    """Descends a level without searching it, which takes no torch."""
    level = _enter(turn, descending=True, is_search=False)
    if found := [*spoils, *_prizes(level)]:
        pick_up(turn, found)
    take_up_best_gear(turn)
    _survey(turn, level)


def stairs_chance(hero: Hero) -> Fraction:
    dungeon = hero.variant.dungeon
    return dungeon.stairs_chance / min(hero.depth, dungeon.stairs_scarcest_from)


def hindered(hero: Hero) -> Hindered | None:
    if hero.depth >= hero.variant.dungeon.bottom:
        return Hindered(Barrier.BOTTOM)
    if hero.pack.chained:
        return Hindered(Barrier.BALL)
    if hero.has(Condition.SLIMED):
        dries_at = hero.conditions[Condition.SLIMED]
        return Hindered(Barrier.SLIME, lasts=dries_at - hero.as_of if dries_at else None)
    return Hindered(Barrier.GUARDIAN, hero.guardian) if hero.is_barred else None


def _recovered_on_the_way(hero: Hero) -> Hero:
    """Ends stun and confusion and restores strength, so that few batches end unfit to forge."""
    for condition in (Condition.STUNNED, Condition.CONFUSED):
        if hero.conditions.get(condition):
            hero = hero.without_condition(condition)
    is_weak = hero.strength < hero.variant.house.strength and not hero.sandbox
    return replace(hero, strength=hero.strength + is_weak)


def _spend_torch(turn: Turn, *, is_relieved: bool) -> None:
    hero = turn.hero
    turn.hero = replace(
        hero.having_done(Deed.EXPLORE),
        hp=hero.hp if hero.hungry else hero.max_hp,  # A torch is an hour, with time to rest.
        torches=hero.torches - (not hero.sandbox),
        nutrition=max(0, hero.nutrition - turn.variant.dungeon.nutrition_cost),
        dry_spell=0 if is_relieved else hero.dry_spell + 1,
        gifts_taken=0,
    )
    eat_if_hungry(turn)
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
    if any(site.feature is DungeonFeature.FORGE for site in level.sites):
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
    if not turn.atlas.numbers_of(DungeonFeature.FORGE):
        turn.atlas, _ = turn.atlas.note(turn.variant.home_forge)
        turn.report(HomeRelit())


def dig_down(turn: Turn, chance: Fraction) -> bool:
    tool = turn.pack.weapon
    if tool and Trait.DIGS in tool.kind.traits and turn.dice.chance(chance, "digging"):
        turn.report(DugDown(tool))
        return True
    return False
