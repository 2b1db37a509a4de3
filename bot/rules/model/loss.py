"""The record of a hero's last loss, from which a moderator can undo it."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum, auto

from bot.rules.model.items import Item
from bot.rules.model.pieces import Merit, Piece


class Cause(StrEnum):
    DEATH = auto()
    FIRE = auto()
    FORGING = auto()
    JOINT_FORGING = "joint forging"
    MELTING = auto()
    GIFT = auto()
    DROP = auto()


@dataclass(frozen=True, slots=True)
class Exchange:
    """What left the pack, and what came in its place. It is undone whole or not at all."""

    gone: tuple[Item, ...]
    came: tuple[Item, ...] = ()


@dataclass(frozen=True, slots=True)
class Decrease:
    """A figure of the hero's that a death lowered."""

    of: str
    """The name of the field of `Hero`."""
    was: int
    by: int


@dataclass(frozen=True, slots=True)
class Receiver:
    player_id: int
    seal: str
    """This tells the receiver's hero from a later one whose player has the same id."""


@dataclass(frozen=True, slots=True)
class PageBefore:
    """A page as it stood before a forging earned stars on it, which an undo takes back."""

    name: str
    piece: Piece | None
    season_stars: int
    had_taken_record: bool
    records_set: tuple[Merit, ...]
    """Those that the forging set."""
    became: Piece | None = None


@dataclass(frozen=True, slots=True)
class Loss:
    cause: Cause
    at: datetime
    exchanges: tuple[Exchange, ...]
    receiver: Receiver | None = None
    """Who received a gift, or had the other part in a joint forging."""
    scrap: int = 0
    """The scrap spent on ingredients, less the scrap that `smelted` yielded."""
    smelted: tuple[Item, ...] = ()
    falls: tuple[Decrease, ...] = ()
    pages: tuple[PageBefore, ...] = ()
    partners: "Loss | None" = None
    """The other side of a joint forging. The two are undone together or not at all."""

    @property
    def gone(self) -> list[Item]:
        return [item for exchange in self.exchanges for item in exchange.gone]

    @property
    def came(self) -> list[Item]:
        return [item for exchange in self.exchanges for item in exchange.came]
