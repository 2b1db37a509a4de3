"""One night's rounds, seats and entries."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Row, bindparam, case, delete, func, insert, select, update

from bot.features.night.rounds.forge.dealing import Deal
from bot.features.night.rounds.kind import StoredEntry
from bot.features.night.scores import Result, ranked
from bot.features.night.store.nights import Night
from bot.store.bans import BANNED_PLAYERS
from bot.store.documents import json_converter
from bot.store.records import Player
from bot.store.schema import entries, nights, players, rounds, seats
from bot.store.unit_of_work import UnitOfWork

SHOWN_NAME = case(
    (players.c.hidden_name.is_not(None), players.c.name),
    else_=func.coalesce(seats.c.name, "(forgotten)"),
)


class Seat(NamedTuple):
    number: int
    """In the order of joining."""
    player_id: int | None
    variant: str
    """Of the hero who gets the fame."""


class Participation(NamedTuple):
    """A participation is a player's seat and entry in the open round."""

    seat: int
    """Its number, or the next one if they have none."""
    is_seated: bool
    entry: StoredEntry | None
    fellow_guests: int
    """How many from their host are seated."""
    steps: tuple[str, ...] = ()
    """Their forgings so far, which need not have made an entry yet."""


_SEATS = select(*(seats.c[field] for field in Seat._fields)).order_by(seats.c.number)
_ENTRIES = (
    select(seats.c.number, *(column for column in entries.c if column.name != "seat_id"))
    .join_from(seats, entries)
    .order_by(entries.c.arrival)
)
_IS_RANKED = seats.c.player_id.is_(None) | seats.c.player_id.not_in(BANNED_PLAYERS)


class NightEntries:
    def __init__(self, tx: UnitOfWork, night: Night) -> None:
        self._tx = tx
        self._night = night
        self._is_here = seats.c.night_id == night.id

    def round(self, number: int) -> Deal:
        night = self._night
        stored = select(rounds.c.document).filter_by(night_id=night.id, number=number)

        def load() -> Deal:
            document, round_type = self._tx.read(stored).scalar_one(), night.round_kind.round_type
            dealt: Deal = json_converter(night.variant).loads(document, round_type)
            return dealt

        return self._tx.cached("rounds", night.realm, (night.id, night.seed, number), load)

    def seats(self) -> list[Seat]:
        return [Seat(*row) for row in self._tx.read(_SEATS.where(self._is_here))]

    def names(self) -> dict[int, str]:
        """Returns the names by seat. Namesakes get their seat's number."""
        named = select(seats.c.number, SHOWN_NAME).outerjoin_from(seats, players)
        rows = self._tx.read(named.where(self._is_here).order_by(seats.c.number)).all()
        holders = Counter(name.casefold() for _, name in rows)
        return {n: name if holders[name.casefold()] == 1 else f"{name}#{n}" for n, name in rows}

    def seat_of(self, player: Player | None) -> int | None:
        theirs = select(func.min(seats.c.number)).where(self._is_here)
        return (
            self._tx.read(theirs.where(seats.c.player_id == player.id)).scalar() if player else None
        )

    def last_seat(self) -> int:
        return self._tx.read(select(func.max(seats.c.number)).where(self._is_here)).scalar() or 0

    def part_of(self, player: Player | None, host: str | None) -> Participation:
        """Reads in one statement, as every entry asks. With no host, it counts bridges' guests."""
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
        row = self._tx.read(found.limit(1)).one()
        entry, seat = _entry(row) if row.work else None, row.number or row.last + 1
        steps = tuple(json.loads(row.move or "{}").get("steps", ()))
        return Participation(seat, row.number is not None, entry, row.guests, steps)

    def add_seat(self, player: Player, number: int, name: str) -> None:
        seat = {"number": number, "player_id": player.id, "variant": player.variant, "name": name}
        self._tx.write(insert(seats).values(**seat, night_id=self._night.id).inline())

    def name_seat(self, number: int, name: str) -> None:
        self._tx.write(
            update(seats).where(self._is_here, seats.c.number == number).values(name=name)
        )

    def enter(self, entry: StoredEntry, steps: Sequence[str] = ()) -> None:
        """Stores a move in place of the seat's earlier one. With no work, it is only its steps."""
        seat = (
            select(seats.c.id).where(self._is_here, seats.c.number == entry.seat).scalar_subquery()
        )
        self._tx.write(
            delete(entries).where(entries.c.seat_id == seat, entries.c.round == entry.round)
        )
        row = {name: value for name, value in entry._asdict().items() if name in entries.c}
        move = json.dumps({"steps": steps, "quaffs": entry.quaffs})
        self._tx.write(insert(entries).values(**row, move=move, seat_id=seat).inline())

    def set_points(self, number: int, by_seat: Mapping[int, int]) -> None:
        seat = select(seats.c.id).where(self._is_here, seats.c.number == bindparam("seat"))
        is_it = (entries.c.seat_id == seat.scalar_subquery(), entries.c.round == number)
        self._tx.write(
            update(entries).where(*is_it).values(points=bindparam("settled")),
            [{"seat": each, "settled": points} for each, points in by_seat.items()],
        )

    def are_all_done(self) -> bool:
        """Tells whether the anvil waits for nobody. It never does for the banned or forgotten."""
        done = select(entries.c.seat_id).where(
            entries.c.seat_id == seats.c.id,
            entries.c.round == self._night.schedule.round,
            entries.c.is_done,
        )
        may_play = (seats.c.player_id.is_not(None), _IS_RANKED)
        awaited = select(seats.c.id).where(self._is_here, *may_play, ~done.exists())
        return self._tx.read(awaited.limit(1)).first() is None

    def earlier_entries_of(self, seat: int) -> list[StoredEntry]:
        earlier = (seats.c.number == seat, entries.c.round < self._night.schedule.round)
        return self._entries(*earlier)

    def shown_names(self) -> dict[int, str]:
        """Returns the names by seat, without the banned."""
        shown = set(
            self._tx.read(select(seats.c.number).where(self._is_here, _IS_RANKED)).scalars()
        )
        return {seat: name for seat, name in self.names().items() if seat in shown}

    def next_arrival(self) -> int:
        """Numbers an entry. It counts from the night as it was read, so call it only once."""
        arrival = self._night.arrivals + 1
        self._tx.write(update(nights).filter_by(id=self._night.id).values(arrivals=arrival))
        return arrival

    def moves(self, number: int) -> list[StoredEntry]:
        """Returns all of a round's entries, as a ban rewrites neither a beat nor the record."""
        return self._entries(entries.c.round == number)

    def standings(self, through: int) -> list[Result]:
        """Ranks the seats from their entries each time, so that no round can be counted twice."""
        return ranked(entry.result for entry in self.entries(1, through))

    def entries(self, first: int, last: int) -> list[StoredEntry]:
        """Returns the entries that are ranked, of these rounds and those between."""
        return self._entries(entries.c.round.between(first, last), _IS_RANKED)

    def _entries(self, *conditions: ColumnElement[bool]) -> list[StoredEntry]:
        wanted = _ENTRIES.where(self._is_here, entries.c.work != "", *conditions)
        return [_entry(row) for row in self._tx.read(wanted)]


def _entry(row: Row[Any]) -> StoredEntry:
    scored = (row.work, row.dips, row.worth, row.points)
    quaffs = json.loads(row.move).get("quaffs", False)
    return StoredEntry(row.number, row.round, row.arrival, *scored, quaffs, row.is_done)
