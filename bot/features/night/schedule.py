"""A night's phases and deadlines.

Each function gives the next schedule, and what to announce. Where one takes `beats`, that is how
many the round's stored moves lead to, or 0 if it has no lava.
"""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum, auto
from typing import NamedTuple, Self

LOBBY_LENGTH = timedelta(minutes=5)
LATEST_START = timedelta(minutes=30)
"""After a longer outage, whoever was waiting for a night has gone."""
LAST_CALL = timedelta(minutes=1)
LONGEST_PAUSE = timedelta(hours=1)
LONGEST_STANDSTILL = timedelta(days=1)
"""A night that no platform moves on for so long is ended."""
BREAKS_TO_A_ROUND = 10
LONGEST_GRACE = timedelta(seconds=30)
BEAT = timedelta(seconds=10)
FIRST_BEAT = timedelta(seconds=15)
"""It is longer, as there are the pieces to read."""
USUAL_LAVA = timedelta(minutes=1)
BEAT_GRACE = timedelta(seconds=3)
LONGEST_LAG = timedelta(seconds=10)
"""How long a beat waits for a channel that has yet to be told of it."""
REMINDER_LEAD = timedelta(minutes=30)


class Closing(NamedTuple):
    last_call: timedelta = LAST_CALL
    """How long before the deadline it is called."""
    grace: timedelta = timedelta(0)
    """How long after the deadline moves are still taken."""


def plain_closing(length: timedelta) -> Closing:
    return Closing(min(LAST_CALL, length / 4))


def lossy_closing(length: timedelta) -> Closing:
    """Spreads the rush of entries and leaves time to resend, for a network that drops them."""
    return Closing(plain_closing(length).last_call * 1.5, min(LONGEST_GRACE, length / 4))


class NightPhase(StrEnum):
    LOBBY = auto()
    """Before the first deal. Its round is 0."""
    OPEN = auto()
    CLOSING = auto()
    """Still open, after the last call."""
    LAVA = auto()
    """The anvil is closed, and players choose whether to stay for the coming beat."""
    BREAK = auto()
    ENDED = auto()
    CALLED_OFF = auto()
    """It got no further than its lobby, and counts as never held."""


class Cue(StrEnum):
    START = auto()
    DEAL = auto()
    LAST_CALL = auto()
    PAUSE = auto()
    NEW_DEADLINE = auto()
    LAVA = auto()
    BEAT = auto()
    REVEAL = auto()
    PODIUM = auto()


class PendingCue(NamedTuple):
    cue: Cue
    round: int
    beat: int = 0
    """The one that was rolled."""

    @property
    def name(self) -> str:
        """Names it in the outbox, where each beat of a round waits by itself."""
        return f"{self.cue} {self.beat}" if self.beat else self.cue

    @classmethod
    def named(cls, name: str, round_number: int) -> Self:
        cue, _, beat = name.partition(" ")
        return cls(Cue(cue), round_number, int(beat or 0))


def lava_cue(round_number: int, rolled: int) -> PendingCue:
    """Returns the cue that follows so many rolls, and invites players to the next."""
    return PendingCue(Cue.BEAT if rolled else Cue.LAVA, round_number, rolled)


