"""The channels where a realm, and each of its nights, is announced."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, insert, select, update

from bot.messages.request import HOME_REALM, TERMINAL, Place, Platform
from bot.store.schema import outbox, stages, venues

_VENUES = select(venues).where(venues.c.realm == bindparam("realm"))


class Stage(NamedTuple):
    night_id: int
    channel: str
    message: str | None
    changes: int


class Announcements:
    def __init__(self, connection: Connection) -> None:
        self._execute = connection.execute
        self._places: dict[int, list[Place]] = {}
        """By night. One command asks several times."""

    def forget(self) -> None:
        self._places.clear()

    def venues(self, realm: str) -> list[Place]:
        rows = self._execute(_VENUES, {"realm": realm})
        return sorted(Place(Platform(row.platform), row.channel) for row in rows)

    def venues_and_terminal(self, realm: str) -> list[Place]:
        """The terminal hears of its realm's boss and daily without being a venue for all else."""
        return sorted({*self.venues(realm), *[TERMINAL] * (realm == HOME_REALM)})

    def set_venue(self, realm: str, place: Place) -> None:
        is_it = (venues.c.realm == realm, venues.c.platform == place.platform)
        self._execute(delete(venues).where(*is_it))
        self._execute(insert(venues).values(realm=realm, **place._asdict()))

    def places(self, night_id: int) -> list[Place]:
        if night_id not in self._places:
            rows = self._execute(select(stages).where(stages.c.night_id == night_id))
            self._places[night_id] = sorted(Place(Platform(r.platform), r.channel) for r in rows)
        return list(self._places[night_id])

    def set_place(self, night_id: int, place: Place) -> None:
        """A night has one channel on each platform. What is unsent there moves with it."""
        self.forget()
        self._execute(delete(stages).where(_is_stage(night_id, place.platform)))
        self._execute(insert(stages).values(night_id=night_id, settled=False, **place._asdict()))
        unsent = update(outbox).filter_by(night_id=night_id, platform=place.platform)
        self._execute(unsent.values(channel=place.channel))

    def note_change(self, night_id: int) -> None:
        """Have the night's status messages brought up to date."""
        changed = update(stages).values(changes=stages.c.changes + 1, settled=False)
        self._execute(changed.where(stages.c.night_id == night_id))

    def note_shown(self, night_id: int, place: Place, message: str | None, changes: int) -> None:
        """It stays unsettled if the night has changed again meanwhile."""
        is_it = (_is_stage(night_id, place.platform), stages.c.channel == place.channel)
        shown = update(stages).values(message=message, settled=stages.c.changes == changes)
        self._execute(shown.where(*is_it))

    def settle(self, night_id: int) -> None:
        self._execute(update(stages).where(stages.c.night_id == night_id).values(settled=True))


def _is_stage(night_id: int, platform: Platform) -> ColumnElement[bool]:
    return (stages.c.night_id == night_id) & (stages.c.platform == platform)
