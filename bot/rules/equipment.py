"""Wearing, wielding and dropping. What is in the way is put away, to save a command."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.rules.catalogue import Slot
from bot.rules.items import Item
from bot.rules.outcomes import Event, Refusal
from bot.rules.turn import Turn


@dataclass(frozen=True)
class PutOn(Event):
    letter: str
    item: Item


@dataclass(frozen=True)
class TookOff(Event):
    letter: str
    item: Item


@dataclass(frozen=True)
class Wielded(Event):
    letter: str
    item: Item


@dataclass(frozen=True)
class PutAway(Event):
    letter: str
    item: Item


@dataclass(frozen=True)
class Dropped(Event):
    items: tuple[Item, ...]


@dataclass
class Worn(Refusal):
    letter: str
    item: Item


@dataclass
class NotWearable(Refusal):
    item: Item


@dataclass
class NotInUse(Refusal):
    item: Item


@dataclass
class AlreadyInUse(Refusal):
    item: Item


@dataclass
class Chained(Refusal):
    letter: str


class EmptyHanded(Refusal):
    pass


def wear(turn: Turn, letter: str) -> None:
    item = turn.pack[letter]
    if item.kind.slot is None:
        raise NotWearable(item)
    if letter in turn.pack.worn:
        raise AlreadyInUse(item)
    _clear_slot(turn, item.kind.slot)
    weapon = turn.pack.weapon
    needs_both_hands = weapon and weapon.kind.two_handed and item.kind.slot is Slot.SHIELD
    if needs_both_hands or turn.pack.wielded == letter:
        unwield(turn)
    turn.pack = replace(turn.pack, worn=turn.pack.worn | {letter})
    turn.report(PutOn(letter, item))


def remove(turn: Turn, letter: str) -> None:
    if letter == turn.pack.wielded:
        unwield(turn)
    elif letter in turn.pack.worn:
        turn.pack = replace(turn.pack, worn=turn.pack.worn - {letter})
        turn.report(TookOff(letter, turn.pack[letter]))
    else:
        raise NotInUse(turn.pack[letter])


def wield(turn: Turn, letter: str) -> None:
    item = turn.pack[letter]
    if letter in turn.pack.worn:
        raise Worn(letter, item)
    if letter == turn.pack.wielded:
        raise AlreadyInUse(item)
    take_in_hand(turn, letter)
    turn.report(Wielded(letter, item))


def take_in_hand(turn: Turn, letter: str) -> None:
    """Wield as part of another action, which does the telling."""
    if turn.pack[letter].kind.two_handed:
        _clear_slot(turn, Slot.SHIELD)
    turn.pack = replace(turn.pack, wielded=letter)


def unwield(turn: Turn) -> None:
    letter = turn.pack.wielded
    if letter is None:
        raise EmptyHanded
    turn.pack = replace(turn.pack, wielded=None)
    turn.report(PutAway(letter, turn.pack[letter]))


def drop(turn: Turn, counts: Mapping[str, int]) -> None:
    dropped = tuple(part_with(turn, letter, count) for letter, count in counts.items())
    turn.report(Dropped(dropped))


def part_with(turn: Turn, letter: str, count: int) -> Item:
    """Take items out of the pack, unless they are attached to the hero."""
    item = turn.pack[letter]
    if letter in turn.pack.worn:
        raise Worn(letter, item)
    if letter == turn.pack.chained:
        raise Chained(letter)
    turn.pack = turn.pack.take(letter, count)
    return item.times(count)


def _clear_slot(turn: Turn, slot: Slot) -> None:
    for letter in sorted(turn.pack.worn):
        if turn.pack[letter].kind.slot is slot:
            remove(turn, letter)