@dataclass(frozen=True, slots=True)
class Schedule:
    rounds: int
    length: timedelta
    round: int = 1
    phase: NightPhase = NightPhase.OPEN
    deadline: datetime | None = None
    """Of the phase or the beat. A round or a beat has none until its line has been sent."""
    paused_at: datetime | None = None
    beat: int = 0
    """The coming beat, at the lava. Those before it are rolled."""
    has_lobby: bool = False

    @property
    def is_open(self) -> bool:
        """Tells whether the anvil is open."""
        return self.phase in (NightPhase.OPEN, NightPhase.CLOSING)

    @property
    def is_in_lava(self) -> bool:
        return self.phase is NightPhase.LAVA

    @property
    def is_in_play(self) -> bool:
        return self.is_open or self.is_in_lava

    @property
    def span(self) -> timedelta:
        """The whole length of the lobby, the anvil, the beat or the break."""
        spans = {
            NightPhase.LOBBY: LOBBY_LENGTH,
            NightPhase.LAVA: FIRST_BEAT if self.beat == 1 else BEAT,
            NightPhase.BREAK: self.length / BREAKS_TO_A_ROUND,
        }
        return spans.get(self.phase, self.length)

    @property
    def starting_cue(self) -> PendingCue | None:
        """The announcement from whose sending the clock runs."""
        if self.phase is NightPhase.LOBBY:
            return PendingCue(Cue.START, 1)
        if self.is_in_lava:
            return lava_cue(self.round, self.beat - 1)
        return PendingCue(Cue.DEAL, self.round) if self.is_open else None

    @property
    def is_over(self) -> bool:
        return self.phase in (NightPhase.ENDED, NightPhase.CALLED_OFF)

    @property
    def rounds_closed(self) -> int:
        return self.round - self.is_in_play

    @property
    def awaits_last_call(self) -> bool:
        return self.phase is NightPhase.OPEN and self.length >= 2 * LAST_CALL

    def is_abandoned(self, now: datetime) -> bool:
        """A night is abandoned when it is so overdue that nothing can be running its clock."""
        due = self.paused_at + LONGEST_PAUSE if self.paused_at else self.deadline
        return due is not None and now >= due + LAST_CALL

    def is_too_late_to_start(self, now: datetime) -> bool:
        return (
            self.deadline is not None and not self.paused_at and now - self.deadline > LATEST_START
        )

    def time_left(self, now: datetime) -> timedelta:
        if self.deadline is None:
            return self.span
        return max(timedelta(0), self.deadline - (self.paused_at or now))

    def still_needs(self, pending: PendingCue) -> bool:
        """Tells whether an announcement that had to wait is still true."""
        this_round = self.is_open and pending.round == self.round
        match pending.cue:
            case Cue.DEAL:
                return this_round
            case Cue.LAST_CALL:
                return this_round and self.phase is NightPhase.CLOSING and not self.paused_at
            case Cue.PAUSE:
                return self.paused_at is not None
            case Cue.NEW_DEADLINE:
                return pending.round == self.round and not self.is_over
            case Cue.LAVA | Cue.BEAT:
                return pending.round >= self.round - 1
            case _:
                return self.phase is not NightPhase.CALLED_OFF


class Transition(NamedTuple):
    schedule: Schedule
    cues: tuple[PendingCue, ...] = ()

    def then(self, later: "Transition") -> "Transition":
        return Transition(later.schedule, self.cues + later.cues)


def start(rounds: int, length: timedelta) -> Transition:
    return Transition(Schedule(rounds, length), (PendingCue(Cue.START, 1), PendingCue(Cue.DEAL, 1)))


def open_lobby(rounds: int, length: timedelta, now: datetime) -> Transition:
    lobby = Schedule(
        rounds, length, round=0, phase=NightPhase.LOBBY, deadline=now + LOBBY_LENGTH, has_lobby=True
    )
    return Transition(lobby, (PendingCue(Cue.START, 1),))


def whole_length(rounds: int, length: timedelta) -> timedelta:
    return rounds * (length + USUAL_LAVA) + (rounds - 1) * length / BREAKS_TO_A_ROUND


def tick_in_lobby(schedule: Schedule, now: datetime, *, is_empty: bool) -> Transition:
    step = tick(schedule, now, Closing(), 0)
    is_in_vain = is_empty or schedule.is_too_late_to_start(now)
    return stop(schedule, 0) if step.schedule.is_open and is_in_vain else step


def tick(schedule: Schedule, now: datetime, closing: Closing, beats: int) -> Transition:
    """Does whatever is due. A second tick at the same time does nothing."""
    deadline = schedule.deadline
    if schedule.paused_at:
        is_left = now - schedule.paused_at >= LONGEST_PAUSE
        return stop(schedule, beats) if is_left else Transition(schedule)
    if deadline is None:
        return Transition(schedule)
    if not schedule.is_in_play:
        return Transition(schedule) if now < deadline else _deal_next(schedule)
    if now < deadline + closing.grace:
        if schedule.awaits_last_call and deadline - now <= closing.last_call:
            return _announced(replace(schedule, phase=NightPhase.CLOSING), Cue.LAST_CALL)
        return Transition(schedule)
    ended = end_act(schedule, deadline + closing.grace, beats)
    return ended.then(tick(ended.schedule, now, closing, beats))


