"""Latching and unlatching rakuyos and force weapons."""

from dataclasses import dataclass, replace

from bot.rules.character.equipment import take_in_hand
from bot.rules.core.outcomes import Event, Refusal
from bot.rules.model.catalogue import Kind
from bot.rules.model.dnethack_tables import Latch
from bot.rules.model.items import Item
from bot.rules.model.turn import Turn
from bot.rules.model.variant import Variant
from bot.rules.surplus.room import receive


@dataclass(frozen=True)
class Latched(Event):
    joined: bool
    now: tuple[tuple[str, Item], ...]


@dataclass
class NoMatchingHalf(Refusal):
    item: Item
    half: Kind


def latch_of(variant: Variant, item: Item) -> Latch | None:
    """A Brand keeps its form until it is reshaped."""
    latches = (latch for latch in variant.latches if item.kind in (latch.whole, *latch.parts))
    return None if item.artifact else next(latches, None)


def work_latch(turn: Turn, letter: str, latch: Latch) -> None:
    """Whatever results is taken in hand."""
    item = turn.pack[letter]
    joined = item.kind is not latch.whole
    if joined:
        _use_up_other_half(turn, letter, latch)
    first, *others = (latch.whole,) if joined else latch.parts
    turn.pack = turn.pack.put(letter, replace(turn.pack[letter], kind=first))
    take_in_hand(turn, letter)
    for kind in others:
        other = receive(turn, replace(item, kind=kind))
        pack = turn.pack
        turn.pack = replace(pack, offhand=None if pack.has_shield_on else other)
        turn.report(Latched(joined, ((letter, pack[letter]), (other, pack[other]))))
    if not others:
        turn.report(Latched(joined, ((letter, turn.pack[letter]),)))


def _use_up_other_half(turn: Turn, letter: str, latch: Latch) -> None:
    """It must be the same in all but its kind and charges. The whole has the fewer charges."""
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
