"""The realms, bans, players and heroes that the writer has seen lately, to spare reading them."""

from typing import NamedTuple

from bot.runtime.bounded_cache import BoundedCache
from bot.store.moderation.bans import Ban
from bot.store.realms import Realm
from bot.store.records import HeroRecord, Player

CAPACITY = 150

Slot = tuple[int, str, bool]
"""A player's id, a variant, and whether it is the sandbox."""


class Revision(NamedTuple):
    number: int
    actions: int
    """A process of release 0.1 that is still running on the file changes only this."""


class HeroCache:
    """Good for one revision of the database. Any change to a player or hero makes the next."""

    def __init__(self) -> None:
        self.revision: Revision | None = None
        self.player_ids: BoundedCache[tuple[str, str], int] = BoundedCache(CAPACITY)
        self.players: BoundedCache[int, Player] = BoundedCache(CAPACITY)
        self.heroes: BoundedCache[Slot, HeroRecord] = BoundedCache(CAPACITY)
        self.realms: BoundedCache[str, Realm] = BoundedCache(CAPACITY)
        self.bans: BoundedCache[str, tuple[Ban, ...]] = BoundedCache(CAPACITY)

    def clear(self) -> None:
        for remembered in (self.player_ids, self.players, self.heroes, self.realms, self.bans):
            remembered.clear()
