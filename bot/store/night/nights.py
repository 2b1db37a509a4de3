"""Stores, finds and updates nights."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from enum import StrEnum, auto
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Row,
    Select,
    delete,
    desc,
    insert,
    select,
    union,
    update,
)

from bot.gamedata.loader import load_ruleset
from bot.rules.model.variant import Variant
from bot.rules.night.forge_round.dealing import Round
from bot.rules.night.schedule import Phase, Schedule
from bot.store.documents import dump_round
from bot.store.internals.realm_locks import Hold
from bot.store.schema import identities, nights, rounds, seats, stages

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
    def ticket(self) -> str:
        """Names its current round."""
        return f"{self.id}.{self.schedule.round}"

    @property
    def hides_worth(self) -> bool:
        """Whether only entering tells a piece's worth. Else the daily's tries would not matter."""
        return self.kind is NightKind.DAILY


_RUNNING_PHASES = set(Phase) - {Phase.ENDED, Phase.CALLED_OFF}
_IS_RUNNING = (nights.c.kind != NightKind.DAILY) & nights.c.phase.in_(_RUNNING_PHASES)


class Nights:
    def __init__(self, connection: Connection, hold: Hold) -> None:
        self._execute = connection.execute
        self._hold = hold

    def add(self, night: Night, dealt: Sequence[Round]) -> Night:
        is_called_off = nights.c.phase == Phase.CALLED_OFF
        self._execute(delete(nights).where(_of(night.realm, night.kind), is_called_off))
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
        night_id = self._execute(added.returning(nights.c.id)).scalar_one()
        documents = [{"number": r.number, "document": dump_round(night.variant, r)} for r in dealt]
        self._execute(insert(rounds).values(night_id=night_id), documents)
        # By id: a daily's number is its day, which a wrong clock may put far ahead.
        alike = select(nights.c.id).where(_of(night.realm, night.kind))
        old = alike.order_by(nights.c.id.desc()).offset(NIGHTS_KEPT)
        self._execute(delete(nights).where(nights.c.id.in_(old)))
        return replace(night, id=night_id)

    def save(self, night: Night) -> None:
        self._execute(update(nights).where(nights.c.id == night.id).values(_progress(night)))

    def with_id(self, night_id: int) -> Night:
        if night := self._newest(nights.c.id == night_id):
            return night
        raise LookupError(f"there is no night with the id {night_id}")

    def running(self, realm: str) -> Night | None:
        return self._newest(nights.c.realm == realm, _IS_RUNNING)

    def ended(self, realm: str, number: int | None = None) -> Night | None:
        """The game night of that number, or else the last night or rehearsal."""
        which = () if number is None else (_of(realm, NightKind.NIGHT), nights.c.number == number)
        return self._newest(nights.c.realm == realm, nights.c.phase == Phase.ENDED, *which)

    def numbered(self, realm: str, kind: NightKind, number: int) -> Night | None:
        return self._newest(_of(realm, kind), nights.c.number == number)

    def latest(self, realm: str, kind: NightKind, before: int | None = None) -> Night | None:
        bounds = () if before is None else (nights.c.number < before,)
        return self._newest(_of(realm, kind), *bounds)

    def joined_by(self, identity_key: str) -> Night | None:
        """A running night, in any realm, in which this identity has a seat."""
        return self._newest(nights.c.id.in_(_joined_by(identity_key)), _IS_RUNNING)

    def joined_or_running(self, identity_key: str, realm: str) -> Night | None:
        """`joined_by`, or else `running`, in one statement."""
        joined = _joined_by(identity_key)
        either = union(joined, select(nights.c.id).where(nights.c.realm == realm))
        return self._newest(nights.c.id.in_(either), _IS_RUNNING, first=nights.c.id.in_(joined))

    def running_on(self, platform: str) -> list[tuple[Night, str]]:
        """Each with its channel there."""
        held = select(nights, stages.c.channel).join(stages).where(stages.c.platform == platform)
        rows = self._execute(held.where(_IS_RUNNING).order_by(nights.c.id)).all()
        if self._hold(*{row.realm for row in rows}):
            return self.running_on(platform)
        return [(_night(row), row.channel) for row in rows]

    def _newest(
        self, *conditions: ColumnElement[bool], first: ColumnElement[bool] | None = None
    ) -> Night | None:
        """Its realm is then held."""
        order = (nights.c.id,) if first is None else (first, nights.c.id)
        newest = select(nights).where(*conditions).order_by(*map(desc, order)).limit(1)
        row = self._execute(newest).first()
        if row and self._hold(row.realm):
            return self._newest(*conditions, first=first)
        return _night(row) if row else None


def _joined_by(identity_key: str) -> Select[Any]:
    players = select(identities.c.player_id).where(identities.c.key == identity_key)
    return select(seats.c.night_id).where(seats.c.player_id.in_(players))


def _of(realm: str, kind: NightKind) -> ColumnElement[bool]:
    return (nights.c.realm == realm) & (nights.c.kind == kind)


def _progress(night: Night) -> dict[str, object]:
    schedule = night.schedule
    return {
        "rounds": schedule.rounds,
        "length": schedule.length.total_seconds(),
        "round": schedule.round,
        "phase": schedule.phase,
        "deadline": schedule.deadline and schedule.deadline.timestamp(),
        "paused_at": schedule.paused_at and schedule.paused_at.timestamp(),
        "ended_at": night.ended_at and night.ended_at.timestamp(),
    }


def _night(row: Row[Any]) -> Night:
    schedule = Schedule(
        row.rounds,
        timedelta(seconds=row.length),
        row.round,
        Phase(row.phase),
        _moment(row.deadline),
        _moment(row.paused_at),
    )
    kind, variant = NightKind(row.kind), load_ruleset(row.ruleset)
    ended_at = _moment(row.ended_at)
    return Night(
        row.realm, kind, row.number, variant, row.seed, schedule, ended_at, row.id, row.arrivals
    )


def _moment(seconds: float | None) -> datetime | None:
    return None if seconds is None else datetime.fromtimestamp(seconds, UTC)
