"""The blocks of which a reply is made, after its opening sentence.

A surface with room shows them all. One that is short of lines shows each `Listing` as its title
and its entries, and leaves out the rest, which therefore add no facts.
"""

from dataclasses import dataclass
from typing import NamedTuple

from bot.messages.buttons import Button
from bot.messages.pictures import Picture
from bot.messages.request import Guard
from bot.rules.model.items import Item


@dataclass(frozen=True, slots=True)
class Heading:
    text: str
    caption: str = ""


@dataclass(frozen=True, slots=True)
class Text:
    """Whole sentences."""

    text: str


@dataclass(frozen=True, slots=True)
class SmallPrint:
    """What an answer read, assumed or left out. It goes after everything else."""

    text: str


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    entries: tuple[str, ...]
    """Short and whole in themselves: one a line where there is room, else run together."""


class ItemRow(NamedTuple):
    name: str
    """With whatever is to be said of it: `+1 dagger (wielded)`."""
    item: Item | None = None
    """For its icon."""
    letter: str = ""
    """Shown only to those who type their commands."""


@dataclass(frozen=True, slots=True)
class Items:
    title: str
    rows: tuple[ItemRow, ...]

    @property
    def entries(self) -> tuple[str, ...]:
        return tuple(f"{row.letter}) {row.name}" if row.letter else row.name for row in self.rows)


class Figure(NamedTuple):
    label: str
    value: str


@dataclass(frozen=True, slots=True)
class Figures:
    title: str
    rows: tuple[Figure, ...]
    entries: tuple[str, ...] = ()
    """The same in fewer words, for a surface that is short of lines."""


@dataclass(frozen=True, slots=True)
class Choices:
    """A menu of look-ups or actions."""

    label: str
    """What it shows while it is closed."""
    options: tuple[Button, ...]
    """At most 25."""


@dataclass(frozen=True, slots=True)
class MemberPicker:
    """A menu of the server's members. The one who is picked is the command's last argument."""

    label: str
    command: str
    guard: Guard | None = None


Listing = Section | Items | Figures
Block = Heading | Text | SmallPrint | Listing | Choices | MemberPicker | Picture


def non_empty(*sections: Section) -> tuple[Section, ...]:
    return tuple(section for section in sections if section.entries)
