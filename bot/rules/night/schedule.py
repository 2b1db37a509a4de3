"""A night's phases and deadlines. Each move gives the next schedule, and what to announce."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum, auto
from typing import NamedTuple

LOBBY_LENGTH = timedelta(minutes=5)
LATEST_START = timedelta(minutes=30)
"""After a longer outage, whoever was waiting for a night has gone."""
LAST_CALL = timedelta(minutes=1)
LONGEST_PAUSE = timedelta(hours=1)
LONGEST_STANDSTILL = timedelta(days=1)
"""A night that no platform moves on for so long is ended."""
BREAKS_TO_A_ROUND = 10
LONGEST_GRACE = timedelta(seconds=30)


class Closing(NamedTuple):
    """How a round ends."""

    last_call: timedelta = LAST_CALL
    """How long before the deadline it is called."""
    grace: timedelta = timedelta(0)
    """How long after the deadline entries are still taken."""


def lossy_closing(length: timedelta) -> Closing:
    """For a network that drops entries in a rush: it spreads them, and leaves time to resend."""
    return Closing(LAST_CALL * 1.5, min(LONGEST_GRACE, length / 4))


class Phase(StrEnum):
    LOBBY = auto()
    """Before the first deal. Its round is 0."""
    OPEN = auto()
    CLOSING = auto()
    """Still open, after the last call."""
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
    REVEAL = auto()
    PODIUM = auto()


class PendingCue(NamedTuple):
    cue: Cue
    round: int


@dataclass(frozen=True, slots=True)
class Schedule:
    rounds: int
    length: timedelta
    round: int = 1
    phase: Phase = Phase.OPEN
    deadline: datetime | None = None
    """Of the lobby, the round or the break. A round has none until its deal has been sent."""
    paused_at: datetime | None = None

    @property
    def is_open(self) -> bool:
        return self.phase in (Phase.OPEN, Phase.CLOSING)

    @property
    def is_over(self) -> bool:
        return self.phase in (Phase.ENDED, Phase.CALLED_OFF)

    @property
    def rounds_closed(self) -> int:
        return self.round - self.is_open

    @property
    def awaits_last_call(self) -> bool:
        return self.phase is Phase.OPEN and self.length >= 2 * LAST_CALL

    def is_abandoned(self, now: datetime) -> bool:
        """So overdue that nothing can be running its clock."""
        due = self.paused_at + LONGEST_PAUSE if self.paused_at else self.deadline
        return due is not None and now >= due + LAST_CALL

    def is_too_late_to_start(self, now: datetime) -> bool:
        return (
            self.deadline is not None and not self.paused_at and now - self.deadline > LATEST_START
        )

    def time_left(self, now: datetime) -> timedelta:
        if self.deadline is None:
            return self.length
        return max(timedelta(0), self.deadline - (self.paused_at or now))

    def still_needs(self, call: PendingCue) -> bool:
        """Whether an announcement that had to wait is still true."""
        this_round = self.is_open and call.round == self.round
        match call.cue:
            case Cue.DEAL:
                return this_round
            case Cue.LAST_CALL:
                return this_round and self.phase is Phase.CLOSING and not self.paused_at
            case Cue.PAUSE:
                return self.paused_at is not None
            case Cue.NEW_DEADLINE:
                return call.round == self.round and not self.is_over
            case _:
                return self.phase is not Phase.CALLED_OFF


class Move(NamedTuple):
    schedule: Schedule
    calls: tuple[PendingCue, ...] = ()

    def then(self, later: "Move") -> "Move":
        return Move(later.schedule, self.calls + later.calls)


def start(rounds: int, length: timedelta) -> Move:
    return Move(Schedule(rounds, length), (PendingCue(Cue.START, 1), PendingCue(Cue.DEAL, 1)))


def open_lobby(rounds: int, length: timedelta, now: datetime) -> Move:
    lobby = Schedule(rounds, length, round=0, phase=Phase.LOBBY, deadline=now + LOBBY_LENGTH)
    return Move(lobby, (PendingCue(Cue.START, 1),))


def whole_length(rounds: int, length: timedelta) -> timedelta:
    return rounds * length + (rounds - 1) * length / BREAKS_TO_A_ROUND


def tick_in_lobby(schedule: Schedule, now: datetime, *, is_empty: bool) -> Move:
    move = tick(schedule, now, Closing())
    is_in_vain = is_empty or schedule.is_too_late_to_start(now)
    return stop(schedule) if move.schedule.is_open and is_in_vain else move


def tick(schedule: Schedule, now: datetime, closing: Closing) -> Move:
    """Whatever is due. A second tick at the same time does nothing."""
    deadline = schedule.deadline
    if schedule.paused_at:
        return stop(schedule) if now - schedule.paused_at >= LONGEST_PAUSE else Move(schedule)
    if deadline is None:
        return Move(schedule)
    if not schedule.is_open:
        return Move(schedule) if now < deadline else _deal_next(schedule)
    if now < deadline + closing.grace:
        if schedule.awaits_last_call and deadline - now <= closing.last_call:
            return _announced(replace(schedule, phase=Phase.CLOSING), Cue.LAST_CALL)
        return Move(schedule)
    closed = _close(schedule, deadline + closing.grace)
    return closed.then(tick(closed.schedule, now, closing))


def next_tick(schedule: Schedule, closing: Closing) -> datetime | None:
    """The first time at which `tick` does anything."""
    if schedule.paused_at:
        return schedule.paused_at + LONGEST_PAUSE
    if schedule.deadline is None or not schedule.is_open:
        return schedule.deadline
    return schedule.deadline + (-closing.last_call if schedule.awaits_last_call else closing.grace)


def start_clock(schedule: Schedule, now: datetime) -> Move:
    """Give the lobby or open round its whole length from now, as each channel gets when told."""
    in_lobby = schedule.phase is Phase.LOBBY
    phase, length = (Phase.LOBBY, LOBBY_LENGTH) if in_lobby else (Phase.OPEN, schedule.length)
    fresh = (schedule.paused_at or now) + length
    return Move(replace(schedule, phase=phase, deadline=max(fresh, schedule.deadline or fresh)))


def skip_ahead(schedule: Schedule, now: datetime) -> Move:
    schedule = replace(schedule, paused_at=None)
    move = _close(schedule, now) if schedule.is_open else Move(schedule)
    return move if move.schedule.phase is Phase.ENDED else move.then(_deal_next(move.schedule))


def pause(schedule: Schedule, now: datetime) -> Move:
    return _announced(replace(schedule, paused_at=now), Cue.PAUSE)


def resume(schedule: Schedule, now: datetime) -> Move:
    deadline = schedule.deadline and now + schedule.time_left(now)
    return _announced(replace(schedule, paused_at=None, deadline=deadline), Cue.NEW_DEADLINE)


def extend(schedule: Schedule, now: datetime, extra: timedelta) -> Move:
    deadline = (schedule.paused_at or now) + schedule.time_left(now) + extra
    phase = Phase.OPEN if schedule.is_open else schedule.phase
    return _announced(replace(schedule, phase=phase, deadline=deadline), Cue.NEW_DEADLINE)


def rewind(schedule: Schedule, now: datetime) -> Move:
    """After the clock was set back: a pause, lobby, round or break begins again."""
    if schedule.paused_at:
        return pause(resume(schedule, now).schedule, now)
    spans = {Phase.LOBBY: LOBBY_LENGTH, Phase.BREAK: schedule.length / BREAKS_TO_A_ROUND}
    return extend(replace(schedule, deadline=now), now, spans.get(schedule.phase, schedule.length))


def stop(schedule: Schedule) -> Move:
    """An open round is scored, so that no entry is lost. A lobby closes without a word."""
    ended = replace(schedule, phase=Phase.ENDED, deadline=None, paused_at=None)
    if schedule.phase is Phase.LOBBY:
        return Move(replace(ended, phase=Phase.CALLED_OFF))
    return _announced(ended, *[Cue.REVEAL] * schedule.is_open, Cue.PODIUM)


def _close(schedule: Schedule, at: datetime) -> Move:
    if schedule.round == schedule.rounds:
        return stop(schedule)
    end_of_break = at + schedule.length / BREAKS_TO_A_ROUND
    return _announced(replace(schedule, phase=Phase.BREAK, deadline=end_of_break), Cue.REVEAL)


def _deal_next(schedule: Schedule) -> Move:
    dealt = replace(schedule, round=schedule.round + 1, phase=Phase.OPEN, deadline=None)
    return _announced(dealt, Cue.DEAL)


def _announced(schedule: Schedule, *cues: Cue) -> Move:
    return Move(schedule, tuple(PendingCue(cue, schedule.round) for cue in cues))
