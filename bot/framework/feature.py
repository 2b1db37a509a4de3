"""The record in which a feature lists all that it adds to the bot."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from bot.framework.context import Context
from bot.framework.declaration import Argument, BackgroundStep, Command, Handler
from bot.framework.scheduler.spec import JobSpec
from bot.messages.announcement import Announcement, Audience, Board
from bot.messages.blocks import Section
from bot.messages.buttons import Invitation, Suggestion
from bot.messages.reply import Reply
from bot.messages.request import Request
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant
from bot.store.announcements import NightStage
from bot.store.inbox import Proposal
from bot.store.jobs import JobKind
from bot.store.outbox import WaitingCue
from bot.store.records import Player
from bot.store.transaction import Transaction

Wrapper = Callable[[Handler], Handler]


class Notice(NamedTuple):
    """News for the speaker, which is added to the reply to whatever they asked."""

    text: str = ""
    invitation: Invitation | None = None


@dataclass(frozen=True)
class PersonalData:
    """What a feature does for `mydata`, `forgetme` and `link`.

    The store exports, deletes and reassigns the rows that name a player by itself, so that they are
    looked after even when their feature has been removed. Keys are those of a player's identities.
    """

    nouns: Mapping[str, str] = field(default_factory=dict)
    """What `mydata` calls a row of each of the feature's lists in the export."""
    traces: Callable[[Context, Collection[str]], list[str]] = lambda *_: []
    """Returns a phrase for each thing that is stored under the keys and not under a player."""
    forget: Callable[[Context, Sequence[Player], Collection[str]], None] = lambda *_: None
    """Runs just before the players with those keys are deleted."""
    check_link: Callable[[Context, Collection[str]], None] = lambda *_: None
    """Raises a refusal if the keys cannot be linked just now."""
    merge: Callable[[Transaction, Player, Player], None] = lambda *_: None
    """Adds the second player's records to the first's, just before the two become one."""


@dataclass(frozen=True)
class Questions:
    """How a feature answers what players ask in their own words. A result of None passes."""

    for_a_command: Callable[[Context], Reply | BackgroundStep | None] = lambda _: None
    """Answers a line whose first word is no command."""
    for_a_name: Callable[[Context, str, str, str], Reply | BackgroundStep | None] = lambda *_: None
    """Answers the text given to a command that `takes_questions`, for a variant and a version."""
    topics: Callable[[Variant], Sequence[str]] = lambda _: ()


@dataclass(frozen=True)
class Announcer:
    """What the feed asks of the feature that posts cues and keeps status messages."""

    in_words: Callable[[WaitingCue, Audience, datetime, Transaction], Announcement | None] = (
        lambda *_: None
    )
    """Returns None for a cue that is no longer true, which is then dropped."""
    note_sent: Callable[[WaitingCue, datetime, Transaction], None] = lambda *_: None
    board: Callable[[NightStage, Transaction], Board | None] = lambda *_: None
    resume: Callable[[int, Audience, datetime, Transaction], None] = lambda *_: None
    """Runs for each running night, by its id, when an adapter that serves it connects."""


@dataclass(frozen=True)
class RealmHooks:
    find: Callable[[Transaction, Request, Command | None], str | None] = lambda *_: None
    """Returns the realm that a direct message is about, if the feature can tell."""
    before_joining: Callable[[Transaction, str, datetime], None] = lambda *_: None
    """Runs before a server's realm is moved into the home realm."""
    after_return: Callable[[Transaction, str, datetime], None] = lambda *_: None
    """Runs when a server that had removed the bot adds it again."""


@dataclass(frozen=True)
class OpenHand:
    """How a feature that deals hands takes over commands that are otherwise the hero's."""

    moves: Collection[str] = ()
    """The names of the commands that may be a move at a hand."""
    stand_in: Callable[[Context, str], Command | None] = lambda *_: None
    """Returns the command to run in place of the one of that name, if this request is a move."""
    for_the_hero: Callable[[Context, Reply], Reply] = lambda _, reply: reply
    """Rewrites the commands in a hero's reply, so that none would now be taken for a move."""
    list_checker: Callable[[Context], Callable[[Iterable[Item]], None]] = lambda _: lambda _: None
    """Returns a check for a list that is to be solved. The check needs no transaction."""


@dataclass(frozen=True)
class Exports:
    """What `forgebot export` and `forgebot verify` run."""

    export: Callable[[Transaction, str, int | None], str | None]
    """Returns the realm's record of that number, or its last, as JSON."""
    verify: Callable[[str, str], str]
    """Returns a report on a file, given its name and text, or raises BadInput."""


@dataclass(frozen=True)
class Feature:
    commands: tuple[Command, ...] = ()
    """Help lists them in this order, within their groups."""
    wrappers: Mapping[str, Wrapper] = field(default_factory=dict)
    """Each steps in ahead of another feature's command, by name, if the bot has that command."""
    options: Mapping[str, Argument] = field(default_factory=dict)
    """Each is added to the wrapped command of that name, and the wrapper takes its value."""
    examples: Mapping[str, str] = field(default_factory=dict)
    """Each is added to the examples of the wrapped command of that name."""
    asides: Mapping[str, str] = field(default_factory=dict)
    """Each is a sentence for the help of another feature's command of that name."""
    notices: Mapping[str, Callable[[Context, list[Proposal]], Notice]] = field(default_factory=dict)
    """For each kind of proposal, the words for those of which the speaker has yet to hear."""
    hints: Callable[[Context], tuple[Suggestion, ...]] = lambda _: ()
    """Returns what to suggest to a hero who has run out of other advice."""
    reminders: Callable[[Context], list[str]] = lambda _: []
    """Returns sentences for `next` about whatever is waiting for the speaker."""
    honours: Callable[[Transaction, Player], tuple[Section, ...]] = lambda *_: ()
    """Returns what to show with a player's hero. A section with no entries is left out."""
    settings: Callable[[Context], Mapping[str, tuple[str, ...]]] = lambda _: {}
    """Returns its part of `Reply.settings`."""
    personal_data: PersonalData = field(default_factory=PersonalData)
    questions: Questions | None = None
    read_paste: Callable[[str], Sequence[object]] | None = None
    """Returns the entries of a pasted screen. Screens are gathered only if a feature reads them."""
    jobs: Mapping[JobKind, JobSpec] = field(default_factory=dict)
    """A stored job of a kind that no feature lists is left alone."""
    realms: RealmHooks = field(default_factory=RealmHooks)
    announcer: Announcer | None = None
    open_hand: OpenHand | None = None
    exports: Exports | None = None
