"""What a picture shows, for a surface that can draw it. A reply's text says the same."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from bot.rules.model.items import Item


class Source(Enum):
    HELD = auto()
    MISSING = auto()
    FORGED = auto()


@dataclass(frozen=True, slots=True)
class Tree:
    """How a thing is made."""

    label: str
    source: Source
    step: int | None = None
    """The number of the step that forges it. A step that is repeated appears more than once."""
    parts: tuple["Tree", ...] = ()
    """In the order that they are picked."""


class Placing(NamedTuple):
    name: str
    points: int


@dataclass(frozen=True, slots=True)
class Podium:
    title: str
    placings: tuple[Placing, ...]
    """Up to three, the winner first."""


@dataclass(frozen=True, slots=True)
class Showpiece:
    """A forged item that is worth showing off."""

    item: Item
    name: str
    stars: int


@dataclass(frozen=True, slots=True)
class BossPortrait:
    name: str
    hp_left: int
    hp: int


class Chapter(NamedTuple):
    name: str
    stars: tuple[int | None, ...]
    """Those of each page, or None for a page that is yet to be forged."""


@dataclass(frozen=True, slots=True)
class Shelf:
    """How far a cookbook is filled."""

    title: str
    chapters: tuple[Chapter, ...]


Picture = Tree | Podium | Showpiece | BossPortrait | Shelf
