"""A realm's weekly night, and who has joined it early or asked for a reminder."""

from dataclasses import dataclass
from datetime import time, timedelta
from zoneinfo import ZoneInfo

from sqlalchemy import delete, insert, select

from bot.features.night.days import WeeklyTime
from bot.messages.request import Platform
from bot.store.bans import BANNED_PLAYERS
from bot.store.records import Player
from bot.store.schema import early_joins, players, reminders, weekly_nights
from bot.store.transaction import Transaction

REMINDERS_KEPT = 100
"""In each realm. The oldest make way, and guests before any account."""
EARLY_SEATS = 100
"""No more than one host's guests may take at a night, so that each early seat can be given."""
IN_DISCORD = f"{Platform.DISCORD}:"
"""A member is stored by their identity's key, which starts so. No IRC nick has a colon."""


@dataclass(frozen=True, slots=True)
class WeeklyNight:
    when: WeeklyTime
    variant: str
    rounds: int
    length: timedelta


class Weekly:
    def __init__(self, tx: Transaction, realm: str) -> None:
        self._tx = tx
        self._realm = realm

    def night(self) -> WeeklyNight | None:
        row = self._tx.read(select(weekly_nights).filter_by(realm=self._realm)).first()
        if row is None:
            return None
        when = WeeklyTime(row.weekday, time.fromisoformat(row.time), ZoneInfo(row.zone))
        return WeeklyNight(when, row.variant, row.rounds, timedelta(seconds=row.length))

    def set_night(self, night: WeeklyNight | None) -> None:
        self._tx.write(delete(weekly_nights).filter_by(realm=self._realm))
        if night:
            row = {
                "weekday": night.when.weekday,
                "time": night.when.time.isoformat("minutes"),
                "zone": night.when.zone.key,
                "variant": night.variant,
                "rounds": night.rounds,
                "length": night.length.total_seconds(),
            }
            self._tx.write(insert(weekly_nights).values(realm=self._realm, **row))

    def keep_seat(self, player: Player) -> bool:
        """Returns whether the player now has an early seat."""
        seated = self._tx.read(select(early_joins.c.player_id).filter_by(realm=self._realm))
        if player.id in (ids := seated.scalars().all()):
            return True
        if has_room := len(ids) < EARLY_SEATS:
            self._tx.write(insert(early_joins).values(realm=self._realm, player_id=player.id))
        return has_room

    def take_early_joins(self) -> list[Player]:
        """Returns those who have joined early, in their order, and clears the list."""
        joined = select(early_joins.c.player_id).filter_by(realm=self._realm)
        joined = joined.where(early_joins.c.player_id.not_in(BANNED_PLAYERS))
        ids = list(dict.fromkeys(self._tx.read(joined.order_by(early_joins.c.id)).scalars()))
        self._tx.write(delete(early_joins).filter_by(realm=self._realm))
        found = self._tx.players.players_with_ids(ids)
        return [found[each] for each in ids]

    def to_remind(self, platform: Platform) -> list[str]:
        """Returns nicks, or members' ids. Hidden names are left out, as a channel may see them."""
        shown = (players.c.hidden_name.is_(None), players.c.id.not_in(BANNED_PLAYERS))
        asked = select(reminders.c.nick).join(players).where(reminders.c.realm == self._realm)
        nicks = self._tx.read(asked.where(*shown).order_by(reminders.c.id)).scalars()
        in_discord = platform is Platform.DISCORD
        own = (nick for nick in nicks if nick.startswith(IN_DISCORD) == in_discord)
        return list(dict.fromkeys(nick.removeprefix(IN_DISCORD) for nick in own))

    def remind(self, player: Player, nick: str) -> None:
        self.stop_reminding(player)
        self._tx.write(insert(reminders).values(realm=self._realm, player_id=player.id, nick=nick))
        own = select(reminders.c.id).join(players).where(reminders.c.realm == self._realm)
        surplus = own.order_by(players.c.verified.desc(), reminders.c.id.desc())
        self._tx.write(delete(reminders).where(reminders.c.id.in_(surplus.offset(REMINDERS_KEPT))))

    def stop_reminding(self, player: Player) -> None:
        self._tx.write(delete(reminders).filter_by(player_id=player.id))
