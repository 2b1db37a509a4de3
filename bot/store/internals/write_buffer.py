"""The writes that nearly every command makes. They wait, so that a batch makes each kind once."""

from zlib import crc32

import orjson
from sqlalchemy import BindParameter, Connection, bindparam, delete, func, insert, select, update

from bot.store.documents import dump_hero
from bot.store.internals.hero_cache import Slot
from bot.store.internals.prepared import Prepared
from bot.store.internals.savepoints import Restore, WriteTracker
from bot.store.records import HeroRecord, JournalEntry
from bot.store.schema import applied_requests, heroes, journal

JOURNAL_LENGTH = 20
REQUESTS_REMEMBERED = 10_000
# Old rows go at every so many new ones, which spares most commands a statement.
PRUNE_EVERY = 20
PRUNE_REQUESTS_EVERY = 500
"""On average. The table is all realms', so two processes that prune it together take turns."""


def _given(*columns: str) -> dict[str, BindParameter[object]]:
    return {column: bindparam(column) for column in columns}


_SAVE_HERO = Prepared(
    update(heroes)
    .where(heroes.c.id == bindparam("hero_id"))
    .values(_given("actions", "fame", "document", "season_ended"))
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
    def __init__(self, connection: Connection, tracker: WriteTracker) -> None:
        self._connection = connection
        self._tracker = tracker
        self._heroes: dict[Slot, tuple[HeroRecord, int]] = {}
        """Each with its fame."""
        self._journal: list[tuple[int, JournalEntry]] = []
        self._request_ids: list[str] = []

    def unwritten_hero(self, slot: Slot) -> HeroRecord | None:
        return self._heroes[slot][0] if slot in self._heroes else None

    def save_hero(self, slot: Slot, record: HeroRecord, fame: int) -> None:
        self._tracker.before_write()
        self._heroes[slot] = (record, fame)

    def add_to_journal(self, hero_id: int, entry: JournalEntry) -> None:
        self._tracker.before_write()
        self._journal.append((hero_id, entry))

    def add_request_id(self, request_id: str) -> None:
        self._tracker.before_write()
        self._request_ids.append(request_id)

    def snapshot(self) -> Restore:
        held = self._heroes.copy(), self._journal.copy(), self._request_ids.copy()

        def restore() -> None:
            self._heroes, self._journal, self._request_ids = held

        return restore

    def write(self) -> None:
        """Before the commit, and before any SQL that reads heroes or journals."""
        # A command that only reads may be the one to write out what earlier commands saved.
        with self._tracker.upkeep():
            if self._heroes:
                rows = [_hero_row(*saved) for saved in self._heroes.values()]
                _SAVE_HERO.run(self._connection, rows)
                self._heroes.clear()
            if self._journal:
                self._write_journal()
                self._journal.clear()
            if self._request_ids:
                _ADD_REQUEST.run(self._connection, [{"key": key} for key in self._request_ids])
                if any(
                    crc32(key.encode()) % PRUNE_REQUESTS_EVERY == 0 for key in self._request_ids
                ):
                    _PRUNE_REQUESTS.run(self._connection, {"kept": REQUESTS_REMEMBERED})
                self._request_ids.clear()

    def _write_journal(self) -> None:
        rows = [
            {
                "hero_id": hero_id,
                "action": action,
                "command": command,
                "rolls": orjson.dumps(rolls, default=tuple).decode(),
            }
            for hero_id, (action, command, rolls) in self._journal
        ]
        _ADD_TO_JOURNAL.run(self._connection, rows)
        if old := [
            {"hero_id": hero_id, "last": entry.action - JOURNAL_LENGTH}
            for hero_id, entry in self._journal
            if entry.action % PRUNE_EVERY == 0
        ]:
            _PRUNE_JOURNAL.run(self._connection, old)


def _hero_row(record: HeroRecord, fame: int) -> dict[str, object]:
    document = dump_hero(record.hero)
    return {
        "hero_id": record.id,
        "actions": record.actions,
        "fame": fame,
        "document": document,
        "season_ended": False,
    }
