"""The game's reply: plain text with a shape, which each surface lays out its own way.

Every string may hold a user's words, so an adapter escapes them all. The summary, the listings'
entries and the suggestions say everything; a surface with room may dress them with the rest.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Self

from bot.messages.blocks import Block, Choices, Listing, SmallPrint, Text
from bot.messages.buttons import Button, Invitation, Keypad, Suggestion
from bot.messages.json_forms import Json
from bot.messages.pictures import Picture
from bot.messages.request import LastQuestion, Paste, Place
from bot.rules.core.outcomes import Event
from bot.rules.model.hero import Hero


class Tone(Enum):
    """What kind of news a reply is, unless it is a refusal."""

    LOOK_UP = auto()
    ACTION = auto()
    GOOD = auto()
    HARM = auto()
    OCCASION = auto()
    """Worth everyone's notice: a game night, or a rare feat."""


class MoveAnswer(Enum):
    """What the answer to a move at a round is worth, for a surface that is short of lines."""

    FORGING = auto()
    """It tells of a forging, done or refused, and is of no use once the anvil has closed."""
    STAY = auto()
    """It confirms a dip, which the beat's own line will tell."""
    LATE = auto()
    """It refuses a dip that missed its beat, or whose player is out."""
    OTHER = auto()


@dataclass(frozen=True, slots=True)
class Completion:
    label: str
    value: str


@dataclass(frozen=True, slots=True)
class Attachment:
    name: str
    text: str


@dataclass(frozen=True)
class Reply:
    summary: str
    blocks: tuple[Block, ...] = ()
    suggestions: tuple[Suggestion, ...] = ()
    title: str = ""
    """It adds no facts, so a surface may leave it out."""
    tone: Tone = Tone.LOOK_UP
    spread: tuple[Block, ...] = ()
    """All that the summary says, laid out. A surface with room shows this in its place."""
    actions: tuple[Button, ...] = ()
    is_bare: bool = False
    """It is a newcomer's first screen, which goes without the panel's standing buttons."""
    invitation: Invitation | None = None
    keypad: Keypad | None = None
    ticket: str = ""
    """That of the open hand that it shows. Whoever sees it gets buttons to enter that hand."""
    attachment: Attachment | None = None
    """For a surface that can send files. The blocks tell the gist."""
    private: bool = False
    """For the speaker's eyes alone. Only a `Request.private` gets such a reply."""
    ok: bool = True
    """False for a refusal."""
    narrated: bool = False
    """The summary opens with a verb whose subject is the speaker: `forges a katana.`"""
    quiet: bool = False
    """The speaker has been told this already, so a surface that may stay silent does."""
    takes_two_lines: bool = False
    """A surface that is short of lines sends two of this reply before it starts paging."""
    roll_call: tuple[Place, ...] = ()
    """It only confirms an entry. A surface short of lines may name the speaker there instead."""
    roll_call_heading: str = "Entered:"
    roll_call_note: str = ""
    """It follows the name there: the letter of a new piece, which the next step needs."""
    move: MoveAnswer | None = None
    """Set if the command was a move at a round, even a refused one, and not the hero's."""
    events: tuple[Event | Json, ...] = ()
    settings: Mapping[str, tuple[str, ...]] | None = None
    """What the community has set, for a form to start from: ids, or text as it would be typed."""
    paste: Paste | None = None
    """The list that it read, whose letters the speaker's next commands may use."""
    question: LastQuestion | None = None
    """What it answers, which the speaker's next question may follow up."""
    hero: Hero | None = None
    """The speaker's current hero after the command."""
    speaker: str = ""
    """What to call them, which is a stand-in if their name is hidden. Empty if it is not known."""
    realm_title: str = ""
    """Names the realm, in the answer to a request that came from none."""
    pin: str = ""
    """Stands for that realm. Sent back as `Request.pin`, it keeps a button acting there."""

    @property
    def sections(self) -> tuple[Listing, ...]:
        """The blocks that every surface shows."""
        return tuple(block for block in self.blocks if isinstance(block, Listing))

    @property
    def pictures(self) -> tuple[Picture, ...]:
        return tuple(block for block in self.blocks if isinstance(block, Picture))

    @property
    def choices(self) -> tuple[Button, ...]:
        """The options of all its menus."""
        menus = (block for block in self.blocks if isinstance(block, Choices))
        return tuple(option for menu in menus for option in menu.options)

    def prefaced(self, sentences: str) -> Self:
        if not sentences:
            return self
        spread = self.spread and (Text(sentences), *self.spread)
        return replace(self, summary=f"{sentences.strip()} {self.summary}".strip(), spread=spread)

    def followed_by(self, sentences: str) -> Self:
        spread = self.spread and (*self.spread, Text(sentences))
        return replace(self, summary=f"{self.summary} {sentences.strip()}".strip(), spread=spread)

    def with_small_print(self, *sentences: str) -> Self:
        """Adds to the summary of a reply that is not `narrated`."""
        if not (text := " ".join(filter(None, sentences))):
            return self
        spread = (*(self.spread or (Text(self.summary),)), SmallPrint(text))
        return replace(self, summary=f"{self.summary} {text}", spread=spread)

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
