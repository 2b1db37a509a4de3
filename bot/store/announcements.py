"""The channels where a realm, and each of its nights, is announced."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, bindparam, delete, insert, select, update

from bot.messages.request import HOME_REALM, TERMINAL, Place, Platform
from bot.store.schema import nights, outbox, stages, venues
from bot.store.unit_of_work import UnitOfWork

_VENUES = select(venues).where(venues.c.realm == bindparam("realm"))


class NightStage(NamedTuple):
    """A stage is a night's channel on one platform, with the status message kept there."""

    night_id: int
    channel: str
    message: str | None
    changes: int


class Announcements:
    def __init__(self, tx: UnitOfWork) -> None:
        self._tx = tx
        self._places: dict[int, list[Place]] = {}
        """Cached by night, as one command asks several times."""

    def forget(self) -> None:
        self._places.clear()

    def venues(self, realm: str) -> list[Place]:
        rows = self._tx.read(_VENUES, {"realm": realm})
        return sorted(Place(Platform(row.platform), row.channel) for row in rows)

    def venues_and_terminal(self, realm: str) -> list[Place]:
        """Adds the terminal, which hears of the home realm's boss and daily but of nothing else."""
        return sorted({*self.venues(realm), *[TERMINAL] * (realm == HOME_REALM)})

    def set_venue(self, realm: str, place: Place) -> None:
        self._tx.upsert(venues, {"realm": realm, **place._asdict()})

    def places(self, night_id: int) -> list[Place]:
        if night_id not in self._places:
            rows = self._tx.read(select(stages).where(stages.c.night_id == night_id))
            self._places[night_id] = sorted(Place(Platform(r.platform), r.channel) for r in rows)
        return list(self._places[night_id])

    def stage(self, night_id: int, platform: Platform) -> NightStage:
        found = select(*(stages.c[field] for field in NightStage._fields))
        return NightStage(*self._tx.read(found.where(_is_stage(night_id, platform))).one())

    def set_place(self, night_id: int, place: Place) -> None:
        """A night has one channel on each platform. What is unsent there moves with it."""
        self.forget()
        self._tx.write(delete(stages).where(_is_stage(night_id, place.platform)))
        self._tx.write(insert(stages).values(night_id=night_id, settled=False, **place._asdict()))
        unsent = update(outbox).filter_by(night_id=night_id, platform=place.platform)
        self._tx.write(unsent.values(channel=place.channel))

    def note_change(self, night_id: int) -> None:
        """Has the night's status messages brought up to date."""
        changed = update(stages).values(changes=stages.c.changes + 1, settled=False)
        self._tx.write(changed.where(stages.c.night_id == night_id))

    def redraw(self, realm: str) -> None:
        """Has the status messages of the realm's running night brought up to date."""
        running = select(stages.c.night_id).join(nights).filter_by(realm=realm, ended_at=None)
        if night_id := self._tx.read(running).scalar():
            self.note_change(night_id)

    def running_on(self, platform: Platform) -> list[tuple[str, int, str]]:
        """Returns the realm, id and channel of each night that is running on the platform."""
        held = select(nights.c.realm, nights.c.id, stages.c.channel).join(stages)
        running = held.where(stages.c.platform == platform, nights.c.ended_at.is_(None))
        rows = self._tx.read(running.order_by(nights.c.id))
        return [(row.realm, row.id, row.channel) for row in rows]

    def note_shown(self, night_id: int, place: Place, message: str | None, changes: int) -> None:
        """The stage stays unsettled if the night has changed again meanwhile."""
        is_it = (_is_stage(night_id, place.platform), stages.c.channel == place.channel)
        shown = update(stages).values(message=message, settled=stages.c.changes == changes)
        self._tx.write(shown.where(*is_it))

    def settle(self, night_id: int) -> None:
        self._tx.write(update(stages).where(stages.c.night_id == night_id).values(settled=True))


def _is_stage(night_id: int, platform: Platform) -> ColumnElement[bool]:
    return (stages.c.night_id == night_id) & (stages.c.platform == platform)
