"""How a command is declared. Parsing, slash commands, help and the reference derive from this."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import Enum, StrEnum, auto
from functools import cached_property
from typing import NamedTuple, NoReturn, TypedDict, Unpack

from bot.framework.context import Context
from bot.framework.permissions import Right
from bot.messages.reply import Completion, Reply
from bot.messages.request import Request
from bot.rules.model.hero import Hero
from bot.text.bad_input import BadInput
from bot.text.grammar import listed
from bot.text.parse.cleanup import name_key

CommitStep = Callable[[Context], "Reply | BackgroundStep"]
"""A commit step goes on from a background step, in a transaction of its own."""
BackgroundStep = Callable[[], Reply | CommitStep]
"""A background step is the slow part of an answer. It runs off the writer and the event loop."""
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


class PartialInput(NamedTuple):
    """A slash command as far as it is filled in."""

    context: Context
    options: Mapping[str, str]
    typed: str
    """The text so far of the option that is to be completed."""


Completer = Callable[[PartialInput], Iterable[str] | Iterable[Completion]]
"""Lists an option's values, the most useful first: names, or items labelled as `b) dagger`."""


class Picker(Enum):
    """What Discord lets a player choose from a list. The command gets it as a mention."""

    USER = auto()
    CHANNEL = auto()
    ROLE = auto()


_IF_UNKNOWN = "{word} is no {name}; choose {choices}."


@dataclass(frozen=True, slots=True)
class Argument:
    name: str
    help: str
    shape: Shape = Shape.TEXT
    required: bool = False
    choices: tuple[str, ...] = ()
    offers: Completer | None = None
    picker: Picker | None = None
    fills: str = ""
    """A picker fills the argument of this name. Discord then requires neither of the two."""
    follows: re.Pattern[str] | None = None
    """This precedes an OPTION_ONLY argument in a typed line, so hints are split there."""
    synonyms: Mapping[str, str] = field(default_factory=dict, hash=False)
    """Words that are taken for one of the choices, though help does not list them."""
    short_names: tuple[str, ...] = ()
    """What may be typed for the name of a named value."""
    form: re.Pattern[str] | None = None
    """A word that matches this is meant as a choice, and so is refused if it is none. A named value
    must match it to follow its name after a mere space."""
    if_unknown: str = _IF_UNKNOWN


CONFIRM = Argument("confirm", "Go ahead, whatever it costs", Shape.FLAG)
"""Every command of play takes it. Those that often ask declare it, so that help shows it."""

ACTION = "action"
"""The argument that names a subcommand. Discord's adapter fills it from the slash command."""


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
    slash: str = ""
    """Its path in Discord, if that is not its name. Commands that give the same path share it."""
    rights: tuple[Right, ...] = ()
    needs_hero: bool = False
    """A speaker without a hero gets one first, and keeps it even if they are then refused."""
    is_play: bool = False
    """It is part of playing, unlike a look-up, hosting or the care of an account."""
    examples: tuple[str, ...] = ()
    """Lines without a prefix. Each is a test: it must succeed for a new player, after `setup`."""
    setup: tuple[str, ...] = ()
    """Lines as the console reads them: `<bob> inv` is another player's."""
    read_only: bool = False
    """It changes nothing, so it may be run again, as turning a page does."""
    works_offline: bool = False
    """It can do without the speaker's hero, and so is answered while storage is away."""
    takes_list: bool = False
    """It reads a pack, which may be long and have line breaks, or come as `Request.pasted`."""
    takes_paste_letters: bool = False
    """It takes no list, but may name items by the letters of a pasted pack."""
    takes_questions: bool = False
    """Its text is a name, so a topic or a question in its place is answered as by `ask`."""
    forgets_paste: bool = False
    shows_channel_names: bool = False
    shows_a_hand: bool = False
    """IRC sends its reply without paging, and a direct message is routed to the speaker's night."""
    confidential: bool = False
    """It is answered in private wherever it was given, and IRC takes it despite a backlog."""
    is_deadly: Callable[[Hero, str], bool] | None = None
    """Whether those arguments put that hero's life at stake, so that a button can warn of it."""
    subcommands: "Mapping[str, Command]" = field(default_factory=dict, hash=False)
    """Each is a command with a name of two words, and is listed under the second."""
    default: str = ""
    """The subcommand for the bare word and, if it has arguments, for text that names no other."""

    @property
    def runnable(self) -> "tuple[Command, ...]":
        """The subcommands, or the command itself if it has none."""
        return tuple(self.subcommands.values()) or (self,)

    @cached_property
    def by_shape(self) -> dict[Shape, list[Argument]]:
        return {shape: [a for a in self.accepted if a.shape is shape] for shape in Shape}

    @property
    def takes_confirm(self) -> bool:
        return self.is_play and not self.read_only

    @cached_property
    def accepted(self) -> tuple[Argument, ...]:
        """Returns its arguments, with `confirm` if it may ask first and has not declared that."""
        is_declared = any(argument.name == CONFIRM.name for argument in self.arguments)
        return (
            (*self.arguments, CONFIRM) if self.takes_confirm and not is_declared else self.arguments
        )

    @property
    def needs_directory(self) -> bool:
        if self.subcommands:
            return any(each.needs_directory for each in self.runnable)
        pickers = (argument.picker for argument in self.arguments)
        return self.shows_channel_names or not {Picker.CHANNEL, Picker.ROLE}.isdisjoint(pickers)

    @property
    def uses_paste(self) -> bool:
        return self.takes_list or self.takes_paste_letters or self.forgets_paste

    @property
    def usage(self) -> str:
        words = [self.name]
        for argument in (each for each in self.arguments if not each.fills):
            name = argument.name
            word = {Shape.FLAG: name, Shape.NAMED: f"{name}=..."}.get(argument.shape, name.upper())
            words.append(word if argument.required else f"[{word}]")
        return " ".join(words)


