"""Realms and their settings. A realm in which nothing was set has no row."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self
from zoneinfo import ZoneInfo

from cattrs.preconf.json import make_converter
from sqlalchemy import Connection, bindparam, select

from bot.messages.origin import IRC_SERVER, Networks
from bot.messages.request import HOME_REALM, Platform
from bot.rules.core.dice import derive_key
from bot.store.schema import realms
from bot.store.unit_of_work import UnitOfWork

Named = Mapping[str, str]
"""Channels, roles or accounts: the name to show for each, by its id on the platform."""

_SOLO = "solo:"
_FIND = select(realms.c.settings).where(realms.c.key == bindparam("key"))
_CONVERTER = make_converter(omit_if_default=True, forbid_extra_keys=True)


@dataclass(frozen=True)
class ServerSettings:
    """The settings of one server in a realm. Its channels and roles mean nothing in another."""

    channels: Named = field(default_factory=dict)
    """Where the game is played. With none, anywhere."""
    moderators: Named = field(default_factory=dict)
    hosts: Named = field(default_factory=dict)
    ping: Named = field(default_factory=dict)
    name: str = ""
    """What Discord called the server when somebody last played in it."""
    has_chosen_announce: bool = False
    """A moderator chose the announce channel, so the weekly night is held there."""


_UNCHANGED = ServerSettings()


@dataclass(frozen=True)
class Realm:
    variant: str | None = None
    """For new players. With none, the operator's."""
    timezone: str = "UTC"
    servers: Mapping[str, ServerSettings] = field(default_factory=dict)
    networks: Networks = field(default_factory=Networks)
    """Only the home realm has any."""
    joined: tuple[str, ...] = ()
    """The keys of the realms that were joined to it, which their bans' hashes include."""
    generation: int = 0
    """How often its heroes have left for the home realm. They took their dice with them."""
    weekly_channels: Mapping[str, str] = field(default_factory=dict)
    """By platform, where a host wants the weekly night. A moderator's choice comes before it."""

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


def solo_realm(secret: str, identity_key: str) -> str:
    """Names the realm of someone who plays in no community, without saying whose it is."""
    return _SOLO + derive_key(secret, "solo", identity_key)[:8].hex()


def stored_networks(connection: Connection) -> Networks:
    """Reads the IRC networks without holding the home realm."""
    stored = connection.scalar(_FIND, {"key": HOME_REALM})
    return _CONVERTER.loads(stored or "{}", Realm).networks


class Realms:
    def __init__(self, tx: UnitOfWork) -> None:
        self._tx = tx

    def get(self, key: str) -> Realm:
        """Returns the settings of a realm that is held."""
        return self._tx.cached("settings", key, None, lambda: self._read(key))

    def _read(self, key: str) -> Realm:
        stored = self._tx.read(_FIND, {"key": key}).scalar()
        return _CONVERTER.loads(stored, Realm) if stored else Realm()

    def digests(self, key: str, kind: str, text: str) -> list[bytes]:
        """Returns the hash that the realm would store, then those of the realms joined to it."""
        keys = (key, *self.get(key).joined)
        return [derive_key(self._tx.secret, kind, each, text) for each in keys]

    def title(self, key: str) -> str:
        """Returns what players call a realm that is held."""
        if key.startswith(_SOLO):
            return "your own game"
        names = [server.name for server in self.get(key).servers.values() if server.name]
        unnamed = "the home realm" if key == HOME_REALM else f"server {key.partition(':')[2]}"
        return " and ".join(names[:2]) or unnamed

    def note_server_name(self, key: str, server: str, name: str) -> None:
        realm = self.get(key)
        if realm.on(server).name != name:
            self.save(key, realm.with_server(server, replace(realm.on(server), name=name)))

    def save(self, key: str, realm: Realm) -> None:
        self._tx.upsert(realms, {"key": key, "settings": _CONVERTER.dumps(realm)})
        self._tx.invalidate()
