"""All that the bot has still to say of its own accord: cues and notices."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import Row, delete, func, insert, select

from bot.messages.request import Place, Platform
from bot.store.announcements import Announcements
from bot.store.records import Player
from bot.store.schema import outbox
from bot.store.unit_of_work import UnitOfWork

NOTICES_KEPT = 20
"""For each platform of a realm. The oldest make way."""
NOTICE_LIFETIME = timedelta(hours=6)


class WaitingCue(NamedTuple):
    """A cue is put in words by its feature only as it goes out, and if it is still true."""

    id: int
    channel: str
    realm: str
    cue: str
    night_id: int | None
    round: int


class WaitingNotice(NamedTuple):
    id: int
    channel: str
    text: str
    player_id: int | None
    expires: datetime


Waiting = WaitingCue | WaitingNotice


class Outbox:
    def __init__(self, tx: UnitOfWork, announcements: Announcements) -> None:
        self._tx = tx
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
        """Posts to `places`, or else to the realm's venues. See `Context.announce` for the text."""
        notice = {
            "realm": realm,
            "text": text,
            "player_id": about.id if about else None,
            "expires": now + NOTICE_LIFETIME,
        }
        for place in self._announcements.venues(realm) if places is None else places:
            if place == but:
                continue
            self._tx.write(insert(outbox).values(**notice, **place._asdict()))
            own = select(outbox.c.id).filter_by(realm=realm, platform=place.platform, cue=None)
            surplus = own.order_by(outbox.c.id.desc()).offset(NOTICES_KEPT)
            self._tx.write(delete(outbox).where(outbox.c.id.in_(surplus)))

    def post_cue(
        self,
        realm: str,
        place: Place,
        cue: str,
        *,
        night_id: int | None = None,
        round_number: int | None = None,
        expires: datetime | None = None,
    ) -> None:
        """A cue that is waiting already goes to the back, so the outbox stays small."""
        key = {"realm": realm, "platform": place.platform, "cue": cue}
        about = {"night_id": night_id, "round": round_number}
        self._tx.write(delete(outbox).filter_by(**key, **about))
        row = {"channel": place.channel, "expires": expires}
        self._tx.write(insert(outbox).values(**key, **about, **row))

    def find(self, ids: Sequence[int]) -> list[Waiting]:
        """Returns those that are still waiting, oldest first."""
        rows = self._tx.read(select(outbox).where(outbox.c.id.in_(ids)).order_by(outbox.c.id)).all()
        if self._tx.hold(*{row.realm for row in rows}):
            return self.find(ids)
        return [_waiting(row) for row in rows]

    def is_unheard(self, night_id: int, cue: str, round_number: int) -> bool:
        """Tells whether the cue is still waiting in every one of the night's channels."""
        waiting = select(func.count()).select_from(outbox)
        waiting = waiting.filter_by(night_id=night_id, cue=cue, round=round_number)
        count: int = self._tx.read(waiting).scalar_one()
        return count == len(self._announcements.places(night_id))

    def waiting_cues(self, night_id: int) -> dict[Platform, list[tuple[str, int]]]:
        """Returns the cues and rounds that each platform has yet to send, oldest first."""
        waiting = select(outbox.c.platform, outbox.c.cue, outbox.c.round).filter_by(
            night_id=night_id
        )
        found: dict[Platform, list[tuple[str, int]]] = {}
        for platform, cue, number in self._tx.read(waiting.order_by(outbox.c.id)):
            found.setdefault(Platform(platform), []).append((cue, number))
        return found

    def remove(self, *ids: int) -> list[Waiting]:
        """Returns those that had not gone already."""
        found = self.find(ids)
        self._tx.write(delete(outbox).where(outbox.c.id.in_(ids)))
        return found

    def remove_cues(self, night_id: int) -> None:
        self._tx.write(delete(outbox).where(outbox.c.night_id == night_id))


def _waiting(row: Row[Any]) -> Waiting:
    if row.cue is None:
        return WaitingNotice(row.id, row.channel, row.text, row.player_id, row.expires)
    return WaitingCue(row.id, row.channel, row.realm, row.cue, row.night_id, row.round or 0)
