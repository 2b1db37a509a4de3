"""Handing items to another hero, who loses nothing by it and cannot be crowded out."""

from collections.abc import Mapping
from dataclasses import replace

from bot.rules.character.equipment import part_with
from bot.rules.character.gear import take_up_best_gear
from bot.rules.core.outcomes import Event, Refusal
from bot.rules.dnethack.brands import open_forms, with_first_brand
from bot.rules.model.dnethack_tables import BrandSource
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item
from bot.rules.model.turn import Turn
from bot.rules.surplus.ranking import standings
from bot.rules.surplus.room import STASH_SIZE, put_aside

MOST_GIFTS = 20
"""The new stacks that a hero takes between one exploration and the next."""

_PLACEHOLDER = "#"


class Gave(Event):
    received: tuple[tuple[str | None, Item], ...]
    """Each gift with its letter in the friend's pack, or with None if it went to the stash."""
    name: str
    friend: Hero


class FriendHasEnough(Refusal):
    name: str
    room: int
    """How many more stacks they would have taken."""


class FriendsPackFull(Refusal):
    name: str


class FriendHasOne(Refusal):
    name: str
    item: Item


class FriendCannotHold(Refusal):
    name: str
    item: Item


def give(turn: Turn, counts: Mapping[str, int], friend: Hero, name: str) -> None:
    """Gives items away. The event carries the friend's new state, to be stored with the giver's."""
    theirs = Turn(friend, turn.dice)
    received: list[tuple[str | None, Item]] = []
    open_to_friend = open_forms(friend.variant, friend.calling, BrandSource.SHAPE)
    for letter, count in counts.items():
        item = part_with(turn, letter, count)
        if item.artifact and any(own.artifact is item.artifact for own in theirs.hero.belongings):
            raise FriendHasOne(name, item)
        if item.brand and item.kind not in open_to_friend:
            raise FriendCannotHold(name, item)
        received.append((_accept(theirs, item, name), item))
    taken = friend.gifts_taken + len(theirs.hero.belongings) - len(friend.belongings)
    if taken > MOST_GIFTS:
        raise FriendHasEnough(name, MOST_GIFTS - friend.gifts_taken)
    take_up_best_gear(theirs)
    friend = with_first_brand(replace(theirs.hero, gifts_taken=taken), friend.pack)
    turn.report(Gave(tuple(received), name, friend))


def _accept(theirs: Turn, item: Item, name: str) -> str | None:
    """Stows a gift. It displaces nothing, and leaves a place free in the pack or the stash."""
    hero, pack = theirs.hero, theirs.pack
    if pack.free_letters > 1 or any(held.stacks_with(item) for _, held in pack):
        theirs.pack, letter = pack.add(item)
        return letter
    standing = standings(replace(hero, pack=pack.put(_PLACEHOLDER, item)))[_PLACEHOLDER]
    if standing.is_surplus or len(hero.stash) + 1 >= STASH_SIZE:
        raise FriendsPackFull(name)
    put_aside(theirs, spare=(), kept=[item])
    return None
