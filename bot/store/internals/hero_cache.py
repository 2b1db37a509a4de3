"""What the writer has seen lately, to spare reading it again."""

from collections import defaultdict
from typing import Any

from bot.runtime.bounded_cache import BoundedCache
from bot.store.records import HeroRecord, Player

CAPACITY = 150
RECORDS = "records"
"""The slot of a realm's records and who may hold them. A change to any player drops it."""

HeroSlot = tuple[str, int, str, bool]
"""A realm, a player's id, a variant, and whether it is the sandbox."""


class HeroCache:
    """What is cached of a realm is good for one revision, and any change makes the next."""

    def __init__(self) -> None:
        self.revisions: BoundedCache[str, int] = BoundedCache(CAPACITY)
        self.player_ids: BoundedCache[tuple[str, str], int] = BoundedCache(CAPACITY)
        """By realm and identity. 0 stands for an identity that has no player."""
        self.players: BoundedCache[tuple[str, int], Player] = BoundedCache(CAPACITY)
        self.heroes: BoundedCache[HeroSlot, HeroRecord] = BoundedCache(CAPACITY)
        self.slots: dict[str, BoundedCache[tuple[str, Any], Any]] = defaultdict(
            lambda: BoundedCache(CAPACITY)
        )
        """See `UnitOfWork.cached`."""

    def drop(self, realm: str) -> None:
        for remembered in self._by_realm():
            remembered.drop_keys(lambda key: key[0] == realm)

    def drop_heroes_of(self, player_id: int) -> None:
        self.heroes.drop_keys(lambda slot: slot[1] == player_id)

    def drop_records(self, realm: str) -> None:
        self.slots[RECORDS].drop_keys(lambda key: key[0] == realm)

    def clear(self) -> None:
        for remembered in self._by_realm():
            remembered.clear()

    def _by_realm(self) -> list[BoundedCache[Any, Any]]:
        return [self.player_ids, self.players, self.heroes, *self.slots.values()]
