"""Each player's record over all of their realm's game nights."""

from dataclasses import asdict, fields

from sqlalchemy import Connection, delete, insert, select

from bot.rules.night.careers import Career
from bot.store.moderation.bans import BANNED_PLAYERS
from bot.store.records import Player
from bot.store.schema import careers, players

_COLUMNS = [careers.c[field.name] for field in fields(Career)]


class Careers:
    def __init__(self, connection: Connection) -> None:
        self._execute = connection.execute

    def of(self, player_id: int) -> Career:
        row = self._execute(select(*_COLUMNS).where(careers.c.player_id == player_id)).first()
        return Career(*row) if row else Career()

    def save(self, player: Player, career: Career) -> None:
        self._execute(delete(careers).where(careers.c.player_id == player.id))
        self._execute(
            insert(careers).values(player_id=player.id, realm=player.realm, **asdict(career))
        )

    def join(self, kept: Player, other: Player) -> None:
        if (career := self.of(other.id)).nights:
            self.save(kept, self.of(kept.id).joined_with(career))

    def hall(self, realm: str, count: int) -> list[tuple[str, Career]]:
        """By wins, and then by points."""
        order = (careers.c.wins.desc(), careers.c.points.desc(), careers.c.player_id)
        best = select(players.c.name, *_COLUMNS).join_from(careers, players)
        best = best.where(players.c.id.not_in(BANNED_PLAYERS))
        rows = self._execute(best.where(careers.c.realm == realm).order_by(*order).limit(count))
        return [(name, Career(*record)) for name, *record in rows]
