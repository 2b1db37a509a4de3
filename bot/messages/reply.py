"""The game's reply: plain text with a shape, which each surface lays out its own way.

Every string may hold a user's words, so an adapter escapes them all. The summary, the sections'
entries and the suggestions say everything; a surface with room may dress them with the rest.
"""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from bot.messages.request import Paste, Place
from bot.rules.core.answers import Answer
from bot.rules.core.outcomes import Event
from bot.rules.model.hero import Hero
from bot.rules.night.events import NightEvent


class Tone(Enum):
    """What kind of news a reply is, unless it is a refusal."""

    LOOK_UP = auto()
    ACTION = auto()
    GOOD = auto()
    HARM = auto()
    OCCASION = auto()
    """Worth everyone's notice: a game night, or a rare feat."""


class Labelled(NamedTuple):
    label: str
    value: str


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    entries: tuple[str, ...]
    """Short and whole in themselves: one a line where there is room, else run together."""
    labelled: tuple[Labelled, ...] = ()
    """The same entries at more length, which a surface with room shows instead."""


@dataclass(frozen=True, slots=True)
class Card:
    """A dense stretch of a summary, spread out for a surface with room."""

    retells: str
    """That stretch, word for word. Whatever the summary says around it is still shown."""
    title: str
    caption: str = ""
    figures: tuple[Labelled, ...] = ()
    sections: tuple[Section, ...] = ()


@dataclass(frozen=True, slots=True)
class Suggestion:
    """A command worth trying next."""

    lead: str
    """The words before the command, with their punctuation: `Thirsty?`"""
    command: str
    """Without a prefix: `forge b c`."""

    def text(self, prefix: str) -> str:
        return f"{self.lead} {prefix}{self.command}"


@dataclass(frozen=True, slots=True)
class Button:
    """A likely next command, for a surface that has buttons and menus."""

    label: str
    command: str
    """Without a prefix, and of at most 60 characters."""
    guard: str = ""
    """Sent back as `Request.guard`, it has the command refused if its letters have new meanings.
    The game fills it in for `Reply.actions`, unless it is a round's ticket."""
    deadly: bool = False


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
    menu_label: str
    """What `Reply.menu` shows while it is closed."""


@dataclass(frozen=True, slots=True)
class Invitation:
    """Buttons that answer for one player, who need not be the speaker."""

    keys: tuple[str, ...]
    """Those of that player's identities."""
    buttons: tuple[Button, ...]


@dataclass(frozen=True, slots=True)
class Completion:
    label: str
    value: str


@dataclass(frozen=True, slots=True)
class Attachment:
    name: str
    text: str


class Source(Enum):
    HELD = auto()
    MISSING = auto()
    FORGED = auto()


@dataclass(frozen=True, slots=True)
class Tree:
    """How a thing is made, for a surface that can draw it. The text says the same."""

    label: str
    source: Source
    step: int | None = None
    """The number of the step that forges it. A step that is repeated appears more than once."""
    parts: tuple["Tree", ...] = ()
    """In the order that they are picked."""


@dataclass(frozen=True)
class Reply:
    summary: str
    sections: tuple[Section, ...] = ()
    suggestions: tuple[Suggestion, ...] = ()
    title: str = ""
    """It adds no facts, so a surface may leave it out. A card has its own."""
    tone: Tone = Tone.LOOK_UP
    card: Card | None = None
    tree: Tree | None = None
    actions: tuple[Button, ...] = ()
    menu: tuple[Button, ...] = ()
    """Look-ups to choose among, such as the cookbook's chapters."""
    invitation: Invitation | None = None
    keypad: Keypad | None = None
    ticket: str = ""
    """That of the open hand that it shows. Whoever sees it gets buttons to enter that hand."""
    attachment: Attachment | None = None
    """For a surface that can send files. The sections tell the gist."""
    private: bool = False
    """For the speaker's eyes alone. Only a `Request.private` gets such a reply."""
    ok: bool = True
    """False for a refusal."""
    narrated: bool = False
    """The summary opens with a verb whose subject is the speaker: `forges a katana.`"""
    quiet: bool = False
    """The speaker has been told this already, so a surface that may stay silent does."""
    roll_call: tuple[Place, ...] = ()
    """It only confirms an entry. A surface short of lines may name the speaker there instead."""
    roll_call_heading: str = "Entered:"
    events: tuple[Event | NightEvent | Answer, ...] = ()
    paste: Paste | None = None
    """The list that it read, whose letters the speaker's next commands may use."""
    hero: Hero | None = None
    """The speaker's current hero after the command."""
    speaker: str = ""
    """What to call them, which is a stand-in if their name is hidden. Empty if it is not known."""

    def headline(self, speaker: str) -> str:
        """The summary as a whole sentence."""
        return f"{self.speaker or speaker} {self.summary}" if self.narrated else self.summary

    def plain_text(self, speaker: str, prefix: str) -> str:
        lines = [self.headline(speaker)]
        for section in self.sections:
            lines += [f"{section.title}:", *(f"  {entry}" for entry in section.entries)]
        lines += [self.attachment.text] if self.attachment else []
        lines += [suggestion.text(prefix) for suggestion in self.suggestions]
        return "\n".join(lines)
