"""The records that the store returns."""

import re
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import NamedTuple, Self

from bot.rules.core.dice import Roll
from bot.rules.model.hero import Hero
from bot.runtime.plain_letters import plain_letters

STAND_IN = "player"
"""What a hidden name is shown as, with the player's number."""


def folded(name: str) -> str:
    """Drops case and spaces. Hidden and banned names are hashed from it, so it must not change."""
    return re.sub(r"\s", "", name).casefold()


def search_key(name: str) -> str:
    """Returns a name as any keyboard can type it, in one word. `folded_name` columns hold it."""
    return folded(plain_letters(name)) or folded(name)


@dataclass(frozen=True, slots=True)
class Player:
    id: int
    realm: str
    name: str
    """The name to show, which is a stand-in while their own is hidden."""
    verified: bool
    """False for a guest, who holds no rank."""
    variant: str
    """With `sandbox`, which of their heroes they are playing."""
    sandbox: bool
    hidden_name: str | None = None
    host: str | None = None
    admin: bool = False
    """With `host`, as their `Identity` had it when they last played."""
    has_news: bool = False
    """Something in the inbox has yet to be told."""
    hears_of_gifts: bool = True
    takes_duels: bool = True
    has_spare: bool = False
    """Joining two realms left them two heroes in one game, and they have yet to choose."""

    @property
    def own_name(self) -> str:
        """Their real name, even while it is hidden. It is for finding them, and never shown."""
        return self.hidden_name or self.name

    @property
    def tag(self) -> str:
        """The name with the number that tells them from a namesake."""
        return self.name if self.hidden_name else f"{self.name}#{self.id}"

    def hidden(self) -> Self:
        return replace(self, name=f"{STAND_IN}#{self.id}", hidden_name=self.own_name)

    def shown(self) -> Self:
        return replace(self, name=self.own_name, hidden_name=None)


class HeroRecord(NamedTuple):
    id: int
    dice_key: bytes
    actions: int
    """With the key, this fixes the next action's dice. Neither death nor a reset turns it back."""
    hero: Hero
    played_at: datetime = datetime.fromtimestamp(0, UTC)
    """When its own player last changed something."""


class OwnHero(NamedTuple):
    """One of all the heroes that a person has, in any realm."""

    id: int
    realm: str
    hero: Hero
    is_spare: bool


class JournalEntry(NamedTuple):
    action: int
    command: str
    rolls: tuple[Roll, ...]


class Stats(NamedTuple):
    players: int
    actions: int
