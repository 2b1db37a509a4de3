"""One night's rounds, seats and entries."""

from collections import Counter
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from bot.rules.night.forge_round.dealing import Round
from bot.rules.night.forge_round.scoring import Result
from bot.store.documents import load_round
from bot.store.internals.hero_cache import Rounds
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


class Part(NamedTuple):
    """A player's part in the open round, as it stands."""

    seat: int
    """Its number, or the next one if they have none."""
    is_seated: bool
    entry: StoredEntry | None
    fellow_guests: int
    """How many from their host are seated."""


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
    def __init__(self, connection: Connection, night: Night, dealt: Rounds) -> None:
        self._execute = connection.execute
        self._night = night
        self._dealt = dealt
        self._is_here = seats.c.night_id == night.id

    def round(self, number: int) -> Round:
        night = self._night
        if (dealt := self._dealt.get((night.id, night.seed, number))) is None:
            stored = select(rounds.c.document).filter_by(night_id=night.id, number=number)
            dealt = load_round(night.variant, self._execute(stored).scalar_one())
            self._dealt.put((night.id, night.seed, number), dealt)
        return dealt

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

    def part_of(self, player: Player | None, host: str | None) -> Part:
        """In one statement, as every entry asks. With no host, guests are those of bridges."""
        is_from = players.c.host == host if host else players.c.host.is_(None) & ~players.c.verified
        guests = select(func.count()).select_from(seats.join(players)).where(self._is_here, is_from)
        last = select(func.coalesce(func.max(seats.c.number), 0)).where(self._is_here)
        counts = select(
            last.scalar_subquery().label("last"), guests.scalar_subquery().label("guests")
        ).subquery()
        is_theirs = self._is_here & (seats.c.player_id == (player.id if player else 0))
        is_entry = (entries.c.seat_id == seats.c.id) & (
            entries.c.round == self._night.schedule.round
        )
        found = (
            select(counts, *_ENTRIES.selected_columns)
            .select_from(counts.outerjoin(seats, is_theirs).outerjoin(entries, is_entry))
            .order_by(seats.c.number)
        )
        row = self._execute(found.limit(1)).one()
        entry = StoredEntry(*row[2:]) if row.work is not None else None
        return Part(row.number or row.last + 1, row.number is not None, entry, row.guests)

    def add_seat(self, player: Player, number: int) -> None:
        seat = {"number": number, "player_id": player.id, "variant": player.variant}
        self._execute(insert(seats).values(**seat, night_id=self._night.id).inline())

    def name_seat(self, number: int, name: str) -> None:
        self._execute(
            update(seats).where(self._is_here, seats.c.number == number).values(name=name)
        )

    def enter(self, entry: StoredEntry) -> None:
        """In place of the seat's earlier entry for the round."""
        seat = (
            select(seats.c.id).where(self._is_here, seats.c.number == entry.seat).scalar_subquery()
        )
        self._execute(
            delete(entries).where(entries.c.seat_id == seat, entries.c.round == entry.round)
        )
        row = {column: value for column, value in entry._asdict().items() if column != "seat"}
        self._execute(insert(entries).values(**row, seat_id=seat).inline())

    def next_arrival(self) -> int:
        """Once for each reading of the night."""
        arrival = self._night.arrivals + 1
        self._execute(update(nights).filter_by(id=self._night.id).values(arrivals=arrival))
        return arrival

    def entries(self, first: int, last: int, *, with_banned: bool = False) -> list[StoredEntry]:
        """Of these rounds and those between, in the order of their arrival."""
        wanted = _ENTRIES.where(self._is_here, entries.c.round.between(first, last))
        rows = self._execute(wanted if with_banned else wanted.where(_IS_RANKED))
        return [StoredEntry(*row) for row in rows]
