"""A realm's bans. Every command consults them, so they are cached whole.

A ban is a set of marks, each a keyed hash of something that a speaker is known by. So it names
nobody, and can outlive a player who asks to be forgotten.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from bot.rules.core.clock import SKEW
from bot.runtime.bounded_cache import BoundedCache
from bot.store.schema import ban_marks, bans

Marks = Mapping[bytes, int | None]
"""Each with the id of the player whose identity it is, if there is one."""

BANNED_PLAYERS = select(ban_marks.c.player_id).where(ban_marks.c.player_id.is_not(None))
"""For rankings to leave out. A ban that has run out is lifted by a job."""


class Ban(NamedTuple):
    id: int
    until: datetime
    reason: str
    marks: Marks

    @property
    def player_ids(self) -> list[int]:
        return sorted(set(filter(None, self.marks.values())))


class Bans:
    def __init__(
        self,
        connection: Connection,
        realm: str,
        cache: BoundedCache[str, tuple[Ban, ...]],
        on_change: Callable[[], None],
    ) -> None:
        self._execute = connection.execute
        self._realm = realm
        self._cache = cache
        self._on_change = on_change

    def all(self) -> tuple[Ban, ...]:
        """Newest first."""
        if (found := self._cache.get(self._realm)) is None:
            found = self._read()
            self._cache.put(self._realm, found)
        return found

    def add(self, since: datetime, until: datetime, reason: str, marks: Marks) -> None:
        added = insert(bans).values(realm=self._realm, **_terms(since, until, reason))
        self.extend(self._execute(added.returning(bans.c.id)).scalar_one(), marks)

    def amend(self, ban_id: int, since: datetime, until: datetime, reason: str) -> None:
        terms = _terms(since, until, reason)
        self._execute(update(bans).where(bans.c.id == ban_id).values(terms))
        self._on_change()

    def extend(self, ban_id: int, marks: Marks) -> None:
        known = (ban_marks.c.ban_id == ban_id, ban_marks.c.digest.in_(marks))
        self._execute(delete(ban_marks).where(*known))
        rows = [{"digest": digest, "player_id": owner} for digest, owner in marks.items()]
        self._execute(insert(ban_marks).values(ban_id=ban_id), rows)
        self._on_change()

    def lift(self, ban_id: int) -> None:
        self._execute(delete(bans).where(bans.c.id == ban_id))
        self._on_change()

    def lift_expired(self, now: datetime) -> None:
        for ban in self.all():
            if ban.until <= now:
                self.lift(ban.id)

    def rewind(self, now: datetime) -> None:
        """A ban that a wrong clock put in the future starts now, and keeps its length."""
        ahead = select(bans).filter_by(realm=self._realm)
        for row in self._execute(ahead.where(bans.c.since > (now + SKEW).timestamp())).all():
            self.amend(row.id, now, now + timedelta(seconds=row.until - row.since), row.reason)

    def next_expiry(self) -> datetime | None:
        return min((ban.until for ban in self.all()), default=None)

    def _read(self) -> tuple[Ban, ...]:
        marked = select(bans, ban_marks.c.digest, ban_marks.c.player_id).join(ban_marks)
        found: dict[tuple[int, int, str], dict[bytes, int | None]] = defaultdict(dict)
        for row in self._execute(marked.where(bans.c.realm == self._realm)):
            found[row.id, row.until, row.reason][row.digest] = row.player_id
        return tuple(
            Ban(ban_id, datetime.fromtimestamp(until, UTC), reason, found[ban_id, until, reason])
            for ban_id, until, reason in sorted(found, reverse=True)
        )


def _terms(since: datetime, until: datetime, reason: str) -> dict[str, object]:
    return {"since": int(since.timestamp()), "until": int(until.timestamp()), "reason": reason}
