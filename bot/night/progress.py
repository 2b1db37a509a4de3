"""Applies a move to a stored night. Its announcements, jobs and awards share the transaction."""

from dataclasses import replace
from datetime import datetime

from bot.messages.request import Place, Platform
from bot.night.awards import award
from bot.rules.night.forge_round.scoring import Result, ranked
from bot.rules.night.schedule import (
    LONGEST_STANDSTILL,
    Closing,
    Cue,
    Move,
    PendingCue,
    Phase,
    lossy_closing,
    next_tick,
)
from bot.store.jobs import Job, JobKind
from bot.store.night.nights import Night
from bot.store.transaction import Transaction


def advance(tx: Transaction, night: Night, move: Move, now: datetime) -> Night:
    if move == Move(night.schedule):
        return night
    night = replace(night, schedule=move.schedule, ended_at=now if move.schedule.is_over else None)
    tx.nights.save(night)
    tx.outbox.post_cues(night, tx.announcements.places(night.id), move.calls)
    tx.announcements.note_change(night.id)
    set_timers(tx, night, now)
    if move.schedule.phase is Phase.ENDED:
        award(tx, night, now)
    return night


def set_timers(tx: Transaction, night: Night, now: datetime) -> None:
    due = next_tick(night.schedule, closing_of(tx, night))
    tx.jobs.schedule(Job(night.realm, JobKind.NIGHT_CLOCK, night.id), due)
    # A night in the terminal may go by a frozen clock, and its deal can always be shown.
    if any(place.platform is not Platform.CONSOLE for place in tx.announcements.places(night.id)):
        expiry = (due or now) + LONGEST_STANDSTILL
        tx.jobs.schedule(Job(night.realm, JobKind.NIGHT_EXPIRY, night.id), expiry)


def closing_of(tx: Transaction, night: Night) -> Closing:
    """An IRC network may drop messages to the bot unseen. Every platform shares the one clock."""
    is_on_irc = any(place.platform is Platform.IRC for place in tx.announcements.places(night.id))
    return lossy_closing(night.schedule.length) if is_on_irc else Closing()


def bring_to(tx: Transaction, night: Night, place: Place, now: datetime) -> None:
    """Hold a running night there too, and catch that channel up."""
    tx.announcements.set_place(night.id, place)
    calls = (PendingCue(Cue.START, 1), PendingCue(Cue.DEAL, night.schedule.round))
    tx.outbox.post_cues(night, [place], calls)
    set_timers(tx, night, now)


def takes_entries(tx: Transaction, night: Night) -> bool:
    """Not until somebody has heard that the last round closed: an entry would be meant for that."""
    schedule = night.schedule
    closing = PendingCue(Cue.REVEAL, schedule.round - 1)
    return schedule.is_open and (
        schedule.deadline is not None or not tx.outbox.is_unheard(night.id, closing)
    )


def standings(tx: Transaction, night: Night, through: int) -> list[Result]:
    """Derived from the entries each time, so no round can be counted twice."""
    return ranked(entry.result for entry in tx.entries(night).entries(1, through))
