"""A realm's log of what its moderators did. It holds players' ids, and never their names."""

from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import Connection, insert, select

from bot.store.internals.bounds import keep_newest
from bot.store.records import Player
from bot.store.schema import mod_log, players

CASES_KEPT = 500


class Case(NamedTuple):
    at: datetime
    moderator: str | None
    """None once they are forgotten."""
    action: str
    player: str | None
    detail: str


class ModLog:
    def __init__(self, connection: Connection, realm: str) -> None:
        self._connection = connection
        self._realm = realm

    def add(
        self, now: datetime, moderator: Player, action: str, player: Player | None, detail: str
    ) -> None:
        case = insert(mod_log).values(
            realm=self._realm,
            at=int(now.timestamp()),
            moderator_id=moderator.id,
            action=action,
            player_id=player.id if player else None,
            detail=detail,
        )
        self._connection.execute(case)
        keep_newest(self._connection, mod_log, self._realm, CASES_KEPT)

    def latest(self, count: int, about: Player | None = None) -> list[Case]:
        moderators, log = players.alias(), mod_log.c
        cases = (
            select(log.at, moderators.c.name, log.action, players.c.name, log.detail)
            .select_from(mod_log)
            .outerjoin(moderators, moderators.c.id == log.moderator_id)
            .outerjoin(players, players.c.id == log.player_id)
            .where(log.realm == self._realm, *([log.player_id == about.id] if about else []))
        )
        rows = self._connection.execute(cases.order_by(log.id.desc()).limit(count))
        return [Case(datetime.fromtimestamp(at, UTC), *rest) for at, *rest in rows]
