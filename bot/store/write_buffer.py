"""The writes that nearly every command makes. They wait, so that a batch makes each kind once."""

import orjson
from sqlalchemy import BindParameter, Connection, bindparam, delete, func, insert, select, update

from bot.store.documents import dump_hero
from bot.store.hero_cache import Slot
from bot.store.prepared import Prepared
from bot.store.records import HeroRecord, JournalEntry
from bot.store.schema import applied_requests, heroes, journal

JOURNAL_LENGTH = 20
REQUESTS_REMEMBERED = 10_000
# Old rows go at every so many new ones, which spares most commands a statement.
PRUNE_EVERY = 20


def _given(*columns: str) -> dict[str, BindParameter[object]]:
    return {column: bindparam(column) for column in columns}


_SAVE_HERO = Prepared(
    update(heroes)
    .where(heroes.c.id == bindparam("hero_id"))
    .values(_given("actions", "fame", "document"))
)
_ADD_TO_JOURNAL = Prepared(insert(journal))
_PRUNE_JOURNAL = Prepared(
    delete(journal).where(
        journal.c.hero_id == bindparam("hero_id"), journal.c.action <= bindparam("last")
    )
)
_ADD_REQUEST = Prepared(insert(applied_requests).values(_given("key")).inline())
_NEWEST_REQUEST = select(func.max(applied_requests.c.id)).scalar_subquery()
_PRUNE_REQUESTS = Prepared(
    delete(applied_requests).where(applied_requests.c.id <= _NEWEST_REQUEST - bindparam("kept"))
)


class WriteBuffer:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.heroes: dict[Slot, tuple[HeroRecord, int]] = {}
        """Each with its fame."""
        self.journal: list[tuple[int, JournalEntry]] = []
        self.request_ids: list[str] = []

    def write(self) -> None:
        """Before the commit, and before any SQL that reads heroes or journals."""
        if self.heroes:
            _SAVE_HERO.run(self._connection, [_hero_row(*saved) for saved in self.heroes.values()])
            self.heroes.clear()
        if self.journal:
            self._write_journal()
            self.journal.clear()
        if self.request_ids:
            _ADD_REQUEST.run(self._connection, [{"key": key} for key in self.request_ids])
            _PRUNE_REQUESTS.run(self._connection, {"kept": REQUESTS_REMEMBERED})
            self.request_ids.clear()

    def _write_journal(self) -> None:
        rows = [
            {
                "hero_id": hero_id,
                "action": action,
                "command": command,
                "rolls": orjson.dumps(rolls, default=tuple).decode(),
            }
            for hero_id, (action, command, rolls) in self.journal
        ]
        _ADD_TO_JOURNAL.run(self._connection, rows)
        if old := [
            {"hero_id": hero_id, "last": entry.action - JOURNAL_LENGTH}
            for hero_id, entry in self.journal
            if entry.action % PRUNE_EVERY == 0
        ]:
            _PRUNE_JOURNAL.run(self._connection, old)


def _hero_row(record: HeroRecord, fame: int) -> dict[str, object]:
    document = dump_hero(record.hero)
    return {"hero_id": record.id, "actions": record.actions, "fame": fame, "document": document}
