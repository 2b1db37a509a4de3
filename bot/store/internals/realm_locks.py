"""Locks realms for a transaction, and keeps the cache true to their revisions."""

from collections.abc import Collection, Mapping

from sqlalchemy import Connection, Integer, bindparam, func, insert, literal_column, select, update

from bot.store.internals.hero_cache import HeroCache
from bot.store.schema import realm_revisions, world

# The table's own number keeps apart two games in one database.
_GAME = literal_column(f"'{realm_revisions.name}'::regclass::oid::integer", Integer)
_LOCK = select(func.pg_advisory_xact_lock(_GAME, func.hashtext(bindparam("realm"))))
_READ = select(world.c.secret, realm_revisions.c.realm, realm_revisions.c.revision).outerjoin(
    realm_revisions, realm_revisions.c.realm.in_(bindparam("realms", expanding=True))
)
_ADD = insert(realm_revisions)
_RAISE = (
    update(realm_revisions)
    .where(realm_revisions.c.realm == bindparam("key"))
    .values(actions=realm_revisions.c.actions + bindparam("more"))
)


class RealmLocks:
    def __init__(self, connection: Connection, cache: HeroCache) -> None:
        self._connection = connection
        self._cache = cache
        self.revisions: dict[str, int] = {}
        """The realms that are held, each with its revision."""

    def take(self, realms: list[str]) -> str:
        """Locks them until the commit. Returns the game's secret, which the same query reads."""
        # In one order, so that two batches cannot each wait for the other. SQLite locks the file.
        if realms and self._connection.dialect.name == "postgresql":
            self._connection.execute(_LOCK, [{"realm": realm} for realm in sorted(realms)])
        rows = self._connection.execute(_READ, {"realms": realms}).all()
        stored = {realm: revision for _, realm, revision in rows}
        for realm in set(realms):
            self.revisions[realm] = stored.get(realm, 0)
            # Until the commit the cache is ahead of the database, so it is good for no revision.
            if self._cache.revisions.take(realm) != self.revisions[realm]:
                self._cache.drop(realm)
        return str(rows[0].secret)

    def note_release(self, keeping: Collection[str]) -> None:
        """Rolling back to a savepoint gives up the locks that were taken since."""
        self.revisions = {realm: self.revisions[realm] for realm in keeping}

    def raise_revisions(self, actions_by_realm: Mapping[str, int]) -> None:
        for realm, actions in actions_by_realm.items():
            revision = self.revisions[realm] = self.revisions[realm] + 1
            if revision == 1:
                self._connection.execute(_ADD, {"realm": realm, "revision": 1, "actions": actions})
            else:
                self._connection.execute(
                    _RAISE, {"key": realm, "revision": revision, "more": actions}
                )
