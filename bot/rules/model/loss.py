"""The record of a hero's last loss, from which a moderator can undo it."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum, auto

from bot.rules.model.items import Item


class Cause(StrEnum):
    DEATH = auto()
    FIRE = auto()
    FORGING = auto()
    GIFT = auto()
    DROP = auto()


@dataclass(frozen=True, slots=True)
class Exchange:
    """What left the pack, and what came in its place. It is undone whole or not at all."""

    gone: tuple[Item, ...]
    came: tuple[Item, ...] = ()


@dataclass(frozen=True, slots=True)
class Receiver:
    player_id: int
    seal: str
    """Tells their hero from a later one whose player has the same id."""


@dataclass(frozen=True, slots=True)
class Loss:
    cause: Cause
    at: datetime
    exchanges: tuple[Exchange, ...]
    receiver: Receiver | None = None
    """Of a gift."""
    scrap: int = 0
    """What a forging's ingredients were bought for."""

    @property
    def gone(self) -> list[Item]:
        return [item for exchange in self.exchanges for item in exchange.gone]

    @property
    def came(self) -> list[Item]:
        return [item for exchange in self.exchanges for item in exchange.came]
