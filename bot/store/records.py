"""The records that the store returns."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.rules.core.dice import Roll
from bot.rules.model.hero import Hero


@dataclass(frozen=True, slots=True)
class Player:
    id: int
    realm: str
    name: str
    verified: bool
    """False for a guest, who holds no rank."""
    variant: str
    """With `sandbox`, which of their heroes they are playing."""
    sandbox: bool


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
