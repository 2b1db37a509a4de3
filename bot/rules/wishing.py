"""Wishing for an item."""

from dataclasses import dataclass

from bot.rules.catalogue import Thing
from bot.rules.description import check_range
from bot.rules.items import MAX_STACK, Item
from bot.rules.outcomes import Event, Refusal
from bot.rules.pack import LETTERS
from bot.rules.turn import Turn


@dataclass(frozen=True)
class Wished(Event):
    received: tuple[tuple[str, Item], ...]


@dataclass
class ForgedOnly(Refusal):
    thing: Thing


@dataclass
class OnlyOne(Refusal):
    thing: Thing


class NoWishes(Refusal):
    pass


def wish(turn: Turn, item: Item, count: int) -> None:
    if not turn.hero.sandbox:
        raise NoWishes
    if turn.variant.cookbook.forged_only(item.thing):
        raise ForgedOnly(item.thing)
    if item.artifact and count != 1:
        raise OnlyOne(item.thing)
    check_range("count", count, 1, MAX_STACK if item.kind.stacks else len(LETTERS))

    received = []
    for stack in [item.times(count)] if item.kind.stacks else [item] * count:
        turn.pack, letter = turn.pack.add(stack)
        received.append((letter, stack))
    turn.report(Wished(tuple(received)))
