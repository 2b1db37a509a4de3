"""The names that a realm has hidden, as keyed hashes. Whoever takes one up is hidden too."""

from sqlalchemy import delete, insert, or_, select

from bot.store.schema import hidden_names
from bot.store.unit_of_work import UnitOfWork

NAMES_KEPT = 1000


class HiddenNames:
    def __init__(self, tx: UnitOfWork, realm: str) -> None:
        self._tx = tx
        self._realm = realm
        self._is_here = hidden_names.c.realm == realm

    def has_any(self, digests: list[bytes]) -> bool:
        found = select(hidden_names.c.id).where(self._is_here, hidden_names.c.digest.in_(digests))
        return self._tx.read(found.limit(1)).first() is not None

    def add(self, digest: bytes, player_id: int) -> None:
        row = {"realm": self._realm, "digest": digest, "player_id": player_id}
        self._tx.write(insert(hidden_names).values(row))
        self._tx.keep_newest(hidden_names, self._realm, NAMES_KEPT)

    def remove(self, digests: list[bytes], player_id: int | None = None) -> None:
        """Removes this name, and any that was hidden on that player's account."""
        theirs = [hidden_names.c.player_id == player_id] if player_id else []
        which = or_(hidden_names.c.digest.in_(digests), *theirs)
        self._tx.write(delete(hidden_names).where(self._is_here, which))
