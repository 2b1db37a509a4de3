"""A realm's seasons: ending one, and the standings and firsts that it leaves."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, literal, select, update

from bot.gamedata.loader import VARIANT_KEYS
from bot.store.community.leaderboards import RANKS_COUNTED, First, Standing, first_among
from bot.store.community.mentions import IS_NOT_BANNED, MENTION
from bot.store.internals.bounds import keep_newest
from bot.store.schema import firsts, heroes, past_firsts, past_standings, players, seasons

SEASONS_KEPT = 20


class PastSeason(NamedTuple):
    id: int
    number: int
    ended_at: datetime


class Seasons:
    def __init__(self, connection: Connection, realm: str, on_change: Callable[[], None]) -> None:
        self._connection = connection
        self._execute = connection.execute
        self._realm = realm
        self._on_change = on_change

    def current(self) -> int:
        last = select(func.max(seasons.c.number)).where(seasons.c.realm == self._realm)
        return (self._execute(last).scalar() or 0) + 1

    def past(self, number: int) -> PastSeason | None:
        is_it = (seasons.c.realm == self._realm, seasons.c.number == number)
        row = self._execute(select(seasons).where(*is_it)).first()
        return (
            PastSeason(row.id, number, datetime.fromtimestamp(row.ended_at, UTC)) if row else None
        )

    def end(self, now: datetime) -> None:
        """Heroes are only marked here, as rewriting them all would hold up the game."""
        ended = {"realm": self._realm, "number": self.current(), "ended_at": int(now.timestamp())}
        season = self._execute(insert(seasons).values(ended).returning(seasons.c.id)).scalar_one()
        for variant in VARIANT_KEYS:
            self._archive_standings(season, variant)
        self._archive_firsts(season)
        is_here = heroes.c.realm == self._realm
        self._execute(update(heroes).where(is_here).values(fame=0, season_ended=True))
        keep_newest(self._connection, seasons, self._realm, SEASONS_KEPT)
        self._on_change()

    def most_famous(self, season: PastSeason, variant: str, count: int) -> list[Standing]:
        past = past_standings.c
        ranked = select(MENTION, past.fame).outerjoin_from(past_standings, players)
        ranked = ranked.where(past.season_id == season.id, past.variant == variant, IS_NOT_BANNED)
        rows = self._execute(ranked.order_by(past.fame.desc(), past.id).limit(count))
        return [Standing(*row) for row in rows]

    def first_to_forge(self, season: PastSeason, variant: str, result: str) -> First | None:
        is_then = past_firsts.c.season_id == season.id
        return first_among(self._connection, past_firsts, is_then, variant, result)

    def _archive_standings(self, season: int, variant: str) -> None:
        best = (
            select(literal(season), heroes.c.variant, heroes.c.player_id, heroes.c.fame)
            .where(heroes.c.realm == self._realm, heroes.c.variant == variant, heroes.c.fame > 0)
            .order_by(heroes.c.fame.desc(), heroes.c.id)
            .limit(RANKS_COUNTED)
        )
        columns = ("season_id", "variant", "player_id", "fame")
        self._execute(insert(past_standings).from_select(columns, best))

    def _archive_firsts(self, season: int) -> None:
        is_here, columns = firsts.c.realm == self._realm, ("variant", "result", "player_id", "at")
        claimed = select(literal(season), *firsts.c[columns]).where(is_here)
        self._execute(insert(past_firsts).from_select(("season_id", *columns), claimed))
        self._execute(delete(firsts).where(is_here))
