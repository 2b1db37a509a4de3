"""Handing items to another hero."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.rules.character.best_gear import take_up_best_gear
from bot.rules.character.equipment import part_with
from bot.rules.core.outcomes import Event, Refusal
from bot.rules.dnethack.brands import open_forms, with_first_brand
from bot.rules.model.dnethack_tables import Route
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item
from bot.rules.model.pack import PackFull
from bot.rules.model.turn import Turn
from bot.rules.surplus.room import STASH_SIZE, Smelted, receive


@dataclass(frozen=True)
class Gave(Event):
    received: tuple[tuple[str, Item], ...]
    """By the letters that they have in the friend's pack."""
    name: str
    friend: Hero
    smelted: tuple[Item, ...]
    """What the friend lost to make room."""


@dataclass
class FriendsPackFull(Refusal):
    name: str


@dataclass
class FriendHasOne(Refusal):
    name: str
    item: Item


@dataclass
class FriendCannotHold(Refusal):
    name: str
    item: Item


def give(turn: Turn, counts: Mapping[str, int], friend: Hero, name: str) -> None:
    """The event carries the friend's new state, to be stored along with the giver's."""
    theirs = Turn(friend, turn.dice)
    received: list[tuple[str, Item]] = []
    open_to_friend = open_forms(friend.variant, friend.calling, Route.SHAPE)
    for letter, count in counts.items():
        item = part_with(turn, letter, count)
        if item.artifact and theirs.pack.holds(item.artifact):
            raise FriendHasOne(name, item)
        if item.brand and item.kind not in open_to_friend:
            raise FriendCannotHold(name, item)
        # A gift must never be what pushes something good out of a full stash.
        if len(theirs.hero.stash) >= STASH_SIZE and not theirs.pack.has_room_for(item):
            raise FriendsPackFull(name)
        try:
            received.append((receive(theirs, item, keep=[k for k, _ in received]), item))
        except PackFull:
            raise FriendsPackFull(name) from None
    take_up_best_gear(theirs)
    smelted = [
        item for event in theirs.events if isinstance(event, Smelted) for item in event.items
    ]
    friend = with_first_brand(theirs.hero, friend.pack)
    turn.report(Gave(tuple(received), name, friend, tuple(smelted)))
