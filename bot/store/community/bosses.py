"""A realm's boss, and who has attacked it. Only the latest boss is kept."""

from dataclasses import asdict
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from bot.rules.boss.week import Boss, Fate, Tally
from bot.store.community.mentions import IS_NOT_BANNED, MENTION
from bot.store.moderation.bans import BANNED_PLAYERS
from bot.store.records import Player
from bot.store.schema import boss_attackers, bosses, players


class Attacker(NamedTuple):
    name: str
    wounds: int


class Bosses:
    def __init__(self, connection: Connection, realm: str) -> None:
        self._execute = connection.execute
        self._realm = realm
        self._is_here = boss_attackers.c.realm == realm

    def latest(self) -> Boss | None:
        row = self._execute(select(bosses).filter_by(realm=self._realm)).first()
        if row is None:
            return None
        return Boss(
            number=row.number,
            starts=_moment(row.starts),
            ends=_moment(row.ends),
            hp=row.hp,
            expected=row.expected,
            attackers=row.attackers,
            wounds=row.wounds,
            force=row.force,
            fate=Fate(row.fate) if row.fate else None,
            gone_at=_moment(row.gone_at) if row.fate else None,
        )

    def replace_with(self, boss: Boss) -> None:
        """The last one's attackers go with it."""
        self._execute(delete(bosses).filter_by(realm=self._realm))
        self._execute(insert(bosses).values(realm=self._realm, **_row(boss)))

    def save(self, boss: Boss) -> None:
        self._execute(update(bosses).filter_by(realm=self._realm).values(_row(boss)))

    def tally_of(self, player: Player) -> Tally | None:
        row = self._execute(select(boss_attackers).filter_by(player_id=player.id)).first()
        return Tally(row.variant, row.wounds, _moment(row.last_at), row.that_day) if row else None

    def save_tally(self, player: Player, tally: Tally) -> None:
        row = _row(tally) | {"guest": not player.verified}
        changed = update(boss_attackers).filter_by(player_id=player.id).values(row)
        if not self._execute(changed.returning(boss_attackers.c.id)).first():
            row |= {"realm": self._realm, "player_id": player.id}
            self._execute(insert(boss_attackers).values(row))

    def join(self, kept: Player, other: Player) -> None:
        """Two players who link have one tally, and so one reward."""
        if (theirs := self.tally_of(other)) and (boss := self.latest()):
            own = self.tally_of(kept)
            self._execute(delete(boss_attackers).filter_by(player_id=other.id))
            self.save_tally(kept, own.joined_with(theirs, boss) if own else theirs)

    def guests(self) -> int:
        """Forgotten ones too, or being forgotten would make room for ever more."""
        return self._count(boss_attackers.c.guest)

    def has_guest_from(self, host: str) -> bool:
        return bool(self._count(boss_attackers.c.guest & (players.c.host == host)))

    def leaders(self, count: int) -> list[Attacker]:
        """Without guests, who hold no rank, and banned players."""
        ranked = select(MENTION, boss_attackers.c.wounds).outerjoin_from(boss_attackers, players)
        ranked = ranked.where(self._is_here, ~boss_attackers.c.guest, IS_NOT_BANNED)
        order = (boss_attackers.c.wounds.desc(), boss_attackers.c.id)
        return [Attacker(*row) for row in self._execute(ranked.order_by(*order).limit(count))]

    def to_reward(self) -> list[tuple[int, str]]:
        """The id and variant of each attacker who is neither forgotten nor banned."""
        player_id = boss_attackers.c.player_id
        owed = select(player_id, boss_attackers.c.variant).order_by(boss_attackers.c.id)
        owed = owed.where(self._is_here, player_id.is_not(None), player_id.not_in(BANNED_PLAYERS))
        return [(row.player_id, row.variant) for row in self._execute(owed)]

    def _count(self, condition: ColumnElement[bool]) -> int:
        counted = select(func.count()).select_from(boss_attackers.outerjoin(players))
        return self._execute(counted.where(self._is_here, condition)).scalar_one()


def _moment(seconds: int) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def _row(record: Boss | Tally) -> dict[str, object]:
    return {
        column: int(value.timestamp()) if isinstance(value, datetime) else value
        for column, value in asdict(record).items()
    }
