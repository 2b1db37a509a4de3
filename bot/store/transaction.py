"""One transaction, and the way to each part of the store within it."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import Connection, bindparam, delete, select

from bot.messages.request import HOME_REALM
from bot.store.accounts import Accounts
from bot.store.announcements import Announcements
from bot.store.bans import Bans
from bot.store.finest import Finest
from bot.store.hidden_names import HiddenNames
from bot.store.inbox import Inbox, is_kept
from bot.store.internals.hero_cache import HeroCache
from bot.store.jobs import Jobs
from bot.store.leaderboards import Leaderboards
from bot.store.links import Links, is_void
from bot.store.outbox import Outbox
from bot.store.payouts import Payouts
from bot.store.players import Players
from bot.store.realms import Realms
from bot.store.removals import Removals
from bot.store.schema import applied_requests, links, opened_hands, outbox, proposals
from bot.store.seasons import Seasons
from bot.store.unit_of_work import UnitOfWork

_FIND_REQUESTS = select(applied_requests.c.key).where(
    applied_requests.c.key.in_(bindparam("keys", expanding=True))
)


class Transaction(UnitOfWork):
    """A unit of work, with the parts of the store that every feature shares."""

    def __init__(self, connection: Connection, cache: HeroCache, realms: list[str]) -> None:
        super().__init__(connection, cache, realms)
        self._was_applied: dict[str, bool] = {}
        self.players = Players(self, self._pay)
        self.realms = Realms(self)
        self.announcements = Announcements(self)
        self.outbox = Outbox(self, self.announcements)
        self.inbox = Inbox(self)
        self.jobs = Jobs(self)
        self.links = Links(self)
        self.payouts = Payouts(self)

    def drop(self) -> None:
        super().drop()
        self.announcements.forget()

    @property
    def accounts(self) -> Accounts:
        self.flush()
        return Accounts(self)

    def leaderboards(self, realm: str) -> Leaderboards:
        return Leaderboards(self, realm)

    def finest(self, realm: str) -> Finest:
        return Finest(self, realm)

    def bans(self, realm: str) -> Bans:
        return Bans(self, realm)

    def hidden_names(self, realm: str) -> HiddenNames:
        return HiddenNames(self, self.realms, realm)

    @property
    def removals(self) -> Removals:
        self.flush()
        return Removals(self)

    def seasons(self, realm: str) -> Seasons:
        self.flush()
        return Seasons(self, realm)

    def _pay(self, player_id: int) -> None:
        with self.upkeep():  # It is owed whatever becomes of the command that reads them.
            self.payouts.pay(player_id)

    def delete_expired(self, now: datetime) -> None:
        """Deletes the rows that every reader already passes over, locking only their realms."""
        for table, is_over in (
            (links, is_void(now)),
            (opened_hands, opened_hands.c.expires <= now),
        ):
            if self.read(select(table).where(is_over).limit(1)).first():
                self.hold(HOME_REALM)  # These belong to no realm.
                self.write(delete(table).where(is_over))
        for table, is_over in ((proposals, ~is_kept(now)), (outbox, outbox.c.expires <= now)):
            if realms := self.read(select(table.c.realm).where(is_over).distinct()).scalars().all():
                self.hold(*realms)
                self.write(delete(table).where(is_over, table.c.realm.in_(realms)))

    def look_up_requests(self, ids: Sequence[str]) -> None:
        if ids:
            found = set(self.read(_FIND_REQUESTS, {"keys": ids}).scalars())
            self._was_applied = {request_id: request_id in found for request_id in ids}

    def was_applied(self, request_id: str) -> bool:
        """Whether a request was carried out before. Its id must have been looked up."""
        return self._was_applied[request_id]

    def mark_applied(self, realm: str, request_id: str | None) -> None:
        """Counts a command that changed something, and remembers its id if it has one."""
        self.note_change(realm, actions=1)
        if request_id is not None:
            self._was_applied[request_id] = True
            self.staged.request_ids.append(request_id)
