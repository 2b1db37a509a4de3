"""The records that the store returns."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from bot.rules.core.dice import Roll
from bot.rules.model.hero import Hero

STAND_IN = "player"
"""What a hidden name is shown as, with the player's number."""


def folded(name: str) -> str:
    """Without spaces, so that any name can be typed as one word."""
    return re.sub(r"\s", "", name).casefold()


@dataclass(frozen=True, slots=True)
class Player:
    id: int
    realm: str
    name: str
    """Always fit to be shown."""
    verified: bool
    """False for a guest, who holds no rank."""
    variant: str
    """With `sandbox`, which of their heroes they are playing."""
    sandbox: bool
    hidden_name: str | None = None
    host: str | None = None
    admin: bool = False
    """With `host`, as their `Identity` had it when they last played."""
    has_gifts: bool = False
    """Notices are waiting. Kept here, it spares every other command a look for them."""
    hears_of_gifts: bool = True
    has_duel_news: bool = False
    """As `has_gifts`, for a challenge or the answer to one."""
    takes_duels: bool = True

    @property
    def own_name(self) -> str:
        """For finding them, and never for showing."""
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


class JournalEntry(NamedTuple):
    action: int
    command: str
    rolls: tuple[Roll, ...]


class Stats(NamedTuple):
    players: int
    actions: int
