"""Wishing for an item: freely in the sandbox, and elsewhere within limits and at a wish each."""

from dataclasses import replace

from bot.rules.core.outcomes import Event, Refusal
from bot.rules.dnethack.brands import check_wish
from bot.rules.inventory.description import check_range
from bot.rules.model.catalogue import MAX_STACK, Thing, Trait
from bot.rules.model.effects import Action, does
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item
from bot.rules.model.pack import LETTERS
from bot.rules.model.turn import Turn
from bot.rules.surplus.room import make_room


class Wished(Event):
    received: tuple[tuple[str, Item], ...]


class ForgedOnly(Refusal):
    thing: Thing


class OnlyOne(Refusal):
    thing: Thing


class Unwishable(Refusal):
    thing: Thing


class FutureTechnology(Refusal):
    thing: Thing


class NoWishes(Refusal):
    pass


def can_wish(hero: Hero) -> bool:
    return hero.sandbox or hero.wishes > 0 or _wand(hero) is not None


def wish(turn: Turn, item: Item, count: int) -> None:
    if not can_wish(turn.hero):
        raise NoWishes
    if turn.variant.cookbook.forged_only(item.thing):
        raise ForgedOnly(item.thing)
    if item.artifact and count != 1:
        raise OnlyOne(item.thing)
    if item.artifact and item.artifact.brand:
        check_wish(turn.hero, item.artifact, item.kind)
    elif Trait.FUTURE in item.kind.traits and not turn.hero.has_role("Tourist"):
        raise FutureTechnology(item.thing)
    if not turn.hero.sandbox:
        _check_limits(turn, item, count)
        _spend_wish(turn)
        make_room(turn, 0 if turn.pack.has_room_for(item.times(count)) else 1)

    received = []
    for stack in stacks_of(item, count):
        turn.pack, letter = turn.pack.add(stack)
        received.append((letter, stack))
    turn.report(Wished(tuple(received)))


def stacks_of(item: Item, count: int) -> list[Item]:
    check_range("count", count, 1, MAX_STACK if item.kind.stacks else len(LETTERS))
    return [item.times(count)] if item.kind.stacks else [item] * count


def _check_limits(turn: Turn, item: Item, count: int) -> None:
    house = turn.house
    is_banned = (
        item.artifact.works_carried if item.artifact else Trait.UNWISHABLE in item.kind.traits
    )
    if is_banned or does(item.kind.effect, Action.WISH):
        raise Unwishable(item.thing)
    if item.artifact and turn.pack.holds(item.artifact):
        raise OnlyOne(item.thing)
    most = house.wish_missiles if item.kind.missile else 1
    if (smithing := turn.variant.smithing) and item.kind is smithing.ingot:
        most = smithing.wished_ingots
    check_range("count", count, 1, most)
    check_range("enchantment", item.enchantment, -house.wish_enchantment, house.wish_enchantment)


def _wand(hero: Hero) -> str | None:
    return next((letter for letter, item in hero.pack if does(item.kind.effect, Action.WISH)), None)


def _spend_wish(turn: Turn) -> None:
    if turn.hero.wishes:
        turn.hero = replace(turn.hero, wishes=turn.hero.wishes - 1)
    elif wand := _wand(turn.hero):
        turn.pack = turn.pack.take(wand)
