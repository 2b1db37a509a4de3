"""Opens a stored night and moves it on, for a host or for the jobs that run its clock.

A transition's announcements, jobs and awards share its transaction.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import lru_cache, partial
from itertools import product

from bot.features.night.awards import award
from bot.features.night.rounds.forge.dealing import Deal
from bot.features.night.schedule import (
    BEAT_GRACE,
    LONGEST_LAG,
    LONGEST_STANDSTILL,
    Closing,
    Cue,
    NightPhase,
    PendingCue,
    Schedule,
    Transition,
    lossy_closing,
    next_tick,
    plain_closing,
    rewind,
    stop,
    tick,
    tick_in_lobby,
)
from bot.features.night.store.entries import NightEntries
from bot.features.night.store.nights import Night, NightKind, Nights
from bot.framework.scheduler.spec import JobSpec, SlowWork, any_chat
from bot.messages.request import Place, Platform
from bot.rules.core.dice import derive_key
from bot.rules.model.variant import Variant
from bot.store.jobs import Job, JobKind
from bot.store.transaction import Transaction

_SEED_BYTES = 16
_RUSH = 10
"""Solanum passes this many messages at once, so a smaller crowd needs no time to resend."""


def new_night(
    tx: Transaction, realm: str, kind: NightKind, rules: Variant, schedule: Schedule, now: datetime
) -> Night:
    number = Nights(tx).next_number(realm, kind)
    # With the time in it, restoring a backup cannot bring back a seed that was revealed since.
    seed = derive_key(tx.secret, kind, realm, number, now)[:_SEED_BYTES].hex()
    return Night(realm, kind, number, rules, seed, schedule)


@lru_cache(maxsize=4)
def deal(night: Night) -> list[Deal]:
    return night.round_kind.deal(night.schedule.rounds)


def deal_ahead(night: Night | None) -> SlowWork | None:
    """Gives the work that caches a night's deal, so that a job is quick."""
    return partial(deal, night) if night else None


def hold(
    tx: Transaction, night: Night, dealt: Sequence[Deal], places: Iterable[Place], now: datetime
) -> Night:
    """Stores a night and ends any that is running. Nothing is announced until it advances."""
    end_running_night(tx, night.realm, now)
    number = Nights(tx).next_number(night.realm, night.kind)
    night = Nights(tx).add(replace(night, number=number), dealt)
    for place in places:
        tx.announcements.set_place(night.id, place)
    set_timers(tx, night, now)
    return night


def advance(tx: Transaction, night: Night, step: Transition, now: datetime) -> Night:
    if step == Transition(night.schedule):
        return night
    if step.schedule.rounds_closed > night.schedule.rounds_closed:
        _settle(tx, night)
    night = replace(night, schedule=step.schedule, ended_at=now if step.schedule.is_over else None)
    Nights(tx).save(night)
    post_cues(tx, night, tx.announcements.places(night.id), step.cues)
    tx.announcements.note_change(night.id)
    set_timers(tx, night, now)
    if step.schedule.phase is NightPhase.ENDED:
        award(tx, night, now)
    return night


def _settle(tx: Transaction, night: Night) -> None:
    table, number = NightEntries(tx, night), night.schedule.round
    if night.has_lava and (moves := table.moves(number)):
        table.set_points(number, night.lava.settle(table.round(number), moves))


def beats_in(tx: Transaction, night: Night) -> int:
    if not (night.has_lava and night.schedule.is_in_play):
        return 0
    table, number = NightEntries(tx, night), night.schedule.round
    return night.lava.count_beats(table.round(number), table.moves(number))


def post_cues(
    tx: Transaction, night: Night, places: Sequence[Place], cues: Sequence[PendingCue]
) -> None:
    for place, pending in product(places, cues):
        tx.outbox.post_cue(
            night.realm, place, pending.name, night_id=night.id, round_number=pending.round
        )


def end_running_night(tx: Transaction, realm: str, now: datetime) -> None:
    if night := Nights(tx).running(realm):
        advance(tx, night, stop(night.schedule, beats_in(tx, night)), now)


