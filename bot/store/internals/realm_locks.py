"""Locks realms for a transaction, and keeps the cache true to their revisions."""

from collections.abc import Callable

from sqlalchemy import Connection, Integer, bindparam, func, insert, literal_column, select, update

from bot.store.internals.hero_cache import HeroCache
from bot.store.internals.prepared import Prepared
from bot.store.internals.savepoints import Restore
from bot.store.schema import realm_revisions, world

Hold = Callable[..., bool]
"""`RealmLocks.hold`, for those that find out a row's realm only by reading it."""

# The table's own number keeps apart two games in one database.
_GAME = literal_column(f"'{realm_revisions.name}'::regclass::oid::integer", Integer)
_LOCK = Prepared(select(func.pg_advisory_xact_lock(_GAME, func.hashtext(bindparam("realm")))))
_READ = select(world.c.secret, realm_revisions.c.realm, realm_revisions.c.revision).outerjoin(
    realm_revisions, realm_revisions.c.realm.in_(bindparam("realms", expanding=True))
)
_ADD = Prepared(insert(realm_revisions))
_RAISE = Prepared(
    update(realm_revisions)
    .where(realm_revisions.c.realm == bindparam("key"))
    .values(revision=bindparam("revision"), actions=realm_revisions.c.actions + bindparam("more"))
)


class RealmLocks:
    secret: str
    """What all dice derive from. It is read along with the revisions."""

    def __init__(self, connection: Connection, cache: HeroCache) -> None:
        self._connection = connection
        self._cache = cache
        self._revisions: dict[str, int] = {}
        """Of the realms that are held."""
        self._changes: dict[str, int] = {}
        """The realms that have changed, each with its number of actions, which may be 0."""

    @property
    def has_changes(self) -> bool:
        return bool(self._changes)

    def hold(self, *realms: str) -> bool:
        """Until the commit. True if any was not held yet, so what was read of it may be stale."""
        if wanted := set(realms).difference(self._revisions):
            self.take(list(wanted))
        return bool(wanted)

    def take(self, realms: list[str]) -> None:
        # In one order, so that two batches cannot each wait for the other. SQLite locks the file.
        if realms and self._connection.dialect.name == "postgresql":
            _LOCK.run(self._connection, [{"realm": realm} for realm in sorted(realms)])
        rows = self._connection.execute(_READ, {"realms": realms}).all()
        self.secret = rows[0].secret
        stored = {row.realm: row.revision for row in rows}
        for realm in realms:
            self._revisions[realm] = stored.get(realm, 0)
            # Until the commit the cache is ahead of the database, so it is good for no revision.
            if self._cache.revisions.take(realm) != self._revisions[realm]:
                self._cache.drop(realm)

    def note_change(self, realm: str, actions: int = 0) -> None:
        """What other processes remember of the realm is now out of date."""
        self._changes[realm] = self._changes.get(realm, 0) + actions

    def forget(self) -> None:
        """After SQL has changed something that is cached."""
        self._cache.clear()
        for realm in self._revisions:
            self.note_change(realm)

    def snapshot(self) -> Restore:
        """Rolling back to a savepoint also gives up the locks that were taken since."""
        held = self._revisions.copy(), self._changes.copy()

        def restore() -> None:
            self._revisions, self._changes = held
            self._cache.clear()

        return restore

    def finish(self) -> dict[str, int]:
        """Returns the revisions that the commit will make."""
        for realm, actions in self._changes.items():
            revision = self._revisions[realm] = self._revisions[realm] + 1
            if revision == 1:
                _ADD.run(self._connection, {"realm": realm, "revision": 1, "actions": actions})
            else:
                _RAISE.run(self._connection, {"key": realm, "revision": revision, "more": actions})
        return self._revisions
