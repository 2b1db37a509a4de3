"""The reads, writes, locks and cache of one transaction, in which each command is a unit."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import (
    CompoundSelect,
    Connection,
    CursorResult,
    Delete,
    NestedTransaction,
    Select,
    Table,
    UpdateBase,
    bindparam,
    delete,
    select,
)
from sqlalchemy.dialects import postgresql, sqlite

from bot.store.internals.hero_cache import HeroCache, HeroSlot
from bot.store.internals.realm_locks import RealmLocks
from bot.store.internals.write_buffer import WriteBuffer
from bot.store.records import HeroRecord

T = TypeVar("T")
Params = Mapping[str, Any]
Query = Select[*tuple[Any, ...]] | CompoundSelect[*tuple[Any, ...]]
Rows = CursorResult[*tuple[Any, ...]]


class _Savepoint(NamedTuple):
    nested: NestedTransaction
    realms_held: set[str]


class UnitOfWork:
    """Opening one waits for other processes' locks. `finish` must come before the commit."""

    def __init__(self, connection: Connection, cache: HeroCache, realms: list[str]) -> None:
        self._connection = connection
        self.cache = cache
        self._locks = RealmLocks(connection, cache)
        self._buffer = WriteBuffer()
        self.staged = self._buffer
        """Where changes go: a command's own buffer, and between commands the transaction's."""
        self._savepoint: _Savepoint | None = None
        self.secret = self._locks.take(realms)
        """The secret from which all dice derive."""

    def read(self, query: Query, values: Params | None = None) -> Rows:
        return self._connection.execute(query, values)

    def write(self, statement: UpdateBase, values: Params | Sequence[Params] | None = None) -> Rows:
        """Runs an insert, update or delete, which is undone if the command is refused."""
        self._before_sql()
        return self._connection.execute(statement, values)

    def upsert(self, table: Table, row: Params, key: Sequence[str] = ()) -> None:
        """Inserts the row, or updates the one with the same `key`: by default, the primary key."""
        key = key or table.primary_key.columns.keys()
        is_sqlite = self._connection.dialect.name == "sqlite"
        added = (sqlite.insert(table) if is_sqlite else postgresql.insert(table)).values(row)
        changed = {column: added.excluded[column] for column in row if column not in key}
        self.write(added.on_conflict_do_update(index_elements=key, set_=changed).inline())

    def keep_newest(self, table: Table, realm: str, count: int) -> None:
        """Deletes all but the realm's `count` rows with the highest ids."""
        self.write(_pruning(table), {"of": realm, "kept": count})

    def flush(self) -> None:
        """Writes out saved heroes and journals. SQL that reads those tables must come after it."""
        self._buffer.write(self._connection)
        if self.staged.has_rows:
            self._before_sql()
            self.staged.write(self._connection)

    def hold(self, *realms: str) -> bool:
        """Locks more realms. True if any was not held, so that what was read of it may be stale."""
        if wanted := [realm for realm in realms if realm not in self._locks.revisions]:
            self._locks.take(wanted)
        return bool(wanted)

    def cached(self, slot: str, realm: str, key: Hashable, load: Callable[[], T]) -> T:
        """Returns what `load` reads from a held realm, and remembers it for later transactions.

        Whoever changes what it read must call `invalidate`. None is not remembered.
        """
        remembered = self.cache.slots[slot]
        value: T | None = remembered.get((realm, key))
        if value is None:
            value = load()
            remembered.put((realm, key), value)
        return value

    def invalidate(self) -> None:
        """Tells every process that SQL has changed something that is cached of the held realms."""
        self.cache.clear()
        for realm in self._locks.revisions:
            self.note_change(realm)

    def note_change(self, realm: str, actions: int = 0) -> None:
        """Raises the realm's revision at the commit, and its count of actions by so many."""
        self.staged.realms[realm] = self.staged.realms.get(realm, 0) + actions

    def unwritten_hero(self, slot: HeroSlot) -> HeroRecord | None:
        saved = self.staged.heroes.get(slot) or self._buffer.heroes.get(slot)
        return saved[0] if saved else None

    def begin_command(self) -> None:
        """Stages all changes from here until `keep` or `drop`."""
        self.staged = WriteBuffer()

    @property
    def has_staged(self) -> bool:
        """Whether the running command has changed anything."""
        is_running = self.staged is not self._buffer
        return is_running and (self._savepoint is not None or self.staged.has_rows)

    def keep(self) -> None:
        """Ends the command, if one has begun, and hands its changes to the transaction."""
        if self._savepoint:
            self._savepoint.nested.commit()
        if self.staged is not self._buffer:
            self._buffer.extend(self.staged)
        self.staged, self._savepoint = self._buffer, None

    def drop(self) -> None:
        """Ends the command, and undoes its changes. The rest of the batch stands."""
        for slot in self.staged.heroes:
            self.cache.heroes.take(slot)
        if self._savepoint:
            self._savepoint.nested.rollback()
            self._locks.note_release(keeping=self._savepoint.realms_held)
            self.cache.clear()
        self.staged, self._savepoint = self._buffer, None

    @contextmanager
    def upkeep(self) -> Iterator[None]:
        """Wraps writes that stand even if the command is refused, and do not count as its action.

        After the command's first change it is staged like the rest, as it may build on that.
        """
        staged = self.staged
        if not self.has_staged:
            self.staged = self._buffer
        try:
            yield
        finally:
            self.staged = staged

    def _before_sql(self) -> None:
        """Takes the command's savepoint. Most only save a hero, and so never need one."""
        if self.staged is not self._buffer and self._savepoint is None:
            self._buffer.write(self._connection)  # Or a rollback would take others' rows with it.
            held = set(self._locks.revisions)
            self._savepoint = _Savepoint(self._connection.begin_nested(), held)

    @property
    def has_changes(self) -> bool:
        return bool(self._buffer.realms)

    def finish(self) -> dict[str, int]:
        """Returns the revision that the commit will make of each realm that is held."""
        self._buffer.write(self._connection)
        self._locks.raise_revisions(self._buffer.realms)
        return self._locks.revisions


@cache
def _pruning(table: Table) -> Delete:
    is_here = table.c.realm == bindparam("of")
    older = select(table.c.id).where(is_here).order_by(table.c.id.desc()).offset(bindparam("kept"))
    return delete(table).where(is_here, table.c.id <= older.limit(1).scalar_subquery())
