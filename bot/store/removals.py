"""What becomes of a realm whose Discord server has removed the bot.

Its jobs are set aside, and one job takes their place: the one that deletes it. So a realm counts as
removed for as long as it has that job.
"""

from collections.abc import Iterator

from sqlalchemy import ColumnElement, Table, delete, exists, insert, select, tuple_

from bot.store.jobs import JobKind
from bot.store.schema import (
    heroes,
    identities,
    jobs,
    metadata,
    nights,
    outbox,
    players,
    realm_revisions,
    realms,
    seasons,
    stages,
    stopped_jobs,
    venues,
    weekly_nights,
)
from bot.store.unit_of_work import UnitOfWork

ROWS_AT_ONCE = 200
# These take many rows of other tables with them.
FEWER_AT_ONCE = {players: 20, nights: 1, seasons: 1}

# What was promised to a player is done even in a removed realm.
NEVER_STOPPED = (JobKind.REALM_DELETION, JobKind.FORGOTTEN_EXPIRY)
# In this order whatever is left is a game that works, should the bot be added again halfway.
_DELETED_FIRST = (stopped_jobs, weekly_nights, players)
# The first two go with their players. Other processes' caches depend on the revision.
_NOT_DELETED_HERE = (heroes, identities, jobs, realm_revisions)


def _tables_to_empty() -> Iterator[Table]:
    """Yields every table with a `realm`, so that a new one needs no mention here."""
    for table in dict.fromkeys((*_DELETED_FIRST, *reversed(metadata.sorted_tables))):
        if table not in _NOT_DELETED_HERE and ("realm" in table.c or table is realms):
            yield table


def _is_of(table: Table, realm: str) -> ColumnElement[bool]:
    return table.c["realm" if "realm" in table.c else "key"] == realm


class Removals:
    def __init__(self, tx: UnitOfWork) -> None:
        self._tx = tx

    def removed(self) -> set[str]:
        return set(
            self._tx.read(select(jobs.c.realm).filter_by(kind=JobKind.REALM_DELETION)).scalars()
        )

    def is_removed(self, realm: str) -> bool:
        found = select(jobs.c.due).filter_by(realm=realm, kind=JobKind.REALM_DELETION)
        return self._tx.read(found).first() is not None

    def stored(self) -> set[str]:
        """Returns the realms that hold anything."""
        has_players = exists().where(players.c.realm == realm_revisions.c.realm)
        played = select(realm_revisions.c.realm).where(has_players)
        others = (
            select(realms.c.key),
            *(select(table.c.realm) for table in (jobs, nights, venues)),
        )
        return set(self._tx.read(played.union(*others)).scalars())

    def stop_jobs(self, realm: str) -> None:
        """Sets its jobs aside, and drops what it had still to say."""
        running = (jobs.c.realm == realm, jobs.c.kind.not_in(NEVER_STOPPED))
        self._move(jobs, stopped_jobs, *running)
        self._tx.write(delete(outbox).filter_by(realm=realm))
        own = stages.c.night_id.in_(select(nights.c.id).filter_by(realm=realm))
        self._tx.write(stages.update().where(own).values(settled=True))

    def resume_jobs(self, realm: str) -> None:
        self._move(stopped_jobs, jobs, stopped_jobs.c.realm == realm)

    def delete_some(self, realm: str) -> None:
        if (table := self._next_to_empty(realm)) is not None:
            some = select(*table.primary_key).where(_is_of(table, realm))
            some = some.limit(FEWER_AT_ONCE.get(table, ROWS_AT_ONCE)).correlate(None)
            self._tx.write(delete(table).where(tuple_(*table.primary_key).in_(some)))
            self._tx.invalidate()

    def delete_all(self, realm: str) -> None:
        """Deletes the realm at once, which suits only a realm of one player."""
        self._tx.write(delete(jobs).filter_by(realm=realm))
        while not self.is_empty(realm):
            self.delete_some(realm)

    def is_empty(self, realm: str) -> bool:
        return self._next_to_empty(realm) is None

    def _next_to_empty(self, realm: str) -> Table | None:
        for table in _tables_to_empty():
            if self._tx.read(select(exists().where(_is_of(table, realm)))).scalar():
                return table
        return None

    def _move(self, source: Table, target: Table, *which: ColumnElement[bool]) -> None:
        replaced = tuple_(*target.primary_key).in_(select(*source.primary_key).where(*which))
        self._tx.write(delete(target).where(replaced))
        self._tx.write(insert(target).from_select(source.c.keys(), select(source).where(*which)))
        self._tx.write(delete(source).where(*which))
