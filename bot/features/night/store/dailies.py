"""A realm's daily hands: their days, their results, and who has lately opened one."""

from datetime import datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, bindparam, case, func, select

from bot.features.night.days import MOST_DAYS_APART, Day, day_at
from bot.features.night.store.entries import SHOWN_NAME
from bot.features.night.store.nights import Night, NightKind
from bot.store.mentions import is_ranked
from bot.store.records import Player
from bot.store.schema import entries, nights, opened_hands, players, seats
from bot.store.transaction import Transaction
from bot.store.unit_of_work import UnitOfWork


def today_in(tx: Transaction, realm: str, now: datetime) -> Day:
    """Passes over hands that have yet to begin, which a wrong clock or the terminal's has dealt."""
    zone = tx.realms.get(realm).zone
    latest = (
        select(nights.c.number, nights.c.length, nights.c.deadline)
        .filter_by(realm=realm, kind=NightKind.DAILY)
        .where(nights.c.number <= now.astimezone(zone).toordinal() + MOST_DAYS_APART)
        .order_by(nights.c.number.desc())
        .limit(MOST_DAYS_APART + 1)
    )
    rows = tx.read(latest).all()
    days = (Day(number, ends - timedelta(seconds=length), ends) for number, length, ends in rows)
    return day_at(now, zone, next((day for day in days if day.begins <= now), None))


class Placed(NamedTuple):
    place: int
    worth: int


class DailyResults:
    """Entries rank by worth, and then by arrival. No method returns a row for each player."""

    def __init__(self, tx: Transaction, daily: Night) -> None:
        self._tx = tx
        self._daily = daily

    def count(self, best_worth: int) -> tuple[int, int]:
        """Returns how many found the best, and how many tried."""
        solvers = func.count(case((entries.c.worth == best_worth, 1)))
        solved, tried = self._tx.read(self._ranked(solvers, func.count())).one()
        return solved, tried

    def leaders(self, most: int) -> list[tuple[str, int]]:
        """Returns names and worths."""
        named = self._ranked(SHOWN_NAME, entries.c.worth).outerjoin(players)
        best = named.order_by(entries.c.worth.desc(), entries.c.arrival).limit(most)
        return [(name, worth) for name, worth in self._tx.read(best)]

    def place_of(self, player: Player) -> Placed | None:
        worth, arrival = entries.c.worth, entries.c.arrival
        own = self._ranked(worth, arrival).where(seats.c.player_id == player.id)
        if (row := self._tx.read(own.order_by(worth.desc())).first()) is None:
            return None
        is_ahead = (worth > row.worth) | ((worth == row.worth) & (arrival < row.arrival))
        ahead = self._tx.read(self._ranked(func.count()).where(is_ahead)).scalar_one()
        return Placed(ahead + 1, row.worth)

    def _ranked(self, *columns: ColumnElement[Any]) -> Select[Any]:
        counts = (seats.c.night_id == self._daily.id, entries.c.work != "")
        found = select(*columns).select_from(seats.join(entries))
        return found.where(*counts, is_ranked(seats.c.player_id))


STAYS_OPEN = timedelta(minutes=10)

# Built once, as every typed forge and dip asks.
_EXPIRY = select(opened_hands.c.expires).filter_by(digest=bindparam("digest"))


class OpenedHands:
    def __init__(self, tx: UnitOfWork) -> None:
        self._tx = tx

    def note(self, digest: bytes, now: datetime) -> None:
        self._tx.upsert(opened_hands, {"digest": digest, "expires": now + STAYS_OPEN})

    def when(self, digest: bytes, now: datetime) -> datetime | None:
        """Returns when the hand was opened, if it is still open."""
        expires: datetime | None = self._tx.read(_EXPIRY, {"digest": digest}).scalar()
        return expires - STAYS_OPEN if expires and now < expires <= now + STAYS_OPEN else None
