"""One transaction, and the way to each part of the store within it."""

from collections.abc import Sequence
from contextlib import AbstractContextManager

from sqlalchemy import Connection, bindparam, select, update

from bot.store.accounts import Accounts
from bot.store.bosses import Bosses
from bot.store.challenges import Challenges
from bot.store.gifts import Gifts
from bot.store.hero_cache import HeroCache, Revision
from bot.store.jobs import Jobs
from bot.store.leaderboards import Leaderboards
from bot.store.moderation.bans import Bans
from bot.store.moderation.hidden_names import HiddenNames
from bot.store.moderation.log import ModLog
from bot.store.moderation.seasons import Seasons
from bot.store.night.announcements import Announcements
from bot.store.night.careers import Careers
from bot.store.night.daily_records import DailyRecords
from bot.store.night.entries import NightEntries
from bot.store.night.nights import Night, Nights
from bot.store.night.weekly import Weekly
from bot.store.outbox import Outbox
from bot.store.players import Players
from bot.store.prepared import Prepared
from bot.store.realms import Realms
from bot.store.savepoints import Restore, Savepoint, WriteTracker
from bot.store.schema import applied_requests, world
from bot.store.write_buffer import WriteBuffer

_LOCK_WORLD = Prepared(select(world.c.secret, world.c.revision, world.c.actions).with_for_update())
_MOVE_WORLD_ON = Prepared(
    update(world).values(actions=bindparam("count"), revision=bindparam("next"))
)
_FIND_REQUESTS = select(applied_requests.c.key).where(
    applied_requests.c.key.in_(bindparam("keys", expanding=True))
)


class Transaction:
    """A database transaction. Opening one waits for other processes' locks.

    `finish` must come before the commit.
    """

    def __init__(self, connection: Connection, cache: HeroCache, tracker: WriteTracker) -> None:
        self._connection = connection
        self._cache = cache
        self._tracker = tracker
        self._buffer = WriteBuffer(connection, tracker)
        self._actions = 0
        self._must_write = False
        self._was_applied: dict[str, bool] = {}
        self.players = Players(connection, cache, self._buffer)
        self.realms = Realms(connection, cache.realms, on_change=self.players.forget)
        locked = _LOCK_WORLD.run(connection).one()
        self._revision = Revision(locked.revision, locked.actions)
        self.secret: str = locked.secret
        """What all dice derive from."""
        if cache.revision != self._revision:
            cache.clear()
        cache.revision = None  # Until the commit, it is ahead of the database.

    @property
    def has_changes(self) -> bool:
        return bool(self._actions) or self.players.has_changed or self._must_write

    def force_write(self) -> None:
        """Commit a new revision even if nothing has changed, to find out whether that works."""
        self._must_write = True

    def savepoint(self) -> AbstractContextManager[Savepoint]:
        """Around one command. Its writes stay unless it is rolled back. They do not nest."""
        return self._tracker.tracking(Savepoint(self._connection, self._snapshot))

    def upkeep(self) -> AbstractContextManager[None]:
        """Around writes made in passing, which are not among a savepoint's.

        A rollback keeps them, unless they came after a write that it undoes.
        """
        return self._tracker.upkeep()

    def _snapshot(self) -> Restore:
        restore_buffer, had_changed = self._buffer.snapshot(), self.players.has_changed

        def restore() -> None:
            restore_buffer()
            self._cache.clear()
            self.players.has_changed = had_changed

        return restore

    def finish(self) -> Revision:
        """Returns the revision that the commit will make."""
        self._buffer.write()
        if not self.has_changes:
            return self._revision
        revision = Revision(self._revision.number + 1, self._revision.actions + self._actions)
        _MOVE_WORLD_ON.run(self._connection, {"next": revision.number, "count": revision.actions})
        return revision

    @property
    def accounts(self) -> Accounts:
        self._buffer.write()
        return Accounts(self._connection, on_change=self.players.forget)

    def leaderboards(self, realm: str) -> Leaderboards:
        return Leaderboards(self._connection, realm, write_heroes=self._buffer.write)

    def bans(self, realm: str) -> Bans:
        return Bans(self._connection, realm, self._cache.bans, on_change=self.players.forget)

    def hidden_names(self, realm: str) -> HiddenNames:
        return HiddenNames(self._connection, realm)

    def mod_log(self, realm: str) -> ModLog:
        return ModLog(self._connection, realm)

    def seasons(self, realm: str) -> Seasons:
        self._buffer.write()
        return Seasons(self._connection, realm, on_change=self.players.forget)

    def bosses(self, realm: str) -> Bosses:
        return Bosses(self._connection, realm)

    @property
    def gifts(self) -> Gifts:
        return Gifts(self._connection, self.players)

    @property
    def challenges(self) -> Challenges:
        return Challenges(self._connection, self.players)

    @property
    def nights(self) -> Nights:
        return Nights(self._connection)

    def weekly(self, realm: str) -> Weekly:
        return Weekly(self._connection, realm)

    def entries(self, night: Night) -> NightEntries:
        return NightEntries(self._connection, night)

    @property
    def announcements(self) -> Announcements:
        return Announcements(self._connection)

    @property
    def jobs(self) -> Jobs:
        return Jobs(self._connection)

    @property
    def outbox(self) -> Outbox:
        return Outbox(self._connection)

    @property
    def careers(self) -> Careers:
        return Careers(self._connection)

    @property
    def daily_records(self) -> DailyRecords:
        return DailyRecords(self._connection)

    def look_up_requests(self, ids: Sequence[str]) -> None:
        if ids:
            found = set(self._connection.scalars(_FIND_REQUESTS, {"keys": ids}))
            self._was_applied = {request_id: request_id in found for request_id in ids}

    def was_applied(self, request_id: str) -> bool:
        """For one that was looked up."""
        return self._was_applied[request_id]

    def mark_applied(self, request_id: str | None) -> None:
        """Count a command that changed something, and remember its id if it has one."""
        self._actions += 1
        if request_id is not None:
            self._was_applied[request_id] = True
            self._buffer.add_request_id(request_id)
