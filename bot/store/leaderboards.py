"""A realm's leaderboards: firsts, fame and graves. `mentions.py` says whom they leave out."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Select, Table, and_, bindparam, case, func, insert, select

from bot.gamedata.loader import load_variant
from bot.rules.model.hero import Hero
from bot.store.documents import load_hero
from bot.store.internals.hero_cache import RECORDS
from bot.store.internals.owed import FAME_DUE, current_season
from bot.store.mentions import IS_RANKED, MENTION, is_ranked, is_rival
from bot.store.records import Player
from bot.store.schema import dues, firsts, graves, heroes, payouts, players
from bot.store.unit_of_work import UnitOfWork

GRAVES_KEPT = 100
RANKS_COUNTED = 100

_RIVAL = select(players.c.id).where(players.c.id == bindparam("id"), is_rival(players.c.id))
_BURY = insert(graves).inline()
_DEATHS = select(func.count()).where(
    graves.c.realm == bindparam("realm"),
    graves.c.player_id == bindparam("player_id"),
    graves.c.at > bindparam("start"),
    graves.c.at <= bindparam("end"),
)


class FameStanding(NamedTuple):
    name: str
    fame: int
    hero: Hero | None = None
    """A past season's standings have none."""


class First(NamedTuple):
    name: str
    at: datetime


class Grave(NamedTuple):
    name: str
    variant: str
    killer: str
    """The name of its epitaph: the cause of death, and then any detail after a slash."""
    depth: int
    at: datetime


def first_among(
    tx: UnitOfWork, table: Table, which: ColumnElement[bool], variant: str, result: str
) -> First | None:
    """Reads a table of firsts. A banned or forgotten player keeps the claim, but is not named."""
    found = select(MENTION, table.c.at).outerjoin_from(table, players)
    is_it = (which, table.c.variant == variant, table.c.result == result)
    row = tx.read(found.where(*is_it, is_rival(table.c.player_id))).first()
    return First(*row) if row else None


class Ranking:
    """Ranks one variant's heroes by this season's fame, with what they are still owed."""

    def __init__(
        self, tx: UnitOfWork, realm: str, variant: str, *, with_banned: bool = False
    ) -> None:
        self._tx = tx
        season = current_season(realm)
        self._is_fresh = heroes.c.season == season
        self._is_ranked = and_(
            heroes.c.realm == realm,
            heroes.c.variant == variant,
            (is_rival if with_banned else is_ranked)(heroes.c.player_id),
        )
        is_due = (payouts.c.realm == realm, payouts.c.season == season)
        self._most_owed: int = (
            self._tx.read(select(func.sum(payouts.c.fame)).where(*is_due)).scalar() or 0
        )
        self._fame: ColumnElement[int] = heroes.c.fame
        if self._most_owed:
            owed = (
                select(func.coalesce(func.sum(FAME_DUE), 0)).join_from(dues, payouts).join(players)
            )
            theirs = (
                dues.c.player_id == heroes.c.player_id,
                dues.c.variant == variant,
                ~heroes.c.sandbox,
            )
            owed = owed.where(*is_due, *theirs, players.c.verified).correlate(heroes)
            self._fame = case((self._is_fresh, heroes.c.fame), else_=0) + owed.scalar_subquery()

    def best(self, count: int) -> Select[int, int]:
        """Selects `player_id` and `fame`. Of two with equal fame, the older hero comes first."""
        least = 1
        if self._most_owed:  # Whoever ends up with less than the last of today's best is no rival.
            stored = (
                select(heroes.c.fame).where(self.stored_above(0)).order_by(heroes.c.fame.desc())
            )
            least = self._tx.read(stored.offset(count - 1).limit(1)).scalar() or least
        ranked = select(heroes.c.player_id, self._fame.label("fame")).where(self.above(least - 1))
        return ranked.order_by(self._fame.desc(), heroes.c.id).limit(count)

    def above(self, fame: int) -> ColumnElement[bool]:
        """Matches heroes with more fame. The index narrows it to those whom dues could lift."""
        if not self._most_owed:
            return self.stored_above(fame)
        within_reach = self.stored_above(fame - self._most_owed)
        return (within_reach if fame >= self._most_owed else self._is_ranked) & (self._fame > fame)

    def stored_above(self, fame: int) -> ColumnElement[bool]:
        return self._is_ranked & self._is_fresh & (heroes.c.fame > fame)


