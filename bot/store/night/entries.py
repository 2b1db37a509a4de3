"""One night's rounds, seats and entries."""

from collections import Counter
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from bot.rules.night.forge_round.dealing import Round
from bot.rules.night.forge_round.scoring import Result
from bot.store.documents import load_round
from bot.store.moderation.bans import BANNED_PLAYERS
from bot.store.night.nights import Night
from bot.store.records import Player
from bot.store.schema import entries, nights, players, rounds, seats

FORGOTTEN_NAME = "(forgotten)"


class Seat(NamedTuple):
    id: int
    number: int
    """In the order of joining. With the seed, it fixes the player's dips."""
    player_id: int | None
    name: str | None
    variant: str
    """Of the hero who gets the fame."""


class StoredEntry(NamedTuple):
    seat: int
    round: int
    arrival: int
    work: str
    dips: int
    worth: int
    points: int
    """Known from the start, and kept from everyone until the round closes."""

    @property
    def result(self) -> Result:
        return Result(self.seat, self.points, self.arrival)


_SEATS = select(*(seats.c[field] for field in Seat._fields)).order_by(seats.c.number)
_ENTRIES = (
    select(seats.c.number, *(entries.c[field] for field in StoredEntry._fields[1:]))
    .join_from(seats, entries)
    .order_by(entries.c.arrival)
)
_STAND_INS = (
    select(seats.c.number, players.c.name)
    .join_from(seats, players)
    .where(players.c.hidden_name.is_not(None))
)
_IS_RANKED = seats.c.player_id.is_(None) | seats.c.player_id.not_in(BANNED_PLAYERS)


class NightEntries:
    def __init__(self, connection: Connection, night: Night) -> None:
        self._execute = connection.execute
        self._night = night
        self._is_here = seats.c.night_id == night.id

    def round(self, number: int) -> Round:
        is_it = (rounds.c.night_id == self._night.id, rounds.c.number == number)
        document = self._execute(select(rounds.c.document).where(*is_it)).scalar_one()
        return load_round(self._night.variant, document)

    def seats(self) -> list[Seat]:
        return [Seat(*row) for row in self._execute(_SEATS.where(self._is_here))]

    def names(self) -> dict[int, str]:
        """By seat. Namesakes get their seat's number."""
        names = {seat.number: seat.name or FORGOTTEN_NAME for seat in self.seats()}
        names |= {row.number: row.name for row in self._execute(_STAND_INS.where(self._is_here))}
        holders = Counter(name.casefold() for name in names.values())
        return {
            number: name if holders[name.casefold()] == 1 else f"{name}#{number}"
            for number, name in names.items()
        }

    def seat_of(self, player: Player) -> Seat | None:
        """The first, if linking has left the player with two in a daily."""
        row = self._execute(_SEATS.where(self._is_here, seats.c.player_id == player.id)).first()
        return Seat(*row) if row else None

    def last_seat(self) -> int:
        return self._execute(select(func.max(seats.c.number)).where(self._is_here)).scalar() or 0

    def guests_from(self, host: str | None) -> int:
        """With None, those who play through a bridge."""
        is_from = players.c.host == host if host else players.c.host.is_(None) & ~players.c.verified
        seated = select(func.count()).select_from(seats.join(players))
        return self._execute(seated.where(self._is_here, is_from)).scalar_one()

    def add_seat(self, player: Player, number: int) -> Seat:
        seat = {"number": number, "player_id": player.id, "variant": player.variant}
        added = insert(seats).values(**seat, night_id=self._night.id).returning(seats.c.id)
        return Seat(self._execute(added).scalar_one(), number, player.id, None, player.variant)

    def enter(self, seat: Seat, name: str, entry: StoredEntry) -> None:
        """In place of the seat's earlier entry for the round."""
        self._execute(update(seats).where(seats.c.id == seat.id).values(name=name))
        self._execute(
            delete(entries).where(entries.c.seat_id == seat.id, entries.c.round == entry.round)
        )
        row = {column: value for column, value in entry._asdict().items() if column != "seat"}
        self._execute(insert(entries).values(**row, seat_id=seat.id))

    def next_arrival(self) -> int:
        counted = update(nights).where(nights.c.id == self._night.id)
        counted = counted.values(arrivals=nights.c.arrivals + 1)
        arrival: int = self._execute(counted.returning(nights.c.arrivals)).scalar_one()
        return arrival

    def entry_of(self, seat: Seat, number: int) -> StoredEntry | None:
        row = self._execute(
            _ENTRIES.where(seats.c.id == seat.id, entries.c.round == number)
        ).first()
        return StoredEntry(*row) if row else None

    def entries(self, first: int, last: int, *, with_banned: bool = False) -> list[StoredEntry]:
        """Of these rounds and those between, in the order of their arrival."""
        wanted = _ENTRIES.where(self._is_here, entries.c.round.between(first, last))
        rows = self._execute(wanted if with_banned else wanted.where(_IS_RANKED))
        return [StoredEntry(*row) for row in rows]
