"""Moves everything of one realm into the home realm, in one transaction. No hero is deleted."""

from collections.abc import Callable
from dataclasses import replace

from sqlalchemy import ColumnElement, Table, case, delete, insert, select, update

from bot.messages.request import HOME_REALM
from bot.store import schema
from bot.store.jobs import JobKind
from bot.store.mentions import is_rival
from bot.store.realms import Realm
from bot.store.records import Player
from bot.store.schema import (
    boss_attackers,
    bosses,
    firsts,
    identities,
    jobs,
    nights,
    outbox,
    players,
    realm_revisions,
    seasons,
    venues,
    weekly_nights,
)
from bot.store.transaction import Transaction

# The table whose row a job works on. The job is dropped if that row is, as is any kind that is not
# listed: a realm's deletion must never run in the home realm.
JOBS_FOLLOW: dict[JobKind, Table | None] = {
    JobKind.NIGHT_CLOCK: None,
    JobKind.NIGHT_EXPIRY: None,
    JobKind.BAN_EXPIRY: None,
    JobKind.DAILY: None,
    JobKind.PAYOUTS: None,
    JobKind.FORGOTTEN_EXPIRY: None,
    JobKind.BOSS_WEEK: bosses,
    JobKind.WEEKLY_NIGHT: weekly_nights,
    JobKind.WEEKLY_REMINDER: weekly_nights,
}


class Joining:
    """Joins a realm to the home realm. Both must be held."""

    def __init__(
        self, tx: Transaction, realm: str, unite: Callable[[Player, Player], None]
    ) -> None:
        """`unite` makes one player of two, for someone who has played in both realms."""
        self._tx = tx
        self._realm = realm
        self._unite = unite

    def is_needed(self) -> bool:
        """Whether anything has been done in the realm since it was last joined."""
        self._tx.flush()
        acted = (
            select(realm_revisions)
            .filter_by(realm=self._realm)
            .where(realm_revisions.c.actions > 0)
        )
        played = select(players.c.id).filter_by(realm=self._realm)
        return bool(self._tx.read(select(acted.exists() | played.exists())).scalar())

    def run(self) -> None:
        self._tx.flush()
        for table, rule in RULES.items():
            rule(self, table)
        self._tx.invalidate()

    def _move(self, table: Table, *conditions: ColumnElement[bool]) -> None:
        self._tx.write(
            update(table).filter_by(realm=self._realm).where(*conditions).values(realm=HOME_REALM)
        )

    def _drop(self, table: Table, *conditions: ColumnElement[bool]) -> None:
        self._tx.write(delete(table).filter_by(realm=self._realm).where(*conditions))

    def _has(self, table: Table, realm: str) -> bool:
        return self._tx.read(select(table).filter_by(realm=realm).limit(1)).first() is not None

    def _fill_gaps(self, table: Table) -> None:
        """Where both realms have a row, home keeps its own."""
        self._drop(table, _has_twin(table, HOME_REALM))
        self._move(table)

    def _keep_earliest(self, table: Table, column: str) -> None:
        is_beaten = _has_twin(table, self._realm, earlier_in=column)
        self._tx.write(delete(table).filter_by(realm=HOME_REALM).where(is_beaten))
        self._fill_gaps(table)

    def _firsts(self, table: Table) -> None:
        """Keeps the earlier claim, unless it is that of a terminal player who has no community."""
        is_void = (_has_twin(table, self._realm), ~is_rival(table.c.player_id))
        self._tx.write(delete(table).filter_by(realm=HOME_REALM).where(*is_void))
        self._keep_earliest(table, "at")

    def _jobs(self, table: Table) -> None:
        carried = [
            k for k, of in JOBS_FOLLOW.items() if of is None or not self._has(of, HOME_REALM)
        ]
        self._drop(table, table.c.kind.not_in(carried))
        self._keep_earliest(table, "due")

    def _outbox(self, table: Table) -> None:
        if self._has(weekly_nights, HOME_REALM):
            self._drop(table, table.c.cue.is_not(None), table.c.night_id.is_(None))
        self._move(table)

    def _payouts(self, table: Table) -> None:
        """Payouts follow the boss, as all that were earned have been paid by now."""
        if self._has(bosses, HOME_REALM):
            self._drop(table)
        self._move(table)

    def _heroes(self, table: Table) -> None:
        """Fame that counts in either realm's season goes on counting in the joint one."""
        theirs, ours = (self._tx.seasons(realm).current() for realm in (self._realm, HOME_REALM))
        for realm, current in ((HOME_REALM, ours), (self._realm, theirs)):
            season = case((table.c.season == current, ours + theirs - 1), else_=0)
            moved = update(table).filter_by(realm=realm)
            self._tx.write(moved.values(realm=HOME_REALM, season=season))

    def _boss(self, table: Table) -> None:
        """Home fights one boss, which is its own if it has any."""
        if not self._has(table, HOME_REALM) and self._has(table, self._realm):
            boss = self._tx.read(select(table).filter_by(realm=self._realm)).mappings().one()
            self._tx.write(insert(table).values({**boss, "realm": HOME_REALM}))
            self._move(boss_attackers)
        self._drop(table)

    def _nights(self, table: Table) -> None:
        """A fingerprint covers its night's number, so one whose number is taken stays behind."""
        other = table.alias()
        is_alike = (other.c.kind == table.c.kind, other.c.number == table.c.number)
        self._move(table, ~select(other).where(other.c.realm == HOME_REALM, *is_alike).exists())

    def _seasons(self, table: Table) -> None:
        """Numbers the seasons on from home's, so that each keeps its own standings."""
        last = self._tx.seasons(HOME_REALM).current() - 1
        moved = update(table).filter_by(realm=self._realm)
        self._tx.write(moved.values(realm=HOME_REALM, number=table.c.number + last))

    def _actions(self, table: Table) -> None:
        """The revision stays, as other processes judge their caches by it."""
        count = self._tx.read(select(table.c.actions).filter_by(realm=self._realm)).scalar()
        self._tx.write(update(table).filter_by(realm=self._realm).values(actions=0))
        self._tx.note_change(HOME_REALM, actions=count or 0)

    def _settings(self, _table: Table) -> None:
        """The server keeps a copy, for the game that it starts if it is ever unlisted."""
        theirs, ours = self._tx.realms.get(self._realm), self._tx.realms.get(HOME_REALM)
        joined = replace(
            ours,
            variant=ours.variant or theirs.variant,
            timezone=theirs.timezone if ours.timezone == Realm().timezone else ours.timezone,
            servers={**ours.servers, **theirs.servers},
            joined=tuple(dict.fromkeys((*ours.joined, self._realm))),
        )
        self._tx.realms.save(HOME_REALM, joined)
        self._tx.realms.save(self._realm, replace(theirs, generation=theirs.generation + 1))

    def _people(self, table: Table) -> None:
        """Someone who has played in both becomes one player, with a spare hero where two clash."""
        there = table.alias()
        twins = select(there.c.player_id, table.c.player_id).where(
            table.c.realm == self._realm, there.c.realm == HOME_REALM, there.c.key == table.c.key
        )
        pairs = self._tx.read(twins).all()
        self._fill_gaps(table)
        for pair in pairs:
            kept, other = map(self._tx.players.player_with_id, pair)
            self._tx.accounts.set_spares_aside(kept, other)
            self._unite(kept, other)


