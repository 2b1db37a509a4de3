"""Each player's tries at the daily hand, and their streak."""

import json
from dataclasses import asdict

from sqlalchemy import Connection, delete, insert, select

from bot.rules.night.daily import DailyRecord, Try
from bot.store.records import Player
from bot.store.schema import daily_records


class DailyRecords:
    def __init__(self, connection: Connection) -> None:
        self._execute = connection.execute

    def of(self, player: Player) -> DailyRecord:
        row = self._execute(select(daily_records).filter_by(player_id=player.id)).first()
        if row is None:
            return DailyRecord()
        tries = tuple(Try(*each) for each in json.loads(row.tries))
        return DailyRecord(row.day, tries, row.solved_on, row.streak, row.longest_streak)

    def save(self, player: Player, record: DailyRecord) -> None:
        row = asdict(record) | {"player_id": player.id, "tries": json.dumps(record.tries)}
        self._execute(delete(daily_records).filter_by(player_id=player.id))
        self._execute(insert(daily_records).values(row))

    def join(self, kept: Player, other: Player) -> None:
        if (record := self.of(other)).day:
            self.save(kept, self.of(kept).joined_with(record))
