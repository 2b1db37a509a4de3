"""How a command is declared. Parsing, slash commands, help and the reference derive from this."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from functools import cached_property
from typing import TypedDict, Unpack

from bot.commands.framework.context import Context
from bot.commands.framework.permissions import Right
from bot.messages.reply import Reply
from bot.rules.model.hero import Hero

CommitStep = Callable[[Context], Reply]
"""What is left to do once the slow part is over. It gets a transaction of its own."""
BackgroundStep = Callable[[], Reply | CommitStep]
"""The slow part of an answer. It runs after the commit, away from the writer and the event loop."""
Handler = Callable[..., Reply | BackgroundStep]


class Group(Enum):
    FORGE = "At the forge"
    REFERENCE = "Reference"
    HERO = "Hero"
    DUNGEON = "Dungeon"
    COMMUNITY = "Community"
    MODERATION = "Moderators"
    META = "Meta"


class Shape(StrEnum):
    """How an argument is picked out of a typed line."""

    TEXT = auto()
    """Whatever the other arguments leave."""
    CHOICE = auto()
    """One of `choices`, at the start of the line."""
    WORD = auto()
    """The first word of the line."""
    FLAG = auto()
    """The argument's own name, as the last word. As an option, any value but `false` sets it."""
    NAMED = auto()
    """`name=value`, anywhere in the line."""
    OPTION_ONLY = auto()
    """Filled only by a form or slash command; in a typed line it is part of the TEXT."""


class Offers(Enum):
    """What completes an argument. `offers.py` has a row for each."""

    HELD = auto()
    DIPPABLE = auto()
    WEAPONS = auto()
    GEAR = auto()
    GEMS = auto()
    BRANDS = auto()
    POTIONS = auto()
    SPARE = auto()
    OFFERINGS = auto()
    FORGEABLE = auto()
    PARTNERS = auto()
    """What the command's first item combines with, and the result."""
    WEARABLE = auto()
    IN_USE = auto()
    USABLE = auto()
    SPELLS = auto()
    THINGS = auto()
    RESULTS = auto()
    REAL_THINGS = auto()
    """Those of the real game that is asked about, which has more than heroes play with."""
    REAL_RESULTS = auto()
    MAKEABLE = auto()
    FORMS = auto()
    ALL_FORMS = auto()
    CHAPTERS = auto()
    PLACES = auto()
    QUESTIONS = auto()
    HELP = auto()
    PLAYERS = auto()
    DIAL_VALUES = auto()
    SETTING_VALUES = auto()


class Picker(Enum):
    """What Discord lets a player choose from a list. The command gets it as a mention."""

    USER = auto()
    CHANNEL = auto()
    ROLE = auto()


@dataclass(frozen=True, slots=True)
class Argument:
    name: str
    help: str
    shape: Shape = Shape.TEXT
    required: bool = False
    choices: tuple[str, ...] = ()
    offers: Offers | None = None
    picker: Picker | None = None
    stands_for: str = ""
    """For a picker: the argument that it fills. Discord then requires neither of the two."""
    follows: re.Pattern[str] | None = None
    """For an OPTION_ONLY: what comes before it in a typed line. Hints are split there."""
    synonyms: Mapping[str, str] = field(default_factory=dict, hash=False)
    """Words that are taken for one of the choices, though help does not list them."""
    short_names: tuple[str, ...] = ()
    """What may be typed for the name of a named value."""
    form: re.Pattern[str] | None = None
    """A word that has it is meant as a choice, and so is refused if it is none. A named value
    must have it to follow its name after a mere space."""
    if_unknown: str = "{word} is no {name}; choose {choices}."
    rights: Mapping[str, Right] = field(default_factory=dict, hash=False)
    """What particular choices need, on top of the command's own rights."""


CONFIRM = Argument("confirm", "Go ahead even if it costs an artifact", Shape.FLAG)


