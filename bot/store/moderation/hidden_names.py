"""The names that a realm has hidden, as keyed hashes. Whoever takes one up is hidden too."""

from sqlalchemy import Connection, delete, insert, or_, select

from bot.store.internals.bounds import keep_newest
from bot.store.schema import hidden_names

NAMES_KEPT = 1000


class HiddenNames:
    def __init__(self, connection: Connection, realm: str) -> None:
        self._connection = connection
        self._realm = realm
        self._is_here = hidden_names.c.realm == realm

    def __contains__(self, digest: bytes) -> bool:
        found = select(hidden_names.c.id).where(self._is_here, hidden_names.c.digest == digest)
        return self._connection.scalar(found.limit(1)) is not None

    def add(self, digest: bytes, player_id: int) -> None:
        row = {"realm": self._realm, "digest": digest, "player_id": player_id}
        self._connection.execute(insert(hidden_names).values(row))
        keep_newest(self._connection, hidden_names, self._realm, NAMES_KEPT)

    def remove(self, digest: bytes, player_id: int | None = None) -> None:
        """This name, and any that was hidden on that player's account."""
        theirs = [hidden_names.c.player_id == player_id] if player_id else []
        which = or_(hidden_names.c.digest == digest, *theirs)
        self._connection.execute(delete(hidden_names).where(self._is_here, which))
