"""The `night` and `join` commands. `hosting` and `scheduling` have more of the subcommands."""

import re
from collections.abc import Iterator
from dataclasses import replace

from bot.features.night.commands import hosting, scheduling
from bot.features.night.commands.current import is_seated, running_night, text_of
from bot.features.night.commands.seating import part_in, take_a_seat
from bot.features.night.daily import day_number
from bot.features.night.export import commitment, export
from bot.features.night.progress import takes_entries
from bot.features.night.schedule import NightPhase
from bot.features.night.scores import Career
from bot.features.night.store.nights import NIGHTS_KEPT, Night, Nights
from bot.features.night.store.records import Careers, DailyRecords
from bot.features.night.store.weekly import Weekly
from bot.features.night.text.announcements import WHAT_COUNTS, span
from bot.features.night.text.board import BoardText
from bot.features.night.text.weekly import time_to_go
from bot.framework.bans import refuse_if_banned
from bot.framework.context import Context
from bot.framework.declaration import Argument, Group, command, parent_command, subcommand
from bot.messages.blocks import Section
from bot.messages.buttons import Suggestion
from bot.messages.reply import Attachment, Reply
from bot.messages.request import server_realm
from bot.rules.model.hero import Deed
from bot.text.bad_input import BadInput, echo
from bot.text.commands import as_command
from bot.text.grammar import counted

_HALL_SHOWN = 5
_SEARCHES_WHILE_NEW = 36  # the torches of two days
_DAYS_OF_GRACE = 2
_WEEK = 7


@subcommand(
    "status",
    does="See how the game night stands.",
    examples=("night",),
    synonyms=("standings", "hand"),
)
def _status(context: Context) -> Reply:
    if running := running_night(context):
        state = text_of(context, running).state()
        return _standing(context, running, _with_own_result(context, running, state))
    if weekly := scheduling.upcoming(context):
        idle = weekly.summary
    else:
        idle = f"No game night is running; a host starts one with {as_command('night start')}."
    meanwhile = (scheduling.MEANWHILE,)
    if last := Nights(context.tx).ended(context.request.realm):
        heading = _with_own_result(context, last, f"{idle} {last.title} was the last.")
        final = text_of(context, last).status(heading)
        return Reply(final.summary, final.sections, meanwhile)
    return Reply(idle, suggestions=meanwhile)


def _standing(context: Context, night: Night, heading: str, *, is_joining: bool = False) -> Reply:
    """Shows the night's status. Whoever taps gets the round's buttons, which may be far up."""
    is_in_play = night.schedule.is_in_lava or takes_entries(context.tx, night)
    if context.request.is_by_touch and is_in_play:
        board = BoardText(context.tx, night, night.schedule.round).reply()
        return replace(board.followed_by(heading), private=True)
    # IRC has no history, so one who has yet to play may have missed the deal.
    is_late = bool(context.request.private_prefix) and not is_seated(context, night)
    return text_of(context, night).status(heading, repeats_the_deal=is_joining or is_late)


def _running_or_last(context: Context) -> Night | None:
    return running_night(context) or Nights(context.tx).ended(context.request.realm)


def _with_own_result(context: Context, night: Night, heading: str) -> str:
    own = text_of(context, night).own_result(context.existing_player, night.schedule.rounds_closed)
    return f"{heading} {own}".rstrip()


@subcommand(
    "result",
    Argument("round", "Which round; by default the last that is closed"),
    slash="night records",
    does="Show the standings after a round, with your points and place.",
    examples=("night result",),
    setup=("night start 1", "night stop"),
)
def _result(context: Context, round: str = "") -> Reply:  # noqa: A002 - it names the option
    ticket = context.request.ticket
    night = Nights(context.tx).with_ticket(ticket) if ticket else _running_or_last(context)
    if night is None:
        raise BadInput("There is no such night to show.")
    closed = night.schedule.rounds_closed
    if not closed:
        raise BadInput("No round is closed yet.")
    if round and round not in map(str, range(1, closed + 1)):
        raise BadInput(f"{echo(round)} is no closed round; the last one is {closed}.")
    number, text = int(round or closed), text_of(context, night)
    own = text.own_result(context.existing_player, number)
    return Reply(own or f"You had entered nothing by round {number}.", text.standings(number))


@subcommand(
    "proof",
    slash="night records",
    does="Show the codes that prove that a night's dice were fixed before play.",
    examples=("night proof",),
    setup=("night start 1",),
)
def _proof(context: Context) -> Reply:
    night = _running_or_last(context)
    if night is None:
        raise BadInput("No game night has been held, so there is nothing to prove.")
    sealed = (
        f"{night.title}'s dice all follow from a secret seed, which is shown at its end. "
        f"This SHA-256 hash of it rules out a swap: {commitment(night.seed)}."
    )
    if not night.schedule.is_over:
        return Reply(sealed)
    return Reply(
        sealed,
        (Section("To check the dice", (text_of(context, night).closing_proof(),)),),
        (Suggestion("For the record:", "night export", label="Get the file"),),
    )


