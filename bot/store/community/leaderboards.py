"""A realm's leaderboards: firsts, fame and graves. They leave out banned players."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Table,
    and_,
    bindparam,
    func,
    insert,
    select,
)

from bot.store.community.mentions import IS_NOT_BANNED, MENTION
from bot.store.internals.bounds import keep_newest
from bot.store.internals.prepared import Prepared
from bot.store.moderation.bans import BANNED_PLAYERS
from bot.store.records import Player
from bot.store.schema import firsts, graves, heroes, players

GRAVES_KEPT = 100
RANKS_COUNTED = 100

_BURY = Prepared(
    insert(graves).values({c: bindparam(c.name) for c in graves.c if not c.primary_key}).inline()
)
_DEATHS = Prepared(
    select(func.count()).where(
        graves.c.realm == bindparam("realm"),
        graves.c.player_id == bindparam("player_id"),
        graves.c.at > bindparam("start"),
        graves.c.at <= bindparam("end"),
    )
)


class Standing(NamedTuple):
    name: str
    fame: int


class First(NamedTuple):
    name: str
    at: datetime


class Grave(NamedTuple):
    name: str
    killer: str
    depth: int
    at: datetime


def first_among(
    connection: Connection, table: Table, which: ColumnElement[bool], variant: str, result: str
) -> First | None:
    """From a table of firsts. A banned or forgotten player keeps the claim, but is not named."""
    found = select(MENTION, table.c.at).outerjoin_from(table, players)
    is_it = (which, table.c.variant == variant, table.c.result == result)
    row = connection.execute(found.where(*is_it)).first()
    if row is None:
        return None
    return First(row.name, datetime.fromtimestamp(row.at, UTC))


class Leaderboards:
    def __init__(
        self, connection: Connection, realm: str, write_heroes: Callable[[], object]
    ) -> None:
        self._connection = connection
        self._execute = connection.execute
        self._write_heroes = write_heroes
        self._realm = realm

    def first_to_forge(self, variant: str, result: str) -> First | None:
        return first_among(self._connection, firsts, firsts.c.realm == self._realm, variant, result)

    def claim_first(self, player: Player, result: str, now: datetime) -> bool:
        """Credit the player, unless somebody has the credit already."""
        if self.first_to_forge(player.variant, result):
            return False
        claim = {"realm": self._realm, "variant": player.variant, "result": result}
        self._execute(insert(firsts).values(**claim, player_id=player.id, at=int(now.timestamp())))
        return True

    def most_famous(self, variant: str, count: int) -> list[Standing]:
        """Of two with equal fame, the older hero comes first."""
        self._write_heroes()
        ranked = select(players.c.name, heroes.c.fame).join(players).where(self._above(variant, 0))
        rows = self._execute(ranked.order_by(heroes.c.fame.desc(), heroes.c.id).limit(count))
        return [Standing(**row) for row in rows.mappings()]

    def nearest_in_fame(self, variant: str, fame: int, count: int) -> list[int]:
        """The ids of up to `count` players, half of them ahead of that fame and half not."""
        self._write_heroes()
        ranked = select(heroes.c.player_id).limit(count // 2)
        ahead = ranked.where(self._above(variant, fame)).order_by(heroes.c.fame)
        behind = ranked.where(self._above(variant, 0), heroes.c.fame <= fame)
        queries = (ahead, behind.order_by(heroes.c.fame.desc()))
        return [player for query in queries for player in self._execute(query).scalars()]

    def rank_of(self, variant: str, fame: int) -> int | None:
        """None beyond the first hundred, so that the cost does not grow with the realm."""
        self._write_heroes()
        ahead = select(heroes.c.id).where(self._above(variant, fame)).limit(RANKS_COUNTED)
        count = self._execute(select(func.count()).select_from(ahead.subquery())).scalar_one()
        return count + 1 if count < RANKS_COUNTED else None

    def bury(self, player: Player, killer: str, depth: int, now: datetime) -> None:
        who = {"realm": self._realm, "player_id": player.id, "variant": player.variant}
        how = {"killer": killer, "depth": depth, "at": int(now.timestamp())}
        _BURY.run(self._connection, who | how)
        keep_newest(self._connection, graves, self._realm, GRAVES_KEPT)

    def deaths_between(self, player: Player, start: datetime, end: datetime) -> int:
        who = {"realm": self._realm, "player_id": player.id}
        when = {"start": int(start.timestamp()), "end": int(end.timestamp())}
        deaths: int = _DEATHS.run(self._connection, who | when).scalar_one()
        return deaths

    def latest_graves(self, count: int) -> list[Grave]:
        latest = select(MENTION, graves).outerjoin_from(graves, players)
        latest = latest.where(graves.c.realm == self._realm, IS_NOT_BANNED)
        return [
            Grave(row.name, row.killer, row.depth, datetime.fromtimestamp(row.at, UTC))
            for row in self._execute(latest.order_by(graves.c.id.desc()).limit(count))
        ]

    def _above(self, variant: str, fame: int) -> ColumnElement[bool]:
        return and_(
            heroes.c.realm == self._realm,
            heroes.c.variant == variant,
            heroes.c.fame > fame,
            heroes.c.player_id.not_in(BANNED_PLAYERS),
        )
