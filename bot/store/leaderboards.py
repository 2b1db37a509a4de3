"""A realm's leaderboards: firsts, fame and graves."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, bindparam, delete, func, insert, select

from bot.store.records import Player
from bot.store.schema import firsts, graves, heroes, players

GRAVES_KEPT = 100
RANKS_COUNTED = 100

_DIG = insert(graves)
_IS_HERE = graves.c.realm == bindparam("realm")
_NEWEST_TO_GO = (
    select(graves.c.id)
    .where(_IS_HERE)
    .order_by(graves.c.id.desc())
    .limit(1)
    .offset(bindparam("kept"))
)
_CLEAR_OLD_GRAVES = delete(graves).where(_IS_HERE, graves.c.id <= _NEWEST_TO_GO.scalar_subquery())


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


class Leaderboards:
    def __init__(
        self, connection: Connection, realm: str, write_heroes: Callable[[], object]
    ) -> None:
        self._execute = connection.execute
        self._write_heroes = write_heroes
        self._realm = realm

    def first_to_forge(self, variant: str, result: str) -> First | None:
        found = select(players.c.name, firsts.c.at).join(
            players, players.c.id == firsts.c.player_id
        )
        is_it = (
            firsts.c.realm == self._realm,
            firsts.c.variant == variant,
            firsts.c.result == result,
        )
        row = self._execute(found.where(*is_it)).first()
        return First(row.name, datetime.fromtimestamp(row.at, UTC)) if row else None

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

    def rank_of(self, variant: str, fame: int) -> int | None:
        """None beyond the first hundred, so that the cost does not grow with the realm."""
        self._write_heroes()
        ahead = select(heroes.c.id).where(self._above(variant, fame)).limit(RANKS_COUNTED)
        count = self._execute(select(func.count()).select_from(ahead.subquery())).scalar_one()
        return count + 1 if count < RANKS_COUNTED else None

    def bury(self, player: Player, killer: str, depth: int, now: datetime) -> None:
        who = {"realm": self._realm, "player_id": player.id, "variant": player.variant}
        self._execute(_DIG, {**who, "killer": killer, "depth": depth, "at": int(now.timestamp())})
        self._execute(_CLEAR_OLD_GRAVES, {"realm": self._realm, "kept": GRAVES_KEPT})

    def latest_graves(self, count: int) -> list[Grave]:
        latest = select(players.c.name, graves).join(players).where(graves.c.realm == self._realm)
        return [
            Grave(row.name, row.killer, row.depth, datetime.fromtimestamp(row.at, UTC))
            for row in self._execute(latest.order_by(graves.c.id.desc()).limit(count))
        ]

    def _above(self, variant: str, fame: int) -> ColumnElement[bool]:
        return and_(
            heroes.c.realm == self._realm, heroes.c.variant == variant, heroes.c.fame > fame
        )
