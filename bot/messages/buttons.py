"""What a reply offers to do next: a command to type, or to tap where there are buttons."""

from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto

from bot.messages.request import Guard
from bot.rules.model.items import Item


class Style(Enum):
    PLAIN = auto()
    PRIMARY = auto()
    """It finishes the job at hand."""
    DESTROYS = auto()
    """It loses an item, or may."""
    DEADLY = auto()
    """It kills the hero, or may."""


@dataclass(frozen=True, slots=True)
class Button:
    """A likely next command, for a surface that has buttons and menus."""

    label: str
    command: str
    """Without a prefix, and of at most 60 characters."""
    guard: Guard | None = None
    """It is sent back as `Request.guard`. The game gives one to each action that has none."""
    _: KW_ONLY
    style: Style = Style.PLAIN
    item: Item | None = None
    """Its icon goes beside the label."""
    description: str = ""
    """A second line, for which only a menu has room."""
    for_anyone: bool = False
    """Whoever presses it runs the command as themselves, and is answered in a new message."""


@dataclass(frozen=True, slots=True)
class Suggestion:
    """A command worth trying next."""

    lead: str
    """The words before the command, with their punctuation: `Thirsty?`"""
    command: str
    """Without a prefix: `forge b c`."""
    _: KW_ONLY
    label: str = ""
    """What its button reads, if not the command: `Mithril saber ★★`."""
    style: Style = Style.PLAIN
    item: Item | None = None
    for_anyone: bool = False

    def text(self, prefix: str) -> str:
        return f"{self.lead} {prefix}{self.command}"

    @property
    def button(self) -> Button:
        label = self.label or self.command[:1].upper() + self.command[1:]
        return Button(
            label, self.command, style=self.style, item=self.item, for_anyone=self.for_anyone
        )


@dataclass(frozen=True, slots=True)
class Keypad:
    """The buttons of a private reply that is worked on in place. Each redraws it."""

    picks: tuple[Button, ...]
    """At most ten."""
    corrections: tuple[Button, ...]
    """At most three."""
    submit: Button | None
    look_up: Button
    """The exception: it is answered in a new message."""


@dataclass(frozen=True, slots=True)
class Invitation:
    """Buttons that answer for one player, who need not be the speaker, and who is mentioned."""

    keys: tuple[str, ...]
    """Those of that player's identities."""
    buttons: tuple[Button, ...]
