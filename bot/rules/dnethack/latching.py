"""Latching and unlatching rakuyos and force weapons."""

from dataclasses import replace

from bot.rules.character.equipment import take_in_hand
from bot.rules.core.outcomes import Event, Refusal
from bot.rules.model.catalogue import Kind
from bot.rules.model.dnethack_tables import Latch
from bot.rules.model.items import Item
from bot.rules.model.turn import Turn
from bot.rules.model.variant import Variant
from bot.rules.surplus.room import receive


class Latched(Event):
    joined: bool
    now: tuple[tuple[str, Item], ...]


class NoMatchingHalf(Refusal):
    item: Item
    half: Kind


def latch_of(variant: Variant, item: Item) -> Latch | None:
    """Returns the latch that the item is the whole or a part of. A Brand has none."""
    latches = (latch for latch in variant.latches if item.kind in (latch.whole, *latch.parts))
    return None if item.artifact else next(latches, None)


def work_latch(turn: Turn, letter: str, latch: Latch) -> None:
    """Joins or splits a weapon, and wields the result."""
    item = turn.pack[letter]
    joined = item.kind is not latch.whole
    if joined:
        _use_up_other_half(turn, letter, latch)
    first, *others = (latch.whole,) if joined else latch.parts
    turn.pack = turn.pack.put(letter, replace(turn.pack[letter], kind=first))
    take_in_hand(turn, letter)
    letters = [letter]
    for kind in others:
        letters.append(receive(turn, replace(item, kind=kind)))
        turn.pack = replace(turn.pack, offhand=None if turn.pack.has_shield_on else letters[-1])
    turn.report(Latched(joined, tuple((each, turn.pack[each]) for each in letters)))


def _use_up_other_half(turn: Turn, letter: str, latch: Latch) -> None:
    """Uses up the other half, which may differ only in kind and charges. The lower charge stays."""
    item, halves = turn.pack[letter], list(latch.parts)
    halves.remove(item.kind)
    for half in halves:
        mates = [
            other
            for other, held in turn.pack
            if other != letter and held == replace(item, kind=half, charges=held.charges)
        ]
        if not mates:
            raise NoMatchingHalf(item, half)
        charges = item.charges and min(item.charges, turn.pack[mates[0]].charges or 0)
        turn.pack = turn.pack.take(mates[0]).put(letter, replace(item, charges=charges))