@dataclass(frozen=True)
class Command:
    name: str
    group: Group
    help: str
    run: Handler
    """Called with the Context, and by name with each argument that was given."""
    arguments: tuple[Argument, ...] = ()
    aliases: tuple[str, ...] = ()
    direct_aliases: tuple[str, ...] = ()
    """Names that other bots use too, so they count only when said to this one."""
    rights: tuple[Right, ...] = ()
    needs_hero: bool = False
    """A speaker without a hero gets one first, and keeps it even if they are then refused."""
    is_play: bool = False
    """It is part of playing, as against a look-up, hosting or the care of an account."""
    examples: tuple[str, ...] = ()
    """Lines without a prefix. Each is a test: it must succeed for a new player, after `setup`."""
    setup: tuple[str, ...] = ()
    """Lines as the console reads them: `<bob> inv` is another player's."""
    only_reads: bool = False
    """It changes nothing, so it may be run again, as turning a page does."""
    works_offline: bool = False
    """It can do without the speaker's hero, and so is answered while storage is away."""
    takes_list: bool = False
    """It reads a pack, which may be long and have line breaks, or come as `Request.pasted`."""
    sees_paste: bool = False
    """It takes no list, but its letters may be those of a pasted pack."""
    takes_questions: bool = False
    """Its text is a name, so a topic or a question in its place is answered as by `ask`."""
    forgets_paste: bool = False
    shows_a_hand: bool = False
    """Half of its answer is of no use, so it is worth a few lines where lines are scarce."""
    confidential: bool = False
    """It is an entry: answered in private wherever it was given, and taken despite a backlog."""
    is_tapped: bool = False
    """One move takes many of its buttons, so those have a larger rate limit of their own."""
    is_deadly: Callable[[Hero, str], bool] | None = None
    """Whether those arguments put that hero's life at stake, so that a button can warn of it."""

    def rights_for(self, values: Mapping[str, object]) -> Iterator[Right]:
        yield from self.rights
        for argument in self.arguments:
            for choice, right in argument.rights.items():
                if values.get(argument.name) == choice:
                    yield right

    @cached_property
    def by_shape(self) -> dict[Shape, list[Argument]]:
        return {shape: [a for a in self.arguments if a.shape is shape] for shape in Shape}

    @property
    def needs_directory(self) -> bool:
        return any(argument.picker in (Picker.CHANNEL, Picker.ROLE) for argument in self.arguments)

    @property
    def minds_paste(self) -> bool:
        return self.takes_list or self.sees_paste or self.forgets_paste

    @property
    def usage(self) -> str:
        words = [self.name]
        for argument in (each for each in self.arguments if not each.stands_for):
            name = argument.name
            word = {Shape.FLAG: name, Shape.NAMED: f"{name}=..."}.get(argument.shape, name.upper())
            words.append(word if argument.required else f"[{word}]")
        return " ".join(words)


class _Traits(TypedDict, total=False):
    aliases: tuple[str, ...]
    direct_aliases: tuple[str, ...]
    rights: tuple[Right, ...]
    needs_hero: bool
    is_play: bool
    setup: tuple[str, ...]
    only_reads: bool
    works_offline: bool
    takes_list: bool
    sees_paste: bool
    takes_questions: bool
    forgets_paste: bool
    confidential: bool
    is_tapped: bool
    shows_a_hand: bool
    is_deadly: Callable[[Hero, str], bool]


def command(
    name: str,
    group: Group,
    *arguments: Argument,
    does: str,
    examples: tuple[str, ...],
    **traits: Unpack[_Traits],
) -> Callable[[Handler], Command]:
    """Declare a function as a command. `does` is the help that players see.

    Its group gives the defaults for `only_reads`, `works_offline`, `needs_hero` and `is_play`.
    """
    traits.setdefault("only_reads", group is Group.REFERENCE)
    traits.setdefault("works_offline", group is Group.REFERENCE)
    needs_hero = traits.setdefault("needs_hero", group in (Group.FORGE, Group.HERO, Group.DUNGEON))
    traits.setdefault("is_play", needs_hero)
    return lambda run: Command(name, group, does, run, arguments, examples=examples, **traits)


def amended(
    answer: Reply | BackgroundStep, change: Callable[[Reply], Reply]
) -> Reply | BackgroundStep:
    """The answer with a change to its reply, whichever step makes that."""
    if isinstance(answer, Reply):
        return change(answer)

    def step() -> Reply | CommitStep:
        later = answer()
        return change(later) if isinstance(later, Reply) else lambda context: change(later(context))

    return step
