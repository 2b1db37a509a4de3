"""A realm's bans. Every command consults them, so they are cached whole.

A ban is a set of marks, each a keyed hash of something that a speaker is known by. So it names
nobody, and can outlive a player who asks to be forgotten.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import delete, insert, select, update

from bot.rules.core.clock import latest_credible
from bot.store.schema import ban_marks, bans
from bot.store.unit_of_work import UnitOfWork

Marks = Mapping[bytes, int | None]
"""A ban's hashes, each with the id of the player whose identity it is, if there is one."""

BANNED_PLAYERS = select(ban_marks.c.player_id).where(ban_marks.c.player_id.is_not(None))
"""Rankings leave these out. A ban that has run out is lifted by a job."""


class Ban(NamedTuple):
    id: int
    until: datetime
    reason: str
    marks: Marks

    @property
    def player_ids(self) -> list[int]:
        return sorted(set(filter(None, self.marks.values())))


class BanReason(NamedTuple):
    realm: str
    id: int
    reason: str


class Bans:
    def __init__(self, tx: UnitOfWork, realm: str) -> None:
        tx.hold(realm)
        self._tx = tx
        self._realm = realm

    def all(self) -> tuple[Ban, ...]:
        """Returns the bans, newest first."""
        return self._tx.cached("bans", self._realm, None, self._read)

    def add(self, since: datetime, until: datetime, reason: str, marks: Marks) -> None:
        added = insert(bans).values(realm=self._realm, since=since, until=until, reason=reason)
        self.extend(self._tx.write(added.returning(bans.c.id)).scalar_one(), marks)

    def amend(self, ban_id: int, since: datetime, until: datetime, reason: str) -> None:
        terms = {"since": since, "until": until, "reason": reason}
        self._tx.write(update(bans).where(bans.c.id == ban_id).values(terms))
        self._tx.invalidate()

    def extend(self, ban_id: int, marks: Marks) -> None:
        known = (ban_marks.c.ban_id == ban_id, ban_marks.c.digest.in_(marks))
        self._tx.write(delete(ban_marks).where(*known))
        rows = [{"digest": digest, "player_id": owner} for digest, owner in marks.items()]
        self._tx.write(insert(ban_marks).values(ban_id=ban_id), rows)
        self._tx.invalidate()

    def reasons_anywhere(
        self, signs: Collection[str], mark_in: Callable[[str, str], bytes], joined: Collection[str]
    ) -> list[BanReason]:
        """Finds the reasons of bans on these signs that name no player, in every realm."""
        reasoned = select(bans.c.realm, bans.c.id, bans.c.reason).where(bans.c.reason != "")
        realms = self._tx.read(reasoned.with_only_columns(bans.c.realm).distinct()).scalars().all()
        marks = [mark_in(realm, sign) for realm in (*realms, *joined) for sign in signs]
        is_theirs = ban_marks.c.digest.in_(marks) & ban_marks.c.player_id.is_(None)
        theirs = reasoned.join(ban_marks).where(is_theirs).distinct().order_by(bans.c.id)
        return [BanReason(*row) for row in self._tx.read(theirs)]

    def erase_reason(self, ban_id: int) -> None:
        self._tx.write(update(bans).where(bans.c.id == ban_id).values(reason=""))
        self._tx.invalidate()

    def lift(self, ban_id: int) -> None:
        self._tx.write(delete(bans).where(bans.c.id == ban_id))
        self._tx.invalidate()

    def lift_expired(self, now: datetime) -> None:
        for ban in self.all():
            if ban.until <= now:
                self.lift(ban.id)

    def rewind(self, now: datetime) -> None:
        """A ban that a wrong clock put in the future starts now, and keeps its length."""
        ahead = select(bans).filter_by(realm=self._realm)
        for row in self._tx.read(ahead.where(bans.c.since > latest_credible(now))).all():
            self.amend(row.id, now, now + (row.until - row.since), row.reason)

    def next_expiry(self) -> datetime | None:
        return min((ban.until for ban in self.all()), default=None)

    def _read(self) -> tuple[Ban, ...]:
        marked = select(bans, ban_marks.c.digest, ban_marks.c.player_id).join(ban_marks)
        found: dict[tuple[int, datetime, str], dict[bytes, int | None]] = defaultdict(dict)
        for row in self._tx.read(marked.where(bans.c.realm == self._realm)):
            found[row.id, row.until, row.reason][row.digest] = row.player_id
        return tuple(
            Ban(ban_id, until, reason, found[ban_id, until, reason])
            for ban_id, until, reason in sorted(found, reverse=True)
        )
