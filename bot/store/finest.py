"""A realm's records: for each page of the cookbook, the finest piece and its smith.

A piece that is beaten keeps its row until the season ends. It holds the record again if the finer
one is undone, and for as long as the finer one's smith is banned. Each row of a page beat the one
before it, so the scale of stars limits their number, however many play.
"""

from collections.abc import Mapping
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from sqlalchemy import delete, insert, select, update

from bot.rules.model.pieces import Merit, Piece
from bot.store.internals.hero_cache import RECORDS
from bot.store.mentions import MENTION, is_ranked
from bot.store.records import Player
from bot.store.schema import finest_pieces, players

if TYPE_CHECKING:
    from bot.store.transaction import Transaction

_piece = finest_pieces.c
_FINEST_LAST = (_piece.stars, _piece.enchantment, _piece.at.desc(), _piece.id.desc())


class Record(NamedTuple):
    id: int
    variant: str
    page: str
    merit: Merit
    what: str
    """The piece in words, without its stars."""
    player_id: int | None
    smith: str
    """The smith's name, or a stand-in if it may not be shown."""

    def is_held_by(self, player: Player | None) -> bool:
        return player is not None and player.id == self.player_id


class Finest:
    def __init__(self, tx: "Transaction", realm: str) -> None:
        self._tx = tx
        self._realm = realm

    def records(self, variant: str) -> Mapping[str, Record]:
        """Returns each page's record. They are cached, so as a rule that takes no query."""
        return self._tx.cached(RECORDS, self._realm, variant, partial(self._read, variant))

    def to_beat(self, variant: str) -> dict[str, Merit]:
        return {page: record.merit for page, record in self.records(variant).items()}

    def record(self, variant: str, page: str) -> Record | None:
        return self.records(variant).get(page)

    def is_open_to(self, player: Player) -> bool:
        """Whether the player is a rival for records, as for firsts."""
        return self._tx.leaderboards(self._realm).is_rival(player)

    def _read(self, variant: str) -> dict[str, Record]:
        found = select(finest_pieces, MENTION).outerjoin_from(finest_pieces, players)
        is_here = (_piece.realm == self._realm, _piece.variant == variant)
        found = found.where(*is_here, is_ranked(_piece.player_id))
        return {
            row.page: Record(
                row.id,
                row.variant,
                row.page,
                Merit(row.stars, row.enchantment),
                row.what,
                row.player_id,
                row.name,
            )
            for row in self._tx.read(found.order_by(*_FINEST_LAST))
        }

    def enter(
        self, player: Player, piece: Piece, what: str, now: datetime, beaten: Record | None
    ) -> None:
        """Makes the piece its page's record. The smith of the beaten one will be told."""
        where = {"realm": self._realm, "variant": player.variant, "page": piece.page}
        merit = {"stars": piece.stars, "enchantment": piece.item.enchantment}
        entry = {"player_id": player.id, "what": what, "at": now, "is_loss_untold": False}
        self._tx.write(insert(finest_pieces).values(**where, **merit, **entry))
        if beaten and beaten.player_id and not beaten.is_held_by(player):
            self._tx.write(
                update(finest_pieces).filter_by(id=beaten.id).values(is_loss_untold=True)
            )
            self._tx.inbox.note_news(self._tx.players.player_with_id(beaten.player_id))
        self._note_change()

    def take_losses(self, player: Player) -> list[Record]:
        """Returns the records that now stand in place of the player's, and counts them as told."""
        told = update(finest_pieces).where(_piece.player_id == player.id, _piece.is_loss_untold)
        told = told.values(is_loss_untold=False).returning(_piece.variant, _piece.page)
        lost = sorted({(row.variant, row.page) for row in self._tx.write(told)})
        standing = (self.record(variant, page) for variant, page in lost)
        return [record for record in standing if record and not record.is_held_by(player)]

    def withdraw(self, player: Player, page: str, merit: Merit) -> None:
        theirs = delete(finest_pieces).filter_by(player_id=player.id, variant=player.variant)
        self._tx.write(
            theirs.filter_by(page=page, stars=merit.stars, enchantment=merit.enchantment)
        )
        self._note_change()

    def _note_change(self) -> None:
        self._tx.cache.drop_records(self._realm)
        self._tx.note_change(self._realm)