@subcommand(
    "hall",
    slash="night records",
    does="Show the hall of fame, and your title.",
    examples=("night hall",),
)
def _hall(context: Context) -> Reply:
    tx, request = context.tx, context.request
    best = Careers(tx).hall(request.realm, _HALL_SHOWN)
    if not best:
        return Reply(f"The hall of fame is empty: {WHAT_COUNTS}. IRC guests do not count.")
    player = context.existing_player
    own = Careers(tx).of(player.id) if player else Career()
    if own.nights:
        summary = f"{context.shown_name} holds the title of {_career(own)}."
    elif request.identity.verified:
        summary = "Playing in a game night earns a title."
    else:
        summary = "A guest may win a night, but a title takes an account."
    entries = (f"{n}. {name}, {_career(career)}" for n, (name, career) in enumerate(best, start=1))
    return Reply(summary, (Section("Hall of fame", tuple(entries)),))


def _career(career: Career) -> str:
    return (
        f"{career.title} ({counted(career.wins, 'win')} in {counted(career.nights, 'night')}, "
        f"{counted(career.points, 'point')})"
    )


@subcommand(
    "export",
    Argument("number", "Which night; by default the last"),
    slash="night records",
    does="Get a finished night as a file that anyone can verify.",
    examples=("night export",),
    setup=("night start 1", "night stop"),
)
def _export(context: Context, number: str = "") -> Reply:
    if not re.fullmatch(r"#?[0-9]{0,6}", number):
        raise BadInput(
            f"{echo(number)} is no night's number; write {as_command('night export 3')}."
        )
    wanted = int(digits) if (digits := number.removeprefix("#")) else None
    nights, request = Nights(context.tx), context.request
    # A server's own night stays in its old realm if home had one of that number when it joined.
    own = server_realm(request.origin.server)
    earlier = nights.ended(own, wanted) if wanted and own in context.realm.joined else None
    ended = earlier or nights.ended(request.realm, wanted)
    if ended is None:
        raise BadInput(
            f"There is no such night to export; only the last {NIGHTS_KEPT} are kept, and a "
            "running one keeps its seed until it ends."
        )
    name = f"{ended.kind}-{ended.number}.json"
    server = f" --server {request.origin.server}" * (ended.realm == own)
    return Reply(
        f"{ended.title} can be checked with forgebot verify FILE. Discord sends the file; "
        f"elsewhere, the operator gets it with forgebot export{server} > FILE.",
        attachment=Attachment(name, export(context.tx, ended)),
    )


def _join(context: Context) -> Reply:
    night = running_night(context)
    if night is None:
        return scheduling.join_early(context)
    if night.schedule.phase is NightPhase.LOBBY:
        return _join_the_lobby(context, night)
    state = text_of(context, night).state()
    reply = _standing(
        context, night, f"The night has begun, and any entry joins it. {state}", is_joining=True
    )
    return replace(reply, ticket=night.ticket * (night.schedule.is_open and not reply.actions))


def _join_the_lobby(context: Context, night: Night) -> Reply:
    refuse_if_banned(context)  # `night join` comes here too.
    tx, part = context.tx, part_in(context, night)
    if not part.is_seated:
        take_a_seat(context, night, part)
        tx.announcements.note_change(night.id)
    left = span(night.schedule.time_left(context.now))
    wait = f"{left} after the pause" if night.schedule.paused_at else f"in {left}"
    return Reply(
        f"You have joined {night.title.lower()}. The first hand is dealt {wait}.",
        roll_call=tuple(tx.announcements.places(night.id)),
        roll_call_heading="Joined:",
    )


_JOINS = "Join a game night's lobby. A night that nobody joins is not played."
join = command(
    "join",
    Group.COMMUNITY,
    slash="night join",
    does=_JOINS,
    examples=("join",),
    is_play=True,
    confidential=True,
)(_join)
night = parent_command(
    "night",
    Group.COMMUNITY,
    _status,
    subcommand("join", does=_JOINS, examples=("night join",))(_join),
    scheduling.remind,
    _result,
    _hall,
    _export,
    _proof,
    scheduling.schedule,
    *hosting.OPENERS,
    hosting.skip_ahead,
    hosting.pause,
    hosting.resume,
    hosting.extend,
    hosting.stop,
    hosting.here,
    default=_status,
    if_unknown="{word} is no action; choose {choices}. An entry goes to the enter command.",
    does="See how the game night stands, or host one: the same hand for all, against the clock.",
    examples=("night", "night hall", "night start", "night schedule fri 8pm", "night start 3 2"),
    shows_a_hand=True,
    shows_channel_names=True,
)


def hints(context: Context) -> tuple[Suggestion, ...]:
    """Suggests the daily hand and game night, once a visit's work is done."""
    if running_night(context):  # The daily hand waits until it ends.
        return (Suggestion("Game night is on:", "night", label="See game night"),)
    return tuple(_to_come(context))


def _to_come(context: Context) -> Iterator[Suggestion]:
    today = day_number(context.tx, context.request.realm, context.now)
    if _is_daily_welcome(context, today - DailyRecords(context.tx).of(context.player).day):
        yield Suggestion("Today's puzzle:", "daily", label="Today's puzzle")
    if weekly := Weekly(context.tx, context.request.realm).night():
        yield Suggestion(
            f"Game night is in {time_to_go(weekly.when, context.now)}:",
            "night",
            label="See game night",
        )


def _is_daily_welcome(context: Context, days_unseen: int) -> bool:
    """A player who lets the puzzle pass hears of it only once a week."""
    is_new = context.hero.times(Deed.EXPLORE) <= _SEARCHES_WHILE_NEW
    return days_unseen > 0 and (is_new or days_unseen <= _DAYS_OF_GRACE or days_unseen % _WEEK == 0)
