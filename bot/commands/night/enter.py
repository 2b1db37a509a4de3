"""The `enter` command."""

import re
from datetime import timedelta

from bot.commands.framework.bans import check_not_banned
from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Argument, Group, Shape, command
from bot.commands.night.current import running_night, text_of, todays_daily
from bot.commands.night.daily import spend_a_try
from bot.commands.night.seating import check_for_a_seat
from bot.gamedata.nights import load_workshop
from bot.messages.reply import Reply
from bot.night.progress import takes_entries
from bot.night.text.announcements import title_of
from bot.night.text.daily import verdict
from bot.night.text.round_opening import example_for
from bot.rules.core.outcomes import Refusal
from bot.rules.night.events import Entered
from bot.rules.night.forge_round.entry import Entry, written
from bot.rules.night.forge_round.scoring import Score, score
from bot.rules.night.schedule import Phase
from bot.store.night.entries import Part, StoredEntry
from bot.store.night.nights import Night, NightKind
from bot.text.bad_input import BadInput
from bot.text.events import explain
from bot.text.grammar import counted
from bot.text.parse.night_entry import read_entry
from bot.text.render.item_names import an_item

_STRAGGLING = timedelta(minutes=2)
"""For so long after a night, an entry was surely meant for it and not for the daily."""


@command(
    "enter",
    Group.COMMUNITY,
    Argument("entry", "Letters to forge, joined with +, and any dips. Leave it out to see yours"),
    Argument(
        "dips", "How often to dip it, from 0 to 10", Shape.OPTION_ONLY, follows=re.compile(" dip ")
    ),
    does="Enter the game night's round, where your last entry counts; or else try the daily hand.",
    examples=("enter",),  # No fixed entry suits every hand, and its answer has one that does.
    setup=("daily",),
    is_play=True,
    confidential=True,
)
def enter(context: Context, entry: str = "", dips: str = "") -> Reply:
    night = _open_night(context)
    table = context.tx.entries(night)
    player = context.tx.players.find_player(night.realm, context.request.identity.key)
    if player and player.realm != context.request.realm:
        check_not_banned(context, player)
    part = table.part_of(player, context.request.identity.host)
    standing = part.entry
    if not (entry or dips):
        return _show(context, night, standing)
    if not part.is_seated:
        check_for_a_seat(context, night, part)
    try:
        given = read_entry(entry, dips, standing.work if standing else "")
        scored = _score(context, night, part.seat, given)
    except Refusal as refusal:
        stands = (
            f"Your entry {_as_typed(standing)} stands."
            if standing
            else f"Nothing is entered; a valid but poor entry is {_example(context, night)}"
        )
        raise BadInput(f"{explain(refusal, context.voice)} {stands}") from None

    if night.realm == context.request.realm or player is None:
        player = context.enlist()
    if not part.is_seated:
        table.add_seat(player, part.seat)
    summary, is_kept = f"Entered for {_occasion(night)}: {_described(given, scored)}.", True
    if night.kind is NightKind.DAILY:
        work, is_kept = written(given.work), not standing or scored.worth >= standing.worth
        summary = summary if is_kept else f"{_described(given, scored)}."
        record = spend_a_try(context, night, work, scored.worth)
        summary += f" {verdict(record, work, is_kept=is_kept)}"
    if is_kept:
        _store(context, night, part, given, scored)
    return Reply(
        summary,
        roll_call=tuple(context.tx.announcements.places(night.id)),
        events=(Entered(scored.item, scored.worth, given.dips),),
    )


def _open_night(context: Context) -> Night:
    spell, ticket = context.spell, context.request.guard
    if night := running_night(context):
        if not takes_entries(context.tx, night):
            cause = "Too early" if night.schedule.phase is Phase.LOBBY else "Too late"
            raise BadInput(f"{cause}: {text_of(context, night).state()}")
        if ticket in ("", night.ticket):
            return night
    daily = todays_daily(context)
    if daily and ticket == daily.ticket:
        if night:
            raise BadInput(f"The daily hand waits until the game night ends; see {spell('night')}.")
        return daily
    if night:
        raise BadInput(f"Too late: that round is closed; {spell('night')} shows the open one.")
    last = context.tx.nights.ended(context.request.realm)
    if last and last.ended_at and abs(context.now - last.ended_at) < _STRAGGLING:
        raise BadInput("Too late: the game night is over. The daily hand takes entries again soon.")
    if ticket:
        raise BadInput(f"Too late: that hand is closed; {spell('daily')} shows today's.")
    if daily:
        return daily
    raise BadInput(
        f"No game night is running here; {spell('daily')} deals a hand for today. "
        "To join one in a Discord server, make your first entry there."
    )


def _score(context: Context, night: Night, seat: int, entry: Entry) -> Score:
    dealt = context.tx.entries(night).round(night.schedule.round)
    return score(load_workshop(night.variant.ruleset), night.seed, dealt, seat, entry)


def _store(context: Context, night: Night, part: Part, entry: Entry, scored: Score) -> None:
    table, work, standing = context.tx.entries(night), written(entry.work), part.entry
    # Sending it again, for want of a receipt, must not lose a tie.
    if standing and (standing.work, standing.dips) == (work, entry.dips):
        arrival = standing.arrival
    else:
        arrival = table.next_arrival()
    stored = StoredEntry(
        part.seat, night.schedule.round, arrival, work, entry.dips, scored.worth, scored.points
    )
    table.name_seat(part.seat, context.request.identity.name)
    table.enter(stored)
    if standing is None:
        context.tx.announcements.note_change(night.id)  # Its board counts the entries.


def _show(context: Context, night: Night, standing: StoredEntry | None) -> Reply:
    if standing is None:
        shows = "daily" if night.kind is NightKind.DAILY else "night"
        return Reply(
            f"You have no entry for {_occasion(night)}; {context.spell(shows)} shows the hand, "
            f"and a valid but poor entry is {_example(context, night)}"
        )
    entry = read_entry(standing.work, str(standing.dips))
    scored = _score(context, night, standing.seat, entry)
    return Reply(f"Your entry for {_occasion(night)}: {_described(entry, scored)}.")


def _example(context: Context, night: Night) -> str:
    dealt = context.tx.entries(night).round(night.schedule.round)
    return context.spell_in_private(f"enter {example_for(night.variant, dealt)}")


def _occasion(night: Night) -> str:
    if night.kind is NightKind.DAILY:
        return "today's hand"
    return f"round {night.schedule.round} of {title_of(night).lower()}"


def _described(entry: Entry, scored: Score) -> str:
    dips = counted(entry.dips, "dip") if entry.dips else "no dips"
    return f"{written(entry.work)} makes {an_item(scored.item)}, worth {scored.worth}, with {dips}"


def _as_typed(entry: StoredEntry) -> str:
    return f"{entry.work} dip {entry.dips}" if entry.dips else entry.work
