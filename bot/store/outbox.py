"""All that the bot has still to say of its own accord: nights' cues, and realms' notices."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from enum import StrEnum, auto
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, delete, func, insert, select

from bot.messages.request import Place
from bot.rules.night.schedule import Cue, PendingCue
from bot.store.internals.realm_locks import Hold
from bot.store.night.announcements import Announcements
from bot.store.night.nights import Night
from bot.store.records import Player
from bot.store.schema import outbox

NOTICES_KEPT = 20
"""For each platform of a realm. The oldest make way."""
NOTICE_LIFETIME = timedelta(hours=6)


class WaitingCue(NamedTuple):
    id: int
    channel: str
    night_id: int
    call: PendingCue


class WaitingNotice(NamedTuple):
    id: int
    channel: str
    text: str
    player_id: int | None
    expires: float


class WeeklyCue(StrEnum):
    """About a realm's next weekly night, which does not exist yet."""

    REMINDER = auto()
    CALENDAR = auto()


class WaitingWeekly(NamedTuple):
    id: int
    channel: str
    realm: str
    cue: WeeklyCue


Waiting = WaitingCue | WaitingNotice | WaitingWeekly


class Outbox:
    def __init__(self, connection: Connection, announcements: Announcements, hold: Hold) -> None:
        self._execute = connection.execute
        self._hold = hold
        self._announcements = announcements

    def post_notice(
        self,
        realm: str,
        text: str,
        now: datetime,
        about: Player | None = None,
        but: Place | None = None,
        *,
        places: Iterable[Place] | None = None,
    ) -> None:
        """To `places`, or else the realm's venues. `Context.announce` says how to write it."""
        notice = {
            "realm": realm,
            "text": text,
            "player_id": about.id if about else None,
            "expires": (now + NOTICE_LIFETIME).timestamp(),
        }
        for place in self._announcements.venues(realm) if places is None else places:
            if place == but:
                continue
            self._execute(insert(outbox).values(**notice, **place._asdict()))
            own = select(outbox.c.id).filter_by(realm=realm, platform=place.platform, cue=None)
            surplus = own.order_by(outbox.c.id.desc()).offset(NOTICES_KEPT)
            self._execute(delete(outbox).where(outbox.c.id.in_(surplus)))

    def post_cues(self, night: Night, places: Iterable[Place], calls: Sequence[PendingCue]) -> None:
        """A call that is waiting already goes to the back, so the outbox stays small."""
        for platform, channel in places:
            for call in calls:
                key = {"night_id": night.id, "platform": platform, **call._asdict()}
                self._execute(delete(outbox).filter_by(**key))
                self._execute(insert(outbox).values(**key, realm=night.realm, channel=channel))

    def post_weekly(
        self, realm: str, places: Iterable[Place], cue: WeeklyCue, expires: datetime
    ) -> None:
        """In place of the same cue, if that is still waiting."""
        for platform, channel in places:
            key = {"realm": realm, "platform": platform, "cue": cue}
            self._execute(delete(outbox).filter_by(**key))
            self._execute(
                insert(outbox).values(**key, channel=channel, expires=expires.timestamp())
            )

    def find(self, ids: Sequence[int]) -> list[Waiting]:
        """Those that are still waiting, oldest first."""
        rows = self._execute(select(outbox).where(outbox.c.id.in_(ids)).order_by(outbox.c.id)).all()
        if self._hold(*{row.realm for row in rows}):
            return self.find(ids)
        return [_waiting(row) for row in rows]

    def is_unheard(self, night_id: int, call: PendingCue) -> bool:
        """Whether it is still waiting in every one of the night's channels."""
        waiting = select(func.count()).select_from(outbox)
        count = self._execute(waiting.filter_by(night_id=night_id, **call._asdict())).scalar_one()
        return count == len(self._announcements.places(night_id))

    def remove(self, *ids: int) -> list[Waiting]:
        """Returns those that had not gone already."""
        found = self.find(ids)
        self._execute(delete(outbox).where(outbox.c.id.in_(ids)))
        return found

    def remove_cues(self, night_id: int) -> None:
        self._execute(delete(outbox).where(outbox.c.night_id == night_id))


def _waiting(row: Row[Any]) -> Waiting:
    if row.cue is None:
        return WaitingNotice(row.id, row.channel, row.text, row.player_id, row.expires)
    if row.night_id is None:
        return WaitingWeekly(row.id, row.channel, row.realm, WeeklyCue(row.cue))
    return WaitingCue(row.id, row.channel, row.night_id, PendingCue(Cue(row.cue), row.round))
