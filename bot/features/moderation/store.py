"""The moderators' log, and the marks by which a forgotten player can still be banned."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import delete, func, insert, select, update

from bot.store.records import Player
from bot.store.schema import lately_forgotten as table
from bot.store.schema import mod_log, players
from bot.store.transaction import Transaction

CASES_KEPT = 500
NAMES_KEPT = 1000


class Case(NamedTuple):
    at: datetime
    moderator: str | None
    """None once they are forgotten."""
    action: str
    player: str | None
    detail: str


class ModLog:
    """A realm's log of what its moderators did. It holds players' ids, and never their names."""

    def __init__(self, tx: Transaction, realm: str) -> None:
        self._tx = tx
        self._realm = realm

    def add(
        self, now: datetime, moderator: Player, action: str, player: Player | None, detail: str
    ) -> None:
        case = insert(mod_log).values(
            realm=self._realm,
            at=now,
            moderator_id=moderator.id,
            action=action,
            player_id=player.id if player else None,
            detail=detail,
        )
        self._tx.write(case)
        self._tx.keep_newest(mod_log, self._realm, CASES_KEPT)

    def details(self, action: str) -> dict[int, str]:
        """Returns, by id, the details of the action's lines that are about no player."""
        lines = select(mod_log.c.id, mod_log.c.detail)
        found = lines.filter_by(realm=self._realm, action=action, player_id=None)
        return {row.id: row.detail for row in self._tx.read(found)}

    def reword(self, case_id: int, detail: str) -> None:
        self._tx.write(update(mod_log).filter_by(id=case_id).values(detail=detail))

    def latest(self, count: int, about: Player | None = None) -> list[Case]:
        moderators, log = players.alias(), mod_log.c
        cases = (
            select(log.at, moderators.c.name, log.action, players.c.name, log.detail)
            .select_from(mod_log)
            .outerjoin(moderators, moderators.c.id == log.moderator_id)
            .outerjoin(players, players.c.id == log.player_id)
            .where(log.realm == self._realm, *([log.player_id == about.id] if about else []))
        )
        rows = self._tx.read(cases.order_by(log.id.desc()).limit(count))
        return [Case(*row) for row in rows]


class LatelyForgotten:
    def __init__(self, tx: Transaction, realm: str) -> None:
        self._tx = tx
        self._realm = realm
        self._is_here = table.c.realm == realm

    def add(self, name: bytes, marks: Iterable[bytes], until: datetime) -> None:
        row = {"name": name, "marks": " ".join(map(bytes.hex, marks)), "until": until}
        self._tx.write(insert(table).values(realm=self._realm, **row))
        self._tx.keep_newest(table, self._realm, NAMES_KEPT)

    def marks_of(self, names: list[bytes], now: datetime) -> list[bytes]:
        """Returns the marks of the last player to be forgotten under one of the hashed names."""
        is_it = (self._is_here, table.c.name.in_(names), table.c.until > now)
        found = select(table.c.marks).where(*is_it).order_by(table.c.id.desc()).limit(1)
        return [bytes.fromhex(mark) for mark in (self._tx.read(found).scalar() or "").split()]

    def delete_expired(self, now: datetime) -> None:
        self._tx.write(delete(table).where(self._is_here, table.c.until <= now))

    def next_expiry(self) -> datetime | None:
        return self._tx.read(select(func.min(table.c.until)).where(self._is_here)).scalar()
