"""What the writer has seen lately, to spare reading it again."""

from bot.rules.night.forge_round.dealing import Round
from bot.runtime.bounded_cache import BoundedCache
from bot.store.moderation.bans import Ban
from bot.store.realms import Realm
from bot.store.records import HeroRecord, Player

CAPACITY = 150

Slot = tuple[str, int, str, bool]
"""A realm, a player's id, a variant, and whether it is the sandbox."""
Rounds = BoundedCache[tuple[int, str, int], Round]
"""By night, seed and number. A round never changes, so it is good for any revision."""


class HeroCache:
    """What it has of a realm is good for one revision. Any change to that makes the next."""

    def __init__(self) -> None:
        self.revisions: BoundedCache[str, int] = BoundedCache(CAPACITY)
        self.realms: BoundedCache[str, Realm] = BoundedCache(CAPACITY)
        self.bans: BoundedCache[str, tuple[Ban, ...]] = BoundedCache(CAPACITY)
        self.player_ids: BoundedCache[tuple[str, str], int] = BoundedCache(CAPACITY)
        """By realm and identity. 0 stands for an identity that has no player."""
        self.players: BoundedCache[tuple[str, int], Player] = BoundedCache(CAPACITY)
        self.heroes: BoundedCache[Slot, HeroRecord] = BoundedCache(CAPACITY)
        self.rounds: Rounds = BoundedCache(CAPACITY)

    def drop(self, realm: str) -> None:
        self.realms.take(realm)
        self.bans.take(realm)
        for remembered in (self.player_ids, self.players, self.heroes):
            remembered.drop_keys(lambda key: key[0] == realm)

    def clear(self) -> None:
        for remembered in (self.player_ids, self.players, self.heroes, self.realms, self.bans):
            remembered.clear()