def _has_twin(table: Table, realm: str, earlier_in: str = "") -> ColumnElement[bool]:
    """Whether that realm has a row with the same key, and if asked, less in one column."""
    twin = table.alias()
    same = [twin.c[key.name] == key for key in table.primary_key if key.name != "realm"]
    earlier = [twin.c[earlier_in] < table.c[earlier_in]] if earlier_in else []
    return select(twin).where(twin.c.realm == realm, *same, *earlier).exists()


RULES: dict[Table, Callable[[Joining, Table], None]] = {
    # These four ask what home had before anything moved.
    jobs: Joining._jobs,
    outbox: Joining._outbox,
    schema.payouts: Joining._payouts,
    schema.heroes: Joining._heroes,
    realm_revisions: Joining._actions,
    schema.realms: Joining._settings,
    players: Joining._move,
    schema.graves: Joining._move,
    schema.finest_pieces: Joining._move,
    schema.proposals: Joining._move,
    nights: Joining._nights,
    schema.careers: Joining._move,
    weekly_nights: Joining._fill_gaps,
    schema.reminders: Joining._move,
    schema.early_joins: Joining._move,
    venues: Joining._fill_gaps,
    bosses: Joining._boss,
    boss_attackers: Joining._move,
    schema.bans: Joining._move,
    schema.hidden_names: Joining._move,
    schema.mod_log: Joining._move,
    seasons: Joining._seasons,
    schema.lately_forgotten: Joining._move,
    schema.stopped_jobs: Joining._drop,
    # Players are united once their heroes and tallies are in one realm.
    identities: Joining._people,
    firsts: Joining._firsts,
}
"""How each table with a realm is joined, in order. A test fails if one is missing."""
