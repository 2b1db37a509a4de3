"""Notices of gifts, which wait for their receiver's next command."""

from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select

from bot.store.community.mentions import MENTION
from bot.store.players import Players
from bot.store.records import Player
from bot.store.schema import gifts, players

GIFTS_TOLD = 3
"""The newest are. One more is kept, to show that there were others."""


class Gift(NamedTuple):
    giver: str
    variant: str
    what: str


class Gifts:
    def __init__(self, connection: Connection, all_players: Players) -> None:
        self._execute = connection.execute
        self._players = all_players

    def add(self, receiver: Player, giver: Player | str, variant: str, what: str) -> None:
        """The giver is a player, or the words for whatever else it came from."""
        origin = {"source": giver} if isinstance(giver, str) else {"giver_id": giver.id}
        gift = {"player_id": receiver.id, "variant": variant, "what": what}
        self._execute(insert(gifts).values(**gift, **origin))
        theirs = select(gifts.c.id).filter_by(player_id=receiver.id).order_by(gifts.c.id.desc())
        self._execute(delete(gifts).where(gifts.c.id.in_(theirs.offset(GIFTS_TOLD + 1))))
        self._players.save_player(replace(receiver, has_gifts=True))

    def take(self, receiver: Player) -> list[Gift]:
        """Remove and return them, oldest first."""
        is_theirs = gifts.c.player_id == receiver.id
        with_givers = gifts.outerjoin(players, players.c.id == gifts.c.giver_id)
        giver = func.coalesce(gifts.c.source, MENTION)
        waiting = select(giver, gifts.c.variant, gifts.c.what).select_from(with_givers)
        taken = [Gift(*row) for row in self._execute(waiting.where(is_theirs).order_by(gifts.c.id))]
        self._execute(delete(gifts).where(is_theirs))
        self._players.save_player(replace(receiver, has_gifts=False))
        return taken
