"""A realm's weekly night, and the nicks that are reminded of it."""

from dataclasses import dataclass
from datetime import time, timedelta
from zoneinfo import ZoneInfo

from sqlalchemy import Connection, delete, insert, select

from bot.rules.night.weekly import WeeklyTime
from bot.store.moderation.bans import BANNED_PLAYERS
from bot.store.records import Player
from bot.store.schema import players, reminders, weekly_nights

REMINDERS_KEPT = 100
"""In each realm. The oldest make way, and guests before any account."""


@dataclass(frozen=True, slots=True)
class WeeklyNight:
    when: WeeklyTime
    variant: str
    rounds: int
    length: timedelta


class Weekly:
    def __init__(self, connection: Connection, realm: str) -> None:
        self._execute = connection.execute
        self._realm = realm

    def night(self) -> WeeklyNight | None:
        row = self._execute(select(weekly_nights).filter_by(realm=self._realm)).first()
        if row is None:
            return None
        when = WeeklyTime(row.weekday, time.fromisoformat(row.time), ZoneInfo(row.zone))
        return WeeklyNight(when, row.variant, row.rounds, timedelta(seconds=row.length))

    def set_night(self, night: WeeklyNight | None) -> None:
        self._execute(delete(weekly_nights).filter_by(realm=self._realm))
        if night:
            row = {
                "weekday": night.when.weekday,
                "time": night.when.time.isoformat("minutes"),
                "zone": night.when.zone.key,
                "variant": night.variant,
                "rounds": night.rounds,
                "length": night.length.total_seconds(),
            }
            self._execute(insert(weekly_nights).values(realm=self._realm, **row))

    def nicks_to_remind(self) -> list[str]:
        """Not a hidden name, as a reminder may have to be given in the channel."""
        shown = (players.c.hidden_name.is_(None), players.c.id.not_in(BANNED_PLAYERS))
        asked = select(reminders.c.nick).join(players).where(reminders.c.realm == self._realm)
        nicks = self._execute(asked.where(*shown).order_by(reminders.c.id)).scalars()
        return list(dict.fromkeys(nicks))

    def remind(self, player: Player, nick: str) -> None:
        self.stop_reminding(player)
        self._execute(insert(reminders).values(realm=self._realm, player_id=player.id, nick=nick))
        own = select(reminders.c.id).join(players).where(reminders.c.realm == self._realm)
        surplus = own.order_by(players.c.verified.desc(), reminders.c.id.desc())
        self._execute(delete(reminders).where(reminders.c.id.in_(surplus.offset(REMINDERS_KEPT))))

    def stop_reminding(self, player: Player) -> None:
        self._execute(delete(reminders).filter_by(player_id=player.id))