class Invocation(NamedTuple):
    """A request, with the command or subcommand that it names and what it gives that command."""

    request: Request
    now: datetime
    command: Command | None = None
    given: str | Mapping[str, str] = ""


class _Traits(TypedDict, total=False):
    aliases: tuple[str, ...]
    direct_aliases: tuple[str, ...]
    slash: str
    rights: tuple[Right, ...]
    needs_hero: bool
    is_play: bool
    setup: tuple[str, ...]
    read_only: bool
    works_offline: bool
    takes_list: bool
    takes_paste_letters: bool
    takes_questions: bool
    forgets_paste: bool
    shows_channel_names: bool
    confidential: bool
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
    """Declares a function as a command. `does` is the help that players see.

    Its group gives the defaults for `read_only`, `works_offline`, `needs_hero` and `is_play`.
    """
    traits.setdefault("read_only", group is Group.REFERENCE)
    traits.setdefault("works_offline", group is Group.REFERENCE)
    needs_hero = traits.setdefault("needs_hero", group in (Group.FORGE, Group.HERO, Group.DUNGEON))
    traits.setdefault("is_play", needs_hero)
    return lambda run: Command(name, group, does, run, arguments, examples=examples, **traits)


@dataclass(frozen=True)
class Subcommand:
    word: str
    help: str
    run: Handler
    arguments: tuple[Argument, ...]
    examples: tuple[str, ...]
    synonyms: tuple[str, ...]
    traits: _Traits


def subcommand(
    word: str,
    *arguments: Argument,
    does: str,
    examples: tuple[str, ...],
    synonyms: tuple[str, ...] = (),
    **traits: Unpack[_Traits],
) -> Callable[[Handler], Subcommand]:
    """Declares a function as a subcommand, for `parent_command`. Examples are whole lines."""
    return lambda run: Subcommand(word, does, run, arguments, examples, synonyms, traits)


def parent_command(
    name: str,
    group: Group,
    *subcommands: Subcommand,
    does: str,
    examples: tuple[str, ...],
    default: Subcommand | None = None,
    if_unknown: str = _IF_UNKNOWN,
    **traits: Unpack[_Traits],
) -> Command:
    """Declares a command with subcommands. Each inherits its traits and adds to its rights."""

    def adopted(sub: Subcommand) -> Command:
        own = traits | sub.traits
        own["aliases"] = own["direct_aliases"] = ()
        own["rights"] = traits.get("rights", ()) + sub.traits.get("rights", ())
        declare = command(
            f"{name} {sub.word}", group, *sub.arguments, does=sub.help, examples=sub.examples, **own
        )
        return declare(sub.run)

    by_word = {sub.word: adopted(sub) for sub in subcommands}

    def refuse(_context: Context) -> NoReturn:
        raise BadInput(f"The action is missing; choose {listed(by_word, 'or')}.")

    action = Argument(
        ACTION,
        "What to do",
        Shape.CHOICE,
        required=default is None,
        choices=tuple(by_word),
        if_unknown=if_unknown,
        synonyms={name_key(word): sub.word for sub in subcommands for word in sub.synonyms},
    )
    parent = command(name, group, action, does=does, examples=examples, **traits)(refuse)
    return replace(parent, subcommands=by_word, default=default.word if default else "")


def amended(
    answer: Reply | BackgroundStep, change: Callable[[Reply], Reply]
) -> Reply | BackgroundStep:
    """Applies a change to the answer's reply, whichever step produces that."""
    if isinstance(answer, Reply):
        return change(answer)

    def step() -> Reply | CommitStep:
        later = answer()
        if isinstance(later, Reply):
            return change(later)
        return lambda context: amended(later(context), change)

    return step
