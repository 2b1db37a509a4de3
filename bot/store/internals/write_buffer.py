"""The writes that nearly every command makes. They wait, so that a batch makes each kind once."""

from typing import Self
from zlib import crc32

import orjson
from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from bot.store.documents import dump_hero
from bot.store.internals.hero_cache import HeroSlot
from bot.store.internals.owed import current_season
from bot.store.records import HeroRecord, JournalEntry
from bot.store.schema import applied_requests, heroes, journal

JOURNAL_LENGTH = 20
REQUESTS_REMEMBERED = 10_000
# Old rows go at every so many new ones, which spares most commands a statement.
PRUNE_EVERY = 20
PRUNE_REQUESTS_EVERY = 500
"""On average. The table is all realms', so two processes that prune it together take turns."""

_SAVE_HERO = (
    update(heroes)
    .where(heroes.c.id == bindparam("hero_id"))
    .values(season=current_season(heroes.c.realm))
)
_ADD_TO_JOURNAL = insert(journal)
_PRUNE_JOURNAL = delete(journal).where(
    journal.c.hero_id == bindparam("hero_id"), journal.c.action <= bindparam("last")
)
_ADD_REQUEST = insert(applied_requests).inline()
_NEWEST_REQUEST = select(func.max(applied_requests.c.id)).scalar_subquery()
_PRUNE_REQUESTS = delete(applied_requests).where(
    applied_requests.c.id <= _NEWEST_REQUEST - bindparam("kept")
)


class WriteBuffer:
    def __init__(self) -> None:
        self.heroes: dict[HeroSlot, tuple[HeroRecord, int]] = {}
        """Each saved hero, with the fame that it is ranked by."""
        self.journal: list[tuple[int, JournalEntry]] = []
        """Each new entry, after its hero's id."""
        self.request_ids: list[str] = []
        self.realms: dict[str, int] = {}
        """The realms that have changed, each with its number of actions, which may be 0."""

    @property
    def has_rows(self) -> bool:
        return bool(self.heroes or self.journal or self.request_ids)

    def extend(self, later: Self) -> None:
        self.heroes |= later.heroes
        self.journal += later.journal
        self.request_ids += later.request_ids
        for realm, actions in later.realms.items():
            self.realms[realm] = self.realms.get(realm, 0) + actions

    def write(self, connection: Connection) -> None:
        """Writes and forgets the rows. The realms' revisions wait for the commit."""
        if self.heroes:
            connection.execute(_SAVE_HERO, [_hero_row(*saved) for saved in self.heroes.values()])
        if self.journal:
            connection.execute(_ADD_TO_JOURNAL, [_journal_row(*added) for added in self.journal])
            if old := [
                {"hero_id": hero_id, "last": entry.action - JOURNAL_LENGTH}
                for hero_id, entry in self.journal
                if entry.action % PRUNE_EVERY == 0
            ]:
                connection.execute(_PRUNE_JOURNAL, old)
        if self.request_ids:
            connection.execute(_ADD_REQUEST, [{"key": key} for key in self.request_ids])
            if any(crc32(key.encode()) % PRUNE_REQUESTS_EVERY == 0 for key in self.request_ids):
                connection.execute(_PRUNE_REQUESTS, {"kept": REQUESTS_REMEMBERED})
        self.heroes, self.journal, self.request_ids = {}, [], []


def _hero_row(record: HeroRecord, fame: int) -> dict[str, object]:
    return {
        "hero_id": record.id,
        "actions": record.actions,
        "fame": fame,
        "document": dump_hero(record.hero),
        "played_at": record.played_at,
    }


def _journal_row(hero_id: int, entry: JournalEntry) -> dict[str, object]:
    rolls = orjson.dumps(entry.rolls, default=tuple).decode()
    return {"hero_id": hero_id, "action": entry.action, "command": entry.command, "rolls": rolls}
