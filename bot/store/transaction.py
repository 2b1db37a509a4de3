"""One transaction, and the way to each part of the store within it."""

from collections.abc import Sequence
from contextlib import AbstractContextManager

from sqlalchemy import Connection, bindparam, select

from bot.store.accounts import Accounts
from bot.store.community.bosses import Bosses
from bot.store.community.challenges import Challenges
from bot.store.community.gifts import Gifts
from bot.store.community.leaderboards import Leaderboards
from bot.store.internals.hero_cache import HeroCache
from bot.store.internals.realm_locks import RealmLocks
from bot.store.internals.savepoints import Restore, Savepoint, WriteTracker
from bot.store.internals.write_buffer import WriteBuffer
from bot.store.jobs import Jobs
from bot.store.links import Links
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
from bot.store.realms import Realms
from bot.store.schema import applied_requests

_FIND_REQUESTS = select(applied_requests.c.key).where(
    applied_requests.c.key.in_(bindparam("keys", expanding=True))
)


class Transaction:
    """A database transaction. Opening one waits for other processes' locks on those realms.

    `finish` must come before the commit.
    """

    def __init__(
        self, connection: Connection, cache: HeroCache, tracker: WriteTracker, realms: list[str]
    ) -> None:
        self._connection = connection
        self._cache = cache
        self._tracker = tracker
        self._buffer = WriteBuffer(connection, tracker)
        self._locks = RealmLocks(connection, cache)
        self._was_applied: dict[str, bool] = {}
        self.players = Players(connection, cache, self._buffer, self._locks)
        self.realms = Realms(connection, cache.realms, on_change=self._locks.forget)
        self.announcements = Announcements(connection)
        self._locks.take(realms)

    @property
    def secret(self) -> str:
        """What all dice derive from."""
        return self._locks.secret

    @property
    def has_changes(self) -> bool:
        return self._locks.has_changes

    def force_write(self, realm: str) -> None:
        """Commit a new revision even if nothing has changed, to find out whether that works."""
        self._locks.note_change(realm)

    def savepoint(self) -> AbstractContextManager[Savepoint]:
        """Around one command. Its writes stay unless it is rolled back. They do not nest."""
        return self._tracker.tracking(Savepoint(self._connection, self._snapshot))

    def upkeep(self) -> AbstractContextManager[None]:
        """Around writes made in passing, which are not among a savepoint's.

        A rollback keeps them, unless they came after a write that it undoes.
        """
        return self._tracker.upkeep()

    def _snapshot(self) -> Restore:
        restore_buffer, restore_locks = self._buffer.snapshot(), self._locks.snapshot()

        def restore() -> None:
            restore_buffer()
            restore_locks()
            self.announcements.forget()

        return restore

    def finish(self) -> dict[str, int]:
        """Returns the revision that the commit will make of each realm that is held."""
        self._buffer.write()
        return self._locks.finish()

    @property
    def accounts(self) -> Accounts:
        self._buffer.write()
        return Accounts(self._connection, self._locks)

    @property
    def links(self) -> Links:
        return Links(self._connection)

    def leaderboards(self, realm: str) -> Leaderboards:
        return Leaderboards(self._connection, realm, write_heroes=self._buffer.write)

    def bans(self, realm: str) -> Bans:
        self._locks.hold(realm)
        return Bans(self._connection, realm, self._cache.bans, on_change=self._locks.forget)

    def hidden_names(self, realm: str) -> HiddenNames:
        return HiddenNames(self._connection, realm)

    def mod_log(self, realm: str) -> ModLog:
        return ModLog(self._connection, realm)

    def seasons(self, realm: str) -> Seasons:
        self._buffer.write()
        return Seasons(self._connection, realm, on_change=self._locks.forget)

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
        return Nights(self._connection, self._locks.hold)

    def weekly(self, realm: str) -> Weekly:
        return Weekly(self._connection, realm)

    def entries(self, night: Night) -> NightEntries:
        return NightEntries(self._connection, night, self._cache.rounds)

    @property
    def jobs(self) -> Jobs:
        return Jobs(self._connection)

    @property
    def outbox(self) -> Outbox:
        return Outbox(self._connection, self.announcements, self._locks.hold)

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

    def mark_applied(self, realm: str, request_id: str | None) -> None:
        """Count a command that changed something, and remember its id if it has one."""
        self._locks.note_change(realm, actions=1)
        if request_id is not None:
            self._was_applied[request_id] = True
            self._buffer.add_request_id(request_id)
