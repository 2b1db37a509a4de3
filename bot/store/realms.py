"""Realms and their settings. A realm that no moderator has changed has no row."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self
from zoneinfo import ZoneInfo

from cattrs.preconf.json import make_converter
from sqlalchemy import Connection, bindparam, delete, insert, select

from bot.messages.origin import IRC_SERVER
from bot.messages.request import Platform
from bot.runtime.bounded_cache import BoundedCache
from bot.store.schema import realms

Named = Mapping[str, str]
"""Channels, roles or accounts: the name to show for each, by its id on the platform."""

_FIND = select(realms.c.settings).where(realms.c.key == bindparam("key"))
_CONVERTER = make_converter(omit_if_default=True, forbid_extra_keys=True)


@dataclass(frozen=True)
class ServerSettings:
    """For one of the servers that share a realm. Its channels and roles mean nothing in another."""

    channels: Named = field(default_factory=dict)
    """Where the game is played. With none, anywhere."""
    moderators: Named = field(default_factory=dict)
    hosts: Named = field(default_factory=dict)
    ping: Named = field(default_factory=dict)
    has_chosen_announce: bool = False
    """So a night that starts in another channel does not move the announcements there."""


_UNCHANGED = ServerSettings()


@dataclass(frozen=True)
class Realm:
    variant: str | None = None
    """For new players. With none, the operator's."""
    timezone: str = "UTC"
    servers: Mapping[str, ServerSettings] = field(default_factory=dict)

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    def on(self, server: str) -> ServerSettings:
        return self.servers.get(server, _UNCHANGED)

    def has_chosen_announce(self, platform: Platform) -> bool:
        """The Discord servers that share a realm also share its one channel for announcements."""
        return any(
            settings.has_chosen_announce
            for server, settings in self.servers.items()
            if (server == IRC_SERVER) == (platform is Platform.IRC)
        )

    def with_server(self, server: str, settings: ServerSettings) -> Self:
        return replace(self, servers={**self.servers, server: settings})


class Realms:
    def __init__(
        self, connection: Connection, cache: BoundedCache[str, Realm], on_change: Callable[[], None]
    ) -> None:
        self._execute = connection.execute
        self._cache = cache
        self._on_change = on_change

    def get(self, key: str) -> Realm:
        """Of a realm that is held."""
        if (realm := self._cache.get(key)) is None:
            stored = self._execute(_FIND, {"key": key}).scalar()
            realm = _CONVERTER.loads(stored, Realm) if stored else Realm()
            self._cache.put(key, realm)
        return realm

    def save(self, key: str, realm: Realm) -> None:
        self._execute(delete(realms).where(realms.c.key == key))
        self._execute(insert(realms).values(key=key, settings=_CONVERTER.dumps(realm)))
        self._on_change()