class Leaderboards:
    def __init__(self, tx: UnitOfWork, realm: str) -> None:
        self._tx = tx
        self._realm = realm

    def first_to_forge(self, variant: str, result: str) -> First | None:
        return first_among(self._tx, firsts, firsts.c.realm == self._realm, variant, result)

    def is_rival(self, player: Player) -> bool:
        """Returns False for an unlinked terminal player beside a community. It is cached."""

        def read() -> bool:
            return self._tx.read(_RIVAL, {"id": player.id}).first() is not None

        return self._tx.cached(RECORDS, self._realm, player.id, read)

    def claim_first(self, player: Player, result: str, now: datetime) -> bool:
        """Credits the player, unless somebody has the credit already."""
        if self.first_to_forge(player.variant, result) or not self.is_rival(player):
            return False
        claim = {"realm": self._realm, "variant": player.variant, "result": result}
        # It may replace the claim of a terminal player.
        self._tx.upsert(firsts, claim | {"player_id": player.id, "at": now})
        return True

    def most_famous(self, variant: str, count: int) -> list[FameStanding]:
        name = select(players.c.name).where(players.c.id == heroes.c.player_id).scalar_subquery()
        best = self._ranking(variant).best(count).add_columns(name.label("name"), heroes.c.document)
        return [
            FameStanding(row.name, row.fame, load_hero(load_variant(variant), row.document))
            for row in self._tx.read(best)
        ]

    def nearest_in_fame(self, variant: str, fame: int, count: int) -> list[int]:
        """Returns the ids of up to `count` players, half ahead of that fame and half not."""
        above = self._ranking(variant).stored_above
        ranked = select(heroes.c.player_id).limit(count // 2)
        ahead = ranked.where(above(fame)).order_by(heroes.c.fame)
        behind = ranked.where(above(0), heroes.c.fame <= fame)
        queries = (ahead, behind.order_by(heroes.c.fame.desc()))
        return [player for query in queries for player in self._tx.read(query).scalars()]

    def rank_of(self, variant: str, fame: int) -> int | None:
        """Returns None beyond the first hundred, so that the cost does not grow with the realm."""
        ahead = select(heroes.c.id).where(self._ranking(variant).above(fame)).limit(RANKS_COUNTED)
        count = self._tx.read(select(func.count()).select_from(ahead.subquery())).scalar_one()
        return count + 1 if count < RANKS_COUNTED else None

    def bury(self, player: Player, killer: str, depth: int, now: datetime) -> None:
        who = {"realm": self._realm, "player_id": player.id, "variant": player.variant}
        self._tx.write(_BURY, who | {"killer": killer, "depth": depth, "at": now})
        self._tx.keep_newest(graves, self._realm, GRAVES_KEPT)

    def deaths_between(self, player: Player, start: datetime, end: datetime) -> int:
        asked = {"realm": self._realm, "player_id": player.id, "start": start, "end": end}
        return int(self._tx.read(_DEATHS, asked).scalar_one())

    def latest_graves(self, count: int) -> list[Grave]:
        latest = select(MENTION, graves).outerjoin_from(graves, players)
        latest = latest.where(graves.c.realm == self._realm, IS_RANKED)
        return [
            Grave(row.name, row.variant, row.killer, row.depth, row.at)
            for row in self._tx.read(latest.order_by(graves.c.id.desc()).limit(count))
        ]

    def _ranking(self, variant: str) -> Ranking:
        self._tx.flush()
        return Ranking(self._tx, self._realm, variant)