def set_timers(tx: Transaction, night: Night, now: datetime) -> None:
    due = next_tick(night.schedule, closing_of(tx, night))
    tx.jobs.schedule(Job(night.realm, JobKind.NIGHT_CLOCK, night.id), due)
    # A night in the terminal may go by a frozen clock, and its deal can always be shown.
    if any(place.platform is not Platform.CONSOLE for place in tx.announcements.places(night.id)):
        expiry = (due or now) + LONGEST_STANDSTILL
        tx.jobs.schedule(Job(night.realm, JobKind.NIGHT_EXPIRY, night.id), expiry)


def closing_of(tx: Transaction, night: Night) -> Closing:
    """Returns the last call and grace, which are longer with IRC, as it may drop messages."""
    is_on_irc = any(place.platform is Platform.IRC for place in tx.announcements.places(night.id))
    if night.schedule.is_in_lava:
        return Closing(grace=BEAT_GRACE * is_on_irc + LONGEST_LAG * _is_lagging(tx, night))
    if not is_on_irc:
        return plain_closing(night.schedule.length)
    closing = lossy_closing(night.schedule.length)
    is_small = night.schedule.has_lobby and NightEntries(tx, night).last_seat() < _RUSH
    return closing._replace(grace=BEAT_GRACE) if is_small else closing


def _is_lagging(tx: Transaction, night: Night) -> bool:
    """Tells whether a channel lacks only this beat's line. One further behind is not awaited."""
    pending = night.schedule.starting_cue
    waiting = tx.outbox.waiting_cues(night.id).values()
    return any(PendingCue.named(*cues[0]) == pending for cues in waiting)


def has_heard_of_beat(tx: Transaction, night: Night, asked_in: Place | None) -> bool:
    """Tells whether the last roll was told on that platform, or else on any of the night's."""
    waiting, pending = tx.outbox.waiting_cues(night.id), night.schedule.starting_cue
    held_on = {place.platform for place in tx.announcements.places(night.id)}
    own = held_on & {asked_in.platform} if asked_in else set()
    return any(
        all(PendingCue.named(*cue) != pending for cue in waiting.get(each, ()))
        for each in own or held_on
    )


def bring_to(tx: Transaction, night: Night, place: Place, now: datetime) -> None:
    """Holds a running night in that channel too, and catches the channel up."""
    tx.announcements.set_place(night.id, place)
    cues = (PendingCue(Cue.START, 1), night.schedule.starting_cue)
    post_cues(tx, night, [place], list(filter(None, cues)))
    set_timers(tx, night, now)


def takes_entries(tx: Transaction, night: Night) -> bool:
    """A round takes entries only once a channel has heard that the one before it closed."""
    schedule = night.schedule
    return schedule.is_open and (
        schedule.deadline is not None
        or not tx.outbox.is_unheard(night.id, Cue.REVEAL, schedule.round - 1)
    )


def run_clock(tx: Transaction, job: Job, now: datetime) -> None:
    night = Nights(tx).with_id(job.subject)
    if night.schedule.phase is NightPhase.LOBBY:
        step = tick_in_lobby(night.schedule, now, is_empty=not NightEntries(tx, night).last_seat())
    else:
        step = tick(night.schedule, now, closing_of(tx, night), beats_in(tx, night))
    advance(tx, night, step, now)


def rewind_clock(tx: Transaction, job: Job, now: datetime) -> None:
    night = Nights(tx).with_id(job.subject)
    advance(tx, night, rewind(night.schedule, now), now)


def clock_is_next_due(tx: Transaction, job: Job, _now: datetime) -> datetime | None:
    night = Nights(tx).with_id(job.subject)
    return next_tick(night.schedule, closing_of(tx, night))


def expire(tx: Transaction, job: Job, now: datetime) -> None:
    """Ends a night that has stood still, or drops what is still untold of one that has ended."""
    night = Nights(tx).running(job.realm)
    if night and night.id == job.subject:
        end_running_night(tx, job.realm, now)
    else:
        tx.outbox.remove_cues(job.subject)
        tx.announcements.settle(job.subject)


NIGHT_JOBS = {
    JobKind.NIGHT_CLOCK: JobSpec(
        run_clock,
        again=clock_is_next_due,
        # So a restart, or the loss of its only platform, costs a night's players no time.
        is_for=lambda audience, due: due.channel is not None and audience.serves(due.channel),
        furthest=timedelta(hours=1),
        rewind=rewind_clock,
    ),
    JobKind.NIGHT_EXPIRY: JobSpec(expire, is_for=any_chat),
}
