"""Wearing, wielding and dropping. Whatever is in the way is put away, to save a command.

`wear`, `wield` and `remove` are the player's choices, which `gear.best_gear` respects.
"""

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum, auto

from bot.rules.core.outcomes import Event, Refusal
from bot.rules.model.catalogue import Slot, Trait
from bot.rules.model.items import Item
from bot.rules.model.pack import Pack
from bot.rules.model.turn import Turn


class ItemChanged(Event):
    letter: str
    item: Item


class Handling(Enum):
    PUT_ON = auto()
    TOOK_OFF = auto()
    WIELDED = auto()
    OFF_HAND = auto()
    PUT_AWAY = auto()
    KEPT = auto()
    """The player chose what the hero had taken up unasked."""


class Handled(Event):
    how: Handling
    letter: str
    item: Item


class Dropped(Event):
    items: tuple[Item, ...]


class Worn(Refusal):
    letter: str
    item: Item


class NotWearable(Refusal):
    item: Item


class NotInUse(Refusal):
    item: Item


class AlreadyInUse(Refusal):
    item: Item


class Chained(Refusal):
    letter: str


class NoTwoWeaponing(Refusal):
    pass


class NotForTwoWeaponing(Refusal):
    item: Item


class ResistsOffHand(Refusal):
    item: Item


class EmptyHanded(Refusal):
    pass


def wear(turn: Turn, letter: str) -> None:
    item = turn.pack[letter]
    if item.kind.slot is None:
        raise NotWearable(item)
    if letter in turn.pack.worn:
        _keep_in_use(turn, letter)
        return
    _clear_slot(turn, item.kind.slot)
    pack, is_shield = turn.pack, item.kind.slot is Slot.SHIELD
    if is_shield and pack.offhand:
        _put_away(turn, pack.offhand)
    if pack.wielded == letter or (is_shield and pack.weapon and pack.weapon.kind.two_handed):
        _empty_hands(turn)
    turn.pack = replace(turn.pack, worn=turn.pack.worn | {letter})
    _choose(turn, letter)
    turn.report(Handled(Handling.PUT_ON, letter, item))


def remove(turn: Turn, letter: str) -> None:
    if letter in (turn.pack.wielded, turn.pack.offhand):
        _put_away(turn, letter)
    elif letter in turn.pack.worn:
        _take_off(turn, letter)
    else:
        raise NotInUse(turn.pack[letter])
    pack = turn.pack
    turn.pack = replace(pack, chosen=pack.chosen - {letter}, declined=pack.declined | {letter})


def wield(turn: Turn, letter: str) -> None:
    item = turn.pack[letter]
    slip_off(turn, letter)
    if letter == turn.pack.wielded and not turn.pack.offhand:
        _keep_in_use(turn, letter)
        return
    turn.pack = replace(turn.pack, offhand=None, bare_handed=False)
    take_in_hand(turn, letter)
    _choose(turn, letter)
    turn.report(Handled(Handling.WIELDED, letter, item))


def wield_two(turn: Turn, main: str, off: str) -> None:
    """An artifact will not go in the off hand, except for one Brand beside the other."""
    if not turn.variant.switches.has_two_weaponing:
        raise NoTwoWeaponing
    first, second = turn.pack[main], turn.pack[off]
    for item in (first, second):
        if item.kind.two_handed or item.kind.slot or not item.kind.damage or main == off:
            raise NotForTwoWeaponing(item)
    brands = turn.variant.brands
    if second.artifact and not (first.artifact in brands and second.artifact in brands):
        raise ResistsOffHand(second)
    _clear_slot(turn, Slot.SHIELD)
    turn.pack = replace(turn.pack, wielded=main, offhand=off, bare_handed=False)
    _choose(turn, main, off)
    turn.report(Handled(Handling.WIELDED, main, first))
    turn.report(Handled(Handling.OFF_HAND, off, second))


def take_in_hand(turn: Turn, letter: str) -> None:
    """Wields an item as part of another action, and so reports no wielding."""
    two_handed = turn.pack[letter].kind.two_handed
    if two_handed:
        _clear_slot(turn, Slot.SHIELD)
    keeps_offhand = letter == turn.pack.wielded and not two_handed
    turn.pack = replace(
        turn.pack, wielded=letter, offhand=turn.pack.offhand if keeps_offhand else None
    )


def unwield(turn: Turn) -> None:
    if turn.pack.wielded is None:
        raise EmptyHanded
    _empty_hands(turn)
    turn.pack = replace(turn.pack, bare_handed=True)


def slip_off(turn: Turn, letter: str) -> None:
    """Takes off a piece that is in the way, or refuses if the player chose to wear it."""
    if turn.pack.stays_on(letter):
        raise Worn(letter, turn.pack[letter])
    if letter in turn.pack.worn:
        _take_off(turn, letter)


def drop(turn: Turn, counts: Mapping[str, int]) -> None:
    dropped = tuple(part_with(turn, letter, count) for letter, count in counts.items())
    turn.report(Dropped(dropped))


def part_with(turn: Turn, letter: str, count: int) -> Item:
    """Takes items out of the pack, or refuses if they are worn by choice or chained on."""
    item = turn.pack[letter]
    slip_off(turn, letter)
    if letter == turn.pack.chained:
        raise Chained(letter)
    turn.pack = turn.pack.take(letter, count)
    return item.times(count)


def check_mouth_is_free(pack: Pack) -> None:
    for letter in pack.worn & pack.chosen:
        if Trait.COVERS_FACE in pack[letter].kind.traits:
            raise Worn(letter, pack[letter])


def _choose(turn: Turn, *letters: str) -> None:
    pack = turn.pack
    chosen = (pack.chosen & pack.letters_in_use).union(letters)
    turn.pack = replace(pack, chosen=chosen, declined=pack.declined.difference(letters))


def _keep_in_use(turn: Turn, letter: str) -> None:
    if letter in turn.pack.chosen:
        raise AlreadyInUse(turn.pack[letter])
    _choose(turn, letter)
    turn.report(Handled(Handling.KEPT, letter, turn.pack[letter]))


def _take_off(turn: Turn, letter: str) -> None:
    turn.pack = replace(turn.pack, worn=turn.pack.worn - {letter})
    turn.report(Handled(Handling.TOOK_OFF, letter, turn.pack[letter]))


def _empty_hands(turn: Turn) -> None:
    while letter := turn.pack.wielded:
        _put_away(turn, letter)


def _put_away(turn: Turn, letter: str) -> None:
    turn.pack = turn.pack.released(letter)
    turn.report(Handled(Handling.PUT_AWAY, letter, turn.pack[letter]))


def _clear_slot(turn: Turn, slot: Slot) -> None:
    for letter in sorted(turn.pack.worn):
        if turn.pack[letter].kind.slot is slot:
            _take_off(turn, letter)
