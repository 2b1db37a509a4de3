"""Stores, finds and updates nights."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum, auto
from functools import partial
from typing import Any

from sqlalchemy import ColumnElement, Row, delete, func, insert, select, update

from bot.features.night.rounds import rounds_of
from bot.features.night.rounds.forge.dealing import Deal
from bot.features.night.rounds.kind import RoundKind
from bot.features.night.rounds.lava.rounds import LavaRounds
from bot.features.night.schedule import NightPhase, Schedule
from bot.gamedata.loader import load_ruleset
from bot.rules.model.variant import Variant
from bot.store.documents import json_converter
from bot.store.schema import identities, nights, rounds, seats
from bot.store.unit_of_work import UnitOfWork

NIGHTS_KEPT = 20
"""Of each kind, in each realm."""


class NightKind(StrEnum):
    NIGHT = auto()
    REHEARSAL = auto()
    """Held in one channel, and counted for nothing."""
    DAILY = auto()
    """One round, numbered by the ordinal of its day. It is over when the day is."""


@dataclass(frozen=True, slots=True)
class Night:
    realm: str
    kind: NightKind
    number: int
    variant: Variant
    seed: str
    schedule: Schedule
    ended_at: datetime | None = None
    id: int = 0
    arrivals: int = 0
    """How many entries it has had, replaced ones included."""

    @property
    def title(self) -> str:
        return f"{'Rehearsal' if self.kind is NightKind.REHEARSAL else 'Game night'} {self.number}"

    @property
    def is_daily(self) -> bool:
        return self.kind is NightKind.DAILY

    @property
    def ticket(self) -> str:
        """Names its current round, and at the lava the coming beat."""
        beat = self.schedule.beat
        return f"{self.id}.{self.schedule.round}" + f".{beat}" * bool(beat)

    @property
    def round_kind(self) -> RoundKind[Any]:
        return rounds_of(self.variant.ruleset, self.seed)

    @property
    def has_lava(self) -> bool:
        """The daily is the anvil alone, and the released kind of round has no shared beats."""
        return not self.is_daily and isinstance(self.round_kind, LavaRounds)

    @property
    def lava(self) -> LavaRounds:
        if isinstance(kind := self.round_kind, LavaRounds):
            return kind
        raise LookupError(f"the rounds of {self.variant.ruleset} have no shared lava")


_RUNNING_PHASES = set(NightPhase) - {NightPhase.ENDED, NightPhase.CALLED_OFF}
_IS_RUNNING = (nights.c.kind != NightKind.DAILY) & nights.c.phase.in_(_RUNNING_PHASES)


class Nights:
    def __init__(self, tx: UnitOfWork) -> None:
        self._tx = tx

    def add(self, night: Night, dealt: Sequence[Deal]) -> Night:
        is_called_off = nights.c.phase == NightPhase.CALLED_OFF
        self._tx.write(delete(nights).where(_of(night.realm, night.kind), is_called_off))
        added = insert(nights).values(
            realm=night.realm,
            kind=night.kind,
            number=night.number,
            variant=night.variant.key,
            ruleset=night.variant.ruleset,
            seed=night.seed,
            arrivals=0,
            **_progress(night),
        )
        night_id = self._tx.write(added.returning(nights.c.id)).scalar_one()
        dump = partial(json_converter(night.variant).dumps, separators=(",", ":"))
        documents = [{"number": each.number, "document": dump(each)} for each in dealt]
        self._tx.write(insert(rounds).values(night_id=night_id), documents)
        # By id: a daily's number is its day, which a wrong clock may put far ahead.
        alike = select(nights.c.id).where(_of(night.realm, night.kind))
        old = alike.order_by(nights.c.id.desc()).offset(NIGHTS_KEPT)
        self._tx.write(delete(nights).where(nights.c.id.in_(old)))
        self._tx.invalidate()
        return replace(night, id=night_id)

    def save(self, night: Night) -> None:
        self._tx.write(update(nights).where(nights.c.id == night.id).values(_progress(night)))
        if night.schedule.is_over:
            self._tx.invalidate()

    def with_id(self, night_id: int) -> Night:
        if night := self._newest(nights.c.id == night_id):
            return night
        raise LookupError(f"there is no night with the id {night_id}")

    def with_ticket(self, ticket: str) -> Night | None:
        night_id = ticket.partition(".")[0]
        return self._newest(nights.c.id == int(night_id)) if night_id.isdecimal() else None

    def next_number(self, realm: str, kind: NightKind) -> int:
        """A night that was called off gives up its number, and its place among those kept."""
        held = (_of(realm, kind), nights.c.phase != NightPhase.CALLED_OFF)
        return (self._tx.read(select(func.max(nights.c.number)).where(*held)).scalar() or 0) + 1

    def running(self, realm: str) -> Night | None:
        return self._newest(nights.c.realm == realm, _IS_RUNNING)

    def under_way(self, realm: str, now: datetime) -> Night | None:
        """Returns the running night, unless it is abandoned."""
        night = self.running(realm)
        return night if night and not night.schedule.is_abandoned(now) else None

    def latest_since(self, realm: str, moment: datetime) -> Night | None:
        """Returns the night that is running, or else one that has ended since then."""
        is_running, ended_at = self._tx.cached("nights", realm, (), partial(self._latest, realm))
        if not (is_running or (ended_at and ended_at > moment)):
            return None  # Every forge and dip asks, so the usual answer takes no query.
        has_ended = (nights.c.phase == NightPhase.ENDED) & (nights.c.ended_at > moment)
        return self._newest(nights.c.realm == realm, _IS_RUNNING | has_ended)

    def has_dailies(self, realm: str) -> bool:
        return self._tx.cached(
            "dailies", realm, (), lambda: self.latest(realm, NightKind.DAILY) is not None
        )

    def ended(self, realm: str, number: int | None = None) -> Night | None:
        """Returns the game night of that number, or else the last night or rehearsal."""
        which = () if number is None else (_of(realm, NightKind.NIGHT), nights.c.number == number)
        return self._newest(nights.c.realm == realm, nights.c.phase == NightPhase.ENDED, *which)

    def numbered(self, realm: str, kind: NightKind, number: int) -> Night | None:
        return self._newest(_of(realm, kind), nights.c.number == number)

    def latest(self, realm: str, kind: NightKind, before: int | None = None) -> Night | None:
        bounds = () if before is None else (nights.c.number < before,)
        return self._newest(_of(realm, kind), *bounds)

    def joined_by(self, identity_key: str) -> Night | None:
        """Returns a running night, in any realm, in which this identity has a seat."""
        players = select(identities.c.player_id).where(identities.c.key == identity_key)
        joined = select(seats.c.night_id).where(seats.c.player_id.in_(players))
        return self._newest(nights.c.id.in_(joined), _IS_RUNNING)

    def _latest(self, realm: str) -> tuple[bool, datetime | None]:
        """Returns whether a night is running, and when the last one ended."""
        last = select(func.max(nights.c.ended_at)).where(nights.c.realm == realm)
        return self.running(realm) is not None, self._tx.read(last).scalar()

    def _newest(self, *conditions: ColumnElement[bool]) -> Night | None:
        """Returns the newest night that matches, and holds its realm."""
        newest = select(nights).where(*conditions).order_by(nights.c.id.desc()).limit(1)
        row = self._tx.read(newest).first()
        if row and self._tx.hold(row.realm):
            return self._newest(*conditions)
        return _night(row) if row else None


def _of(realm: str, kind: NightKind) -> ColumnElement[bool]:
    return (nights.c.realm == realm) & (nights.c.kind == kind)


def _progress(night: Night) -> dict[str, object]:
    schedule = night.schedule
    return {
        "rounds": schedule.rounds,
        "length": schedule.length.total_seconds(),
        "round": schedule.round,
        "phase": schedule.phase,
        "deadline": schedule.deadline,
        "paused_at": schedule.paused_at,
        "beat": schedule.beat,
        "has_lobby": schedule.has_lobby,
        "ended_at": night.ended_at,
    }


def _night(row: Row[Any]) -> Night:
    length, phase = timedelta(seconds=row.length), NightPhase(row.phase)
    schedule = Schedule(
        row.rounds, length, row.round, phase, row.deadline, row.paused_at, row.beat, row.has_lobby
    )
    kind, variant = NightKind(row.kind), load_ruleset(row.ruleset)
    return Night(
        row.realm, kind, row.number, variant, row.seed, schedule, row.ended_at, row.id, row.arrivals
    )
