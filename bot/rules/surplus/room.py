"""Making room in a full pack. Surplus is smelted into scrap, and the rest waits in the stash."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from bot.rules.core.outcomes import Event
from bot.rules.model.items import Item
from bot.rules.model.turn import Turn
from bot.rules.surplus.ranking import standings
from bot.rules.surplus.worth import merit

STASH_SIZE = 300
LOSSES_KEPT = 200  # more than a full store of torches can find


@dataclass(frozen=True)
class Smelted(Event):
    items: tuple[Item, ...]
    scrap: int
    """What the hero has now."""
    on_request: bool = False


@dataclass(frozen=True)
class Stashed(Event):
    items: tuple[Item, ...]


def make_room(turn: Turn, letters_needed: int, keep: Collection[str] = ()) -> None:
    """Free that many letters, as far as anything but `keep` and the gear in use can leave."""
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
    """Put an item in the pack, however full that is, and return its letter."""
    if not turn.pack.has_room_for(item):
        make_room(turn, 1, keep)
    turn.pack, letter = turn.pack.add(item)
    return letter


def put_aside(turn: Turn, spare: Sequence[Item], kept: Sequence[Item]) -> None:
    """Smelt the first and stash the second. A stash that overflows gives up its least."""
    stash = _stashed_with(turn.hero.stash, kept)
    overflow = []
    while len(stash) > STASH_SIZE:
        overflow.append(min(stash, key=lambda item: merit(turn.variant, item)))
        stash.remove(overflow[-1])
    turn.hero = replace(turn.hero, stash=tuple(stash))
    if kept:
        turn.report(Stashed(tuple(kept)))
    if spare or overflow:
        smelt(turn, [*spare, *overflow])


def _stashed_with(stash: Iterable[Item], items: Iterable[Item]) -> list[Item]:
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
    turn.hero = replace(hero, scrap=hero.scrap + len(items), smelted=losses)
    turn.report(Smelted(tuple(items), turn.hero.scrap, on_request))
