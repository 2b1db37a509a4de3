"""Rewards that many players earn at once, from a boss's fall or a night's end.

Earning one touches no hero. Each player's share is a due, which is paid and deleted in one
transaction: when the player or a hero of theirs is next read, or else by a job that pays a few at a
time. A hero cannot change before that, so it ends up as if it had been paid at once. Meanwhile the
leaderboards count the dues.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import TYPE_CHECKING, NamedTuple

from sqlalchemy import delete, exists, insert, select, update

from bot.gamedata.loader import load_variant
from bot.rules.character.recovery import recovered
from bot.rules.model.hero import Deed, Hero
from bot.store.bans import BANNED_PLAYERS
from bot.store.internals.owed import FAME_DUE, IS_EARNED, current_season
from bot.store.jobs import Job, JobKind
from bot.store.schema import boss_attackers, bosses, dues, payouts

if TYPE_CHECKING:
    from bot.store.transaction import Transaction

PAID_AT_A_TIME = 5
DELETED_AT_A_TIME = 200


class Due(NamedTuple):
    player_id: int
    variant: str
    fame: int


class Prize(NamedTuple):
    """What each sharer gets. They are told of it as of a gift of `what` from `source`."""

    fame: int
    torches: int
    deed: Deed
    source: str
    what: str


class Payouts:
    def __init__(self, tx: "Transaction") -> None:
        self._tx = tx

    def earn_open(self, realm: str, prize: Prize, now: datetime) -> None:
        """Awards the realm's open payout to everyone with a share in it, except the banned."""
        is_it = (payouts.c.realm == realm, payouts.c.is_open)
        theirs = dues.c.payout_id.in_(select(payouts.c.id).where(*is_it))
        self._tx.write(delete(dues).where(theirs, dues.c.player_id.in_(BANNED_PLAYERS)))
        terms = _terms(realm, prize.fame, now) | prize._asdict()
        self._tx.write(update(payouts).where(*is_it).values(terms))
        self._start_paying(realm, now)

    def earn_fame(self, realm: str, shares: Sequence[Due], now: datetime) -> None:
        if not shares:
            return
        terms = _terms(realm, max(share.fame for share in shares), now)
        payout = self._tx.write(insert(payouts).values(terms).returning(payouts.c.id)).scalar_one()
        self._tx.write(insert(dues).values(payout_id=payout), [due._asdict() for due in shares])
        self._start_paying(realm, now)

    def pay(self, player_id: int, *, is_told: bool = False) -> None:
        """Pays all that the player has earned. Fame from a season that is over is not counted."""
        is_fresh = payouts.c.season == current_season(payouts.c.realm)
        owed = select(payouts, dues.c.variant, FAME_DUE.label("share"), is_fresh.label("is_fresh"))
        owed = owed.join_from(dues, payouts).where(dues.c.player_id == player_id, IS_EARNED)
        rows = self._tx.read(owed.order_by(payouts.c.at, payouts.c.id)).all()
        # First, as reading a hero who is still owed would lead back here.
        paid = dues.c.payout_id.in_([row.id for row in rows])
        self._tx.write(delete(dues).where(dues.c.player_id == player_id, paid))
        player = self._tx.players.player_with_id(player_id)
        for due in rows:
            record = self._tx.players.find_hero(player, load_variant(due.variant), sandbox=False)
            if record is None:
                continue
            hero = replace(record.hero, laurels=record.hero.laurels + due.share * due.is_fresh)
            if due.source:
                earned_at = max(due.at, hero.as_of)
                hero = _with_torches(hero, due.torches, earned_at).having_done(Deed(due.deed))
                if player.hears_of_gifts and not is_told:
                    self._tx.inbox.add_gift(player, due.source, due.variant, due.what)
            self._tx.players.save_hero(player, record._replace(hero=hero))

    def settle_some(self, realm: str) -> bool:
        """Pays a few players, and deletes some of what past bosses left. True if more remains."""
        closed = (payouts.c.realm == realm, ~payouts.c.is_open)
        unpaid = select(dues.c.player_id).join_from(payouts, dues).where(*closed, IS_EARNED)
        for player_id in sorted(set(self._tx.read(unpaid.limit(PAID_AT_A_TIME)).scalars())):
            self.pay(player_id)
            self._tx.cache.drop_heroes_of(player_id)  # The absent would crowd out those who play.

        void = select(dues.c.id).join_from(payouts, dues).where(*closed, ~IS_EARNED)
        self._tx.write(delete(dues).where(dues.c.id.in_(void.limit(DELETED_AT_A_TIME))))
        latest = select(bosses.c.number).filter_by(realm=realm).scalar_subquery()
        attacker = boss_attackers.c
        past = select(attacker.id).where(attacker.realm == realm, attacker.boss < latest)
        self._tx.write(delete(boss_attackers).where(attacker.id.in_(past.limit(DELETED_AT_A_TIME))))
        has_dues = exists().where(dues.c.payout_id == payouts.c.id)
        self._tx.write(delete(payouts).where(*closed, ~has_dues))
        return bool(self._tx.read(select(exists().where(*closed) | past.exists())).scalar())

    def _start_paying(self, realm: str, now: datetime) -> None:
        self._tx.jobs.schedule(Job(realm, JobKind.PAYOUTS), now)
        self._tx.flush()
        self._tx.invalidate()


def _with_torches(hero: Hero, torches: int, now: datetime) -> Hero:
    """One prize's torches fit above the usual limit, so that a full supply wastes none."""
    hero = recovered(hero, now)
    return replace(hero, torches=min(hero.torches, hero.variant.house.max_torches) + torches)


def _terms(realm: str, fame: int, now: datetime) -> dict[str, object]:
    when = {"at": now, "season": current_season(realm)}
    return {"realm": realm, "is_open": False, "fame": fame, **when}
