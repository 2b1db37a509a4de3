"""Reads the boss's data file, and stores each realm's latest boss with its attackers."""

from dataclasses import asdict, replace
from functools import cache

from cattrs import Converter
from sqlalchemy import ColumnElement, delete, false, func, insert, literal, select, update

from bot.features.boss.rules import Boss, BossRules, Fate, Tally
from bot.gamedata.files import DataFiles
from bot.rules.core.dice import DiceSpec
from bot.store.mentions import IS_RANKED, MENTION
from bot.store.records import Player
from bot.store.schema import boss_attackers, bosses, dues, payouts, players
from bot.store.transaction import Transaction


@cache
def load_boss_rules() -> BossRules:
    files = DataFiles("boss")
    converter = Converter(forbid_extra_keys=True)
    converter.register_structure_hook(DiceSpec, lambda notation, _: DiceSpec.parse(notation))
    with files.blaming("roster"):
        return converter.structure(files.tables, BossRules)


class Bosses:
    def __init__(self, tx: Transaction, realm: str) -> None:
        self._tx = tx
        self._realm = realm
        self._number = select(bosses.c.number).filter_by(realm=realm).scalar_subquery()
        self._is_here = (boss_attackers.c.realm == realm) & (boss_attackers.c.boss == self._number)
        self._is_at_stake = (payouts.c.realm == realm) & payouts.c.is_open

    def latest(self) -> Boss | None:
        found = select(*(column for column in bosses.c if column.name != "realm"))
        row = self._tx.read(found.filter_by(realm=self._realm)).first()
        return replace(Boss(**row._asdict()), fate=row.fate and Fate(row.fate)) if row else None

    def save(self, boss: Boss) -> None:
        self._tx.upsert(bosses, asdict(boss) | {"realm": self._realm})

    def replace_with(self, boss: Boss) -> None:
        """Starts a new boss. `Payouts.settle_some` deletes the last one's attackers later."""
        self.save(boss)
        self._tx.write(update(payouts).where(self._is_at_stake).values(is_open=False))
        self._tx.write(insert(payouts).values(realm=self._realm, is_open=True))

    def tally_of(self, player: Player) -> Tally | None:
        theirs = select(boss_attackers).filter_by(player_id=player.id)
        row = self._tx.read(theirs.where(self._is_here)).first()
        return Tally(row.variant, row.wounds, row.last_at, row.that_day) if row else None

    def save_tally(self, player: Player, tally: Tally) -> None:
        """Saves the tally and a share in the reward, so that the boss's fall writes little."""
        owner = {"realm": self._realm, "player_id": player.id, "guest": not player.verified}
        row = asdict(tally) | owner | {"boss": self._number}
        self._tx.upsert(boss_attackers, row, key=["player_id"])
        reward = select(payouts.c.id).where(self._is_at_stake)
        self._tx.write(
            delete(dues).filter_by(player_id=player.id).where(dues.c.payout_id.in_(reward))
        )
        share = reward.add_columns(literal(player.id), literal(tally.variant))
        self._tx.write(insert(dues).from_select(("payout_id", "player_id", "variant"), share))

    def guests(self) -> int:
        """Counts forgotten guests too, or being forgotten would make room for ever more."""
        return self._count(boss_attackers.c.guest)

    def has_guest_from(self, host: str) -> bool:
        return bool(self._count(boss_attackers.c.guest & (players.c.host == host)))

    def leaders(self, count: int) -> list[tuple[str, int]]:
        """Returns the top attackers' names and wounds. Guests and the banned hold no rank."""
        ranked = select(MENTION, boss_attackers.c.wounds).outerjoin_from(boss_attackers, players)
        ranked = ranked.where(self._is_here, boss_attackers.c.guest == false(), IS_RANKED)
        order = (boss_attackers.c.wounds.desc(), boss_attackers.c.id)
        return [
            (name, dealt) for name, dealt in self._tx.read(ranked.order_by(*order).limit(count))
        ]

    def _count(self, condition: ColumnElement[bool]) -> int:
        counted = select(func.count()).select_from(boss_attackers.outerjoin(players))
        return int(self._tx.read(counted.where(self._is_here, condition)).scalar_one())


def merge_tallies(tx: Transaction, kept: Player, other: Player) -> None:
    """Gives two players who link one tally, and so one reward."""
    store = Bosses(tx, kept.realm)
    if (theirs := store.tally_of(other)) and (boss := store.latest()):
        own = store.tally_of(kept)
        tx.write(delete(boss_attackers).filter_by(player_id=other.id))
        store.save_tally(kept, own.joined_with(theirs, boss) if own else theirs)