def next_tick(schedule: Schedule, closing: Closing) -> datetime | None:
    """Returns the first time at which `tick` does anything."""
    if schedule.paused_at:
        return schedule.paused_at + LONGEST_PAUSE
    if schedule.deadline is None or not schedule.is_in_play:
        return schedule.deadline
    return schedule.deadline + (-closing.last_call if schedule.awaits_last_call else closing.grace)


def start_clock(schedule: Schedule, now: datetime) -> Transition:
    """Gives the lobby, anvil or beat its whole length from now, as each channel is told of it."""
    phase = NightPhase.OPEN if schedule.is_open else schedule.phase
    fresh = (schedule.paused_at or now) + schedule.span
    deadline = max(fresh, schedule.deadline or fresh)
    return Transition(replace(schedule, phase=phase, deadline=deadline))


def end_act(schedule: Schedule, now: datetime, beats: int) -> Transition:
    """Closes the anvil or rolls the coming beat, and closes the round if no beat follows."""
    return _next_beat(schedule) if schedule.beat < beats else _close(schedule, now, beats)


def skip_ahead(schedule: Schedule, now: datetime, beats: int) -> Transition:
    schedule = replace(schedule, paused_at=None)
    step = _close(schedule, now, beats) if schedule.is_in_play else Transition(schedule)
    return step if step.schedule.phase is NightPhase.ENDED else step.then(_deal_next(step.schedule))


def pause(schedule: Schedule, now: datetime) -> Transition:
    return _announced(replace(schedule, paused_at=now), Cue.PAUSE)


def resume(schedule: Schedule, now: datetime) -> Transition:
    deadline = schedule.deadline and now + schedule.time_left(now)
    return _announced(replace(schedule, paused_at=None, deadline=deadline), Cue.NEW_DEADLINE)


def extend(schedule: Schedule, now: datetime, extra: timedelta) -> Transition:
    deadline = (schedule.paused_at or now) + schedule.time_left(now) + extra
    phase = NightPhase.OPEN if schedule.is_open else schedule.phase
    return _announced(replace(schedule, phase=phase, deadline=deadline), Cue.NEW_DEADLINE)


def rewind(schedule: Schedule, now: datetime) -> Transition:
    """Begins a pause, a phase or a beat again, after the clock was set back."""
    if schedule.paused_at:
        return pause(resume(schedule, now).schedule, now)
    return extend(replace(schedule, deadline=now), now, schedule.span)


def stop(schedule: Schedule, beats: int) -> Transition:
    """A round in play is scored, so that no entry is lost. A lobby closes without a word."""
    ended = replace(schedule, phase=NightPhase.ENDED, deadline=None, paused_at=None, beat=0)
    if schedule.phase is NightPhase.LOBBY:
        return Transition(replace(ended, phase=NightPhase.CALLED_OFF))
    return Transition(ended, _rest_of_round(schedule, beats)).then(_announced(ended, Cue.PODIUM))


def _next_beat(schedule: Schedule) -> Transition:
    waiting = replace(schedule, phase=NightPhase.LAVA, beat=schedule.beat + 1, deadline=None)
    return Transition(waiting, (lava_cue(schedule.round, schedule.beat),))


def _close(schedule: Schedule, at: datetime, beats: int) -> Transition:
    if schedule.round == schedule.rounds:
        return stop(schedule, beats)
    resting = replace(schedule, phase=NightPhase.BREAK, beat=0)
    return Transition(replace(resting, deadline=at + resting.span), _rest_of_round(schedule, beats))


def _rest_of_round(schedule: Schedule, beats: int) -> tuple[PendingCue, ...]:
    """Returns the cues of the beats that were asked for and not yet rolled, and of the result."""
    if not schedule.is_in_play:
        return ()
    untold = range(schedule.beat, beats + 1) if beats else ()
    return (
        *(lava_cue(schedule.round, rolled) for rolled in untold),
        PendingCue(Cue.REVEAL, schedule.round),
    )


def _deal_next(schedule: Schedule) -> Transition:
    dealt = replace(schedule, round=schedule.round + 1, phase=NightPhase.OPEN, deadline=None)
    return _announced(dealt, Cue.DEAL)


def _announced(schedule: Schedule, cue: Cue) -> Transition:
    return Transition(schedule, (PendingCue(cue, schedule.round),))
