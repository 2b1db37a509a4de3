"""The channels where nights are announced, and the announcements still to be sent."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from bot.messages.request import Place, Platform
from bot.rules.night.schedule import Cue, PendingCue
from bot.store.schema import outbox, stages, venues


class Stage(NamedTuple):
    night_id: int
    channel: str
    message: str | None


class Pending(NamedTuple):
    id: int
    night_id: int
    channel: str
    call: PendingCue


class Announcements:
    def __init__(self, connection: Connection) -> None:
        self._execute = connection.execute

    def venues(self, realm: str) -> list[Place]:
        rows = self._execute(select(venues).where(venues.c.realm == realm))
        return sorted(Place(Platform(row.platform), row.channel) for row in rows)

    def set_venue(self, realm: str, place: Place) -> None:
        is_it = (venues.c.realm == realm, venues.c.platform == place.platform)
        self._execute(delete(venues).where(*is_it))
        self._execute(insert(venues).values(realm=realm, **place._asdict()))

    def places(self, night_id: int) -> list[Place]:
        rows = self._execute(select(stages).where(stages.c.night_id == night_id))
        return sorted(Place(Platform(row.platform), row.channel) for row in rows)

    def set_place(self, night_id: int, place: Place) -> None:
        """A night has one channel on each platform."""
        self._execute(delete(stages).where(_is_stage(night_id, place.platform)))
        self._execute(insert(stages).values(night_id=night_id, settled=False, **place._asdict()))

    def unsettled(self, platform: Platform) -> list[Stage]:
        shown = select(stages.c.night_id, stages.c.channel, stages.c.message)
        waiting = shown.where(stages.c.platform == platform, stages.c.settled.is_(False))
        return [Stage(*row) for row in self._execute(waiting.order_by(stages.c.night_id))]

    def note_message(
        self, night_id: int, place: Place, message: str | None, *, settled: bool
    ) -> None:
        is_it = (_is_stage(night_id, place.platform), stages.c.channel == place.channel)
        self._execute(update(stages).where(*is_it).values(message=message, settled=settled))

    def post(
        self, night_id: int, platforms: Iterable[Platform], calls: Sequence[PendingCue]
    ) -> None:
        """A call that is waiting already goes to the back, so the outbox stays small."""
        rows = [
            {"night_id": night_id, "platform": platform, **call._asdict()}
            for platform in platforms
            for call in calls
        ]
        for row in rows:
            self._execute(delete(outbox).filter_by(**row))
            self._execute(insert(outbox).values(row))

    def pending(self, platform: Platform) -> list[Pending]:
        on_its_stage = (stages.c.night_id == outbox.c.night_id) & (stages.c.platform == platform)
        waiting = select(outbox, stages.c.channel).join(stages, on_its_stage)
        rows = self._execute(waiting.where(outbox.c.platform == platform).order_by(outbox.c.id))
        return [Pending(r.id, r.night_id, r.channel, PendingCue(Cue(r.cue), r.round)) for r in rows]

    def is_unheard(self, night_id: int, call: PendingCue) -> bool:
        """Whether it is still waiting in every one of the night's channels."""
        waiting = select(outbox.c.platform).filter_by(night_id=night_id, **call._asdict())
        return len(self._execute(waiting).all()) == len(self.places(night_id))

    def remove(self, pending_id: int) -> tuple[int, PendingCue] | None:
        """Its night and call, unless it had gone already."""
        removed = delete(outbox).where(outbox.c.id == pending_id).returning(outbox)
        row = self._execute(removed).first()
        return (row.night_id, PendingCue(Cue(row.cue), row.round)) if row else None


def _is_stage(night_id: int, platform: Platform) -> ColumnElement[bool]:
    return (stages.c.night_id == night_id) & (stages.c.platform == platform)
