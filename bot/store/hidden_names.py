"""The names that a realm has hidden, as keyed hashes. Whoever takes one up is hidden too."""

from sqlalchemy import delete, insert, or_, select

from bot.store.realms import Realms
from bot.store.records import folded
from bot.store.schema import hidden_names
from bot.store.unit_of_work import UnitOfWork

NAMES_KEPT = 1000


class HiddenNames:
    def __init__(self, tx: UnitOfWork, realms: Realms, realm: str) -> None:
        self._tx = tx
        self._realms = realms
        self._realm = realm
        self._is_here = hidden_names.c.realm == realm

    def has(self, name: str) -> bool:
        is_it = hidden_names.c.digest.in_(self._digests(name))
        found = select(hidden_names.c.id).where(self._is_here, is_it)
        return self._tx.read(found.limit(1)).first() is not None

    def add(self, name: str, player_id: int) -> None:
        row = {"realm": self._realm, "digest": self._digests(name)[0], "player_id": player_id}
        self._tx.write(insert(hidden_names).values(row))
        self._tx.keep_newest(hidden_names, self._realm, NAMES_KEPT)

    def remove(self, name: str, player_id: int | None = None) -> None:
        """Removes this name, and any that was hidden on that player's account."""
        theirs = [hidden_names.c.player_id == player_id] if player_id else []
        which = or_(hidden_names.c.digest.in_(self._digests(name)), *theirs)
        self._tx.write(delete(hidden_names).where(self._is_here, which))

    def _digests(self, name: str) -> list[bytes]:
        return self._realms.digests(self._realm, "name", folded(name))
