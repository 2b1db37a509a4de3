"""A realm's seasons: ending one, and the standings and firsts that it leaves."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import delete, insert, literal, select

from bot.gamedata.loader import VARIANT_KEYS
from bot.store.internals.owed import current_season
from bot.store.leaderboards import RANKS_COUNTED, FameStanding, First, Ranking, first_among
from bot.store.mentions import IS_RANKED, MENTION
from bot.store.schema import finest_pieces, firsts, past_firsts, past_standings, players, seasons
from bot.store.unit_of_work import UnitOfWork

SEASONS_KEPT = 20


class PastSeason(NamedTuple):
    id: int
    number: int
    ended_at: datetime


class Seasons:
    def __init__(self, tx: UnitOfWork, realm: str) -> None:
        self._tx = tx
        self._realm = realm

    def current(self) -> int:
        return int(self._tx.read(select(current_season(self._realm))).scalar_one())

    def past(self, number: int) -> PastSeason | None:
        is_it = (seasons.c.realm == self._realm, seasons.c.number == number)
        row = self._tx.read(select(seasons).where(*is_it)).first()
        return PastSeason(row.id, number, row.ended_at) if row else None

    def end(self, now: datetime) -> None:
        """Ends the season without touching a hero. Each loses its fame when it is next read."""
        standings = self._standings()
        ended = {"realm": self._realm, "number": self.current(), "ended_at": now}
        season = self._tx.write(insert(seasons).values(ended).returning(seasons.c.id)).scalar_one()
        if standings:
            self._tx.write(insert(past_standings).values(season_id=season), standings)
        self._archive_firsts(season)
        self._tx.write(delete(finest_pieces).filter_by(realm=self._realm))
        self._tx.keep_newest(seasons, self._realm, SEASONS_KEPT)
        self._tx.invalidate()

    def most_famous(self, season: PastSeason, variant: str, count: int) -> list[FameStanding]:
        past = past_standings.c
        ranked = select(MENTION, past.fame).outerjoin_from(past_standings, players)
        ranked = ranked.where(past.season_id == season.id, past.variant == variant, IS_RANKED)
        rows = self._tx.read(ranked.order_by(past.fame.desc(), past.id).limit(count))
        return [FameStanding(*row) for row in rows]

    def first_to_forge(self, season: PastSeason, variant: str, result: str) -> First | None:
        is_then = past_firsts.c.season_id == season.id
        return first_among(self._tx, past_firsts, is_then, variant, result)

    def _standings(self) -> list[dict[str, object]]:
        standings: list[dict[str, object]] = []
        for variant in VARIANT_KEYS:
            ranking = Ranking(self._tx, self._realm, variant, with_banned=True)
            best = self._tx.read(ranking.best(RANKS_COUNTED)).mappings()
            standings += ({"variant": variant, **row} for row in best)
        return standings

    def _archive_firsts(self, season: int) -> None:
        is_here, columns = firsts.c.realm == self._realm, ("variant", "result", "player_id", "at")
        claimed = select(literal(season), *firsts.c[columns]).where(is_here)
        self._tx.write(insert(past_firsts).from_select(("season_id", *columns), claimed))
        self._tx.write(delete(firsts).where(is_here))
