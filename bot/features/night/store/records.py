"""Each player's career over their realm's nights, and their tries and streak at the daily."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, fields
from typing import Any

from sqlalchemy import delete, insert, select

from bot.features.night.scores import Career, DailyRecord, Keepsake, Try
from bot.store.mentions import IS_RANKED
from bot.store.records import Player
from bot.store.schema import careers, daily_records, players
from bot.store.unit_of_work import UnitOfWork

_COLUMNS = [careers.c[field.name] for field in fields(Career)]


class Careers:
    def __init__(self, tx: UnitOfWork) -> None:
        self._tx = tx

    def of(self, player_id: int) -> Career:
        return self.of_each([player_id])[player_id]

    def of_each(self, player_ids: Collection[int]) -> dict[int, Career]:
        theirs = select(careers.c.player_id, *_COLUMNS).where(careers.c.player_id.in_(player_ids))
        found = {player_id: _career(record) for player_id, *record in self._tx.read(theirs)}
        return dict.fromkeys(player_ids, Career()) | found

    def save(self, realm: str, by_player: Mapping[int, Career]) -> None:
        rows = [
            asdict(career) | {"player_id": key, "keepsakes": json.dumps(career.keepsakes)}
            for key, career in by_player.items()
        ]
        self._tx.write(delete(careers).where(careers.c.player_id.in_(list(by_player))))
        self._tx.write(insert(careers).values(realm=realm), rows)

    def join(self, kept: Player, other: Player) -> None:
        if (career := self.of(other.id)).nights:
            self.save(kept.realm, {kept.id: self.of(kept.id).joined_with(career)})

    def hall(self, realm: str, count: int) -> list[tuple[str, Career]]:
        """Returns the best careers, by wins and then by points."""
        order = (careers.c.wins.desc(), careers.c.points.desc(), careers.c.player_id)
        best = select(players.c.name, *_COLUMNS).join_from(careers, players)
        best = best.where(IS_RANKED)
        rows = self._tx.read(best.where(careers.c.realm == realm).order_by(*order).limit(count))
        return [(name, _career(record)) for name, *record in rows]


def _career(row: Sequence[Any]) -> Career:
    stored = {column.name: value for column, value in zip(_COLUMNS, row, strict=True)}
    keepsakes = tuple(Keepsake(*each) for each in json.loads(stored.pop("keepsakes")))
    return Career(**stored, keepsakes=keepsakes)


class DailyRecords:
    def __init__(self, tx: UnitOfWork) -> None:
        self._tx = tx

    def of(self, player: Player) -> DailyRecord:
        row = self._tx.read(select(daily_records).filter_by(player_id=player.id)).first()
        if row is None:
            return DailyRecord()
        tries = tuple(Try(*each) for each in json.loads(row.tries))
        return DailyRecord(row.day, tries, row.solved_on, row.streak, row.longest_streak)

    def on(self, day: int, player: Player | None) -> DailyRecord:
        return self.of(player).on(day) if player else DailyRecord(day)

    def save(self, player: Player, record: DailyRecord) -> None:
        row = asdict(record) | {"player_id": player.id, "tries": json.dumps(record.tries)}
        self._tx.upsert(daily_records, row)

    def join(self, kept: Player, other: Player) -> None:
        if (record := self.of(other)).day:
            self.save(kept, self.of(kept).joined_with(record))
