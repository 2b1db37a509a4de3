"""Making room in a full pack by smelting surplus and stashing the rest, and what scrap buys."""

import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from bot.rules.character.equipment import Dropped
from bot.rules.core.outcomes import Event
from bot.rules.model.catalogue import Kind
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item
from bot.rules.model.turn import Turn
from bot.rules.model.variant import Variant
from bot.rules.surplus.ranking import standings, surplus
from bot.rules.surplus.worth import rarity, worth

STASH_SIZE = 300
LOSSES_KEPT = 200  # more than a full store of torches can find


class Smelted(Event):
    items: tuple[Item, ...]
    scrap: int
    """The hero's scrap afterwards."""
    on_request: bool = False


class Stashed(Event):
    items: tuple[Item, ...]


def make_room(turn: Turn, letters_needed: int, keep: Collection[str] = ()) -> None:
    """Frees that many letters if it can, without touching `keep` or the gear in use."""
    short = letters_needed - turn.pack.free_letters
    if short <= 0:
        return
    leaving = [(k, standing) for k, standing in standings(turn.hero).items() if k not in keep]
    spare: list[Item] = []
    kept: list[Item] = []
    for letter, standing in leaving[:short]:
        (spare if standing.is_surplus else kept).append(turn.pack[letter])
        turn.pack = turn.pack.take(letter)
    put_aside(turn, spare, kept)


def receive(turn: Turn, item: Item, keep: Collection[str] = ()) -> str:
    """Puts an item in the pack, making room if need be, and returns its letter."""
    if not turn.pack.has_room_for(item):
        make_room(turn, 1, keep)
    turn.pack, letter = turn.pack.add(item)
    return letter


def put_aside(turn: Turn, spare: Sequence[Item], kept: Sequence[Item]) -> None:
    """Smelts `spare` and stashes `kept`. A stash that overflows gives up its worst items."""
    stash = stashed_with(turn.hero.stash, kept)
    overflow = []
    while len(stash) > STASH_SIZE:
        overflow.append(min(stash, key=lambda item: worth(turn.variant, item)))
        stash.remove(overflow[-1])
    turn.hero = replace(turn.hero, stash=tuple(stash))
    if kept:
        turn.report(Stashed(tuple(kept)))
    if spare or overflow:
        smelt(turn, [*spare, *overflow])


def stashed_with(stash: Iterable[Item], items: Iterable[Item]) -> list[Item]:
    stacks = list(stash)
    for item in items:
        alike = next((stack for stack in stacks if stack.stacks_with(item)), None)
        if alike:
            stacks.remove(alike)
        stacks.append(item.times(item.quantity + alike.quantity) if alike else item)
    return stacks


def smelt(turn: Turn, items: Sequence[Item], *, on_request: bool = False) -> None:
    hero = turn.hero
    losses = (*items, *hero.smelted)[:LOSSES_KEPT]
    scrap = sum(_yields_scrap(hero.variant, item) for item in items)
    turn.hero = replace(hero, scrap=hero.scrap + scrap, smelted=losses)
    turn.report(Smelted(tuple(items), turn.hero.scrap, on_request))


def _yields_scrap(variant: Variant, item: Item) -> bool:
    """A smithy melts scrap into iron, which must not outweigh the metal that became the scrap."""
    smithy = variant.smithing
    if smithy is None or item.material not in smithy.ingot.made_of:
        return True
    return (item.kind.weight or 0) * item.quantity >= smithy.iron_per_scrap


def scrap_price(variant: Variant, hero: Hero, kind: Kind) -> int | None:
    """Returns the price of an ingredient, if it is common at a depth the hero has reached."""
    dungeon, times_rarer = variant.dungeon, rarity(variant, kind)
    is_reached = any(kind in row.kinds and row.from_depth <= hero.deepest for row in dungeon.loot)
    is_ingredient = bool(variant.cookbook.using(kind))
    if not (times_rarer and is_reached and is_ingredient) or times_rarer > dungeon.rarest_for_scrap:
        return None
    return math.ceil(times_rarer * (dungeon.missile_price if kind.missile else dungeon.scrap_price))


def smelt_surplus(turn: Turn) -> None:
    items = []
    for letter in surplus(turn.hero):
        items.append(turn.pack[letter])
        turn.pack = turn.pack.take(letter)
    turn.report(Dropped(tuple(items)))
    smelt(turn, items, on_request=True)
