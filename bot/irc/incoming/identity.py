"""Identifies a message's sender. Each message is judged alone, so a borrowed nick opens no pack."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256

from bot.irc.protocol.message import Message
from bot.irc.protocol.wire import ASCII, clip
from bot.messages.request import Identity
from bot.runtime.bounded_cache import BoundedCache
from bot.settings import Settings

CLOAKS_KEPT = 1000
LONGEST_NAME = 64
_SHOWN_NAME_BYTES = 48

_RELAYED = re.compile(
    r"(?:\[(?P<network>[\w.-]{1,32})\]\s*)?(?P<name><[^>]*>|\[[^]]*\])\s+(?P<text>.*)"
)
# A reply starts with the name, and other bots obey a line that starts with one of these.
_COMMAND_SIGNS = "!#$%&*+,-./:;=?~ "


def identify(message: Message, settings: Settings, suffix: str = "") -> Identity:
    """`suffix` marks the network. A guest's host takes it too, as a cloak is a network's own."""
    account, userhost = _account(message), message.userhost
    admins, trusts_guests = settings.irc_admins, settings.irc_trust_guests
    return _identity(message.nick, userhost, account, suffix, admins, trusts_guests)


@lru_cache(maxsize=256)
def _identity(
    nick: str,
    userhost: str,
    account: str | None,
    suffix: str,
    admins: tuple[str, ...],
    trusts_guests: bool,
) -> Identity:
    guest_key = f"guest:{_fold(nick)}:{_hashed(userhost + suffix)}"
    if account:
        admin = _is_listed(account, admins)
        return Identity(f"irc:{account}{suffix}", nick, admin=admin, guest_key=guest_key)
    return Identity(
        guest_key, nick, verified=trusts_guests, host=_hashed(userhost.rpartition("@")[2] + suffix)
    )


def _hashed(address: str) -> str:
    return sha256(_fold(address).encode()).hexdigest()[:16]


def is_from_relay(message: Message, settings: Settings) -> bool:
    account = _account(message) if settings.irc_relays else None
    return account is not None and _is_listed(account, settings.irc_relays)


def read_relayed(
    message: Message, line: str, settings: Settings, suffix: str
) -> tuple[Identity, str] | None:
    """Splits a bridge's `[network] <name> text` into its speaker and text. None without a name."""
    if not (found := _RELAYED.fullmatch(line)):
        return None
    name = _undecorated(found["name"][1:-1])
    shown_name = clip(name.lstrip(_COMMAND_SIGNS), _SHOWN_NAME_BYTES)
    if not shown_name or len(name) > LONGEST_NAME:
        return None
    network = found["network"] or ""
    key = f"relay:{_account(message)}{suffix}:{network.casefold()}:{name.casefold()}"
    # A relay vouches only for a name, which proves no more than a guest's nick.
    return Identity(key, shown_name, verified=settings.irc_trust_guests), found["text"]


def _account(message: Message) -> str | None:
    account = message.tags.get("account")
    return _fold(account) if account and account != "*" else None


def _is_listed(account: str, accounts: Iterable[str]) -> bool:
    return account in map(_fold, accounts)


def _fold(name: str) -> str:
    # Keys are stored for good, so they cannot follow the server's CASEMAPPING. Every mapping
    # agrees on A to Z; folding more would merge accounts that some networks keep apart.
    return name.translate(ASCII)


def _undecorated(name: str) -> str:
    """Bridges add `@` as a badge, and invisible characters so as not to highlight a namesake."""
    kept = (letter for letter in name if letter != "@" and unicodedata.category(letter) != "Cf")
    return " ".join("".join(kept).split())


class Cloaks:
    """Remembers the host that a user had before the network cloaked it, as it may at login.

    It learns from CHGHOST alone, by which the server vouches that the connection is the same.
    """

    def __init__(self) -> None:
        self._former: BoundedCache[tuple[str, str], str] = BoundedCache(CLOAKS_KEPT)

    def handle(self, message: Message) -> None:
        mask = (message.nick, message.userhost)
        match message.command, message.params:
            case "chghost", [user, host]:
                first = self._former.take(mask) or message.userhost
                self._former.put((message.nick, f"{user}@{host}"), first)
            case "nick" | "quit", _:
                self._former.take(mask)

    def uncloaked(self, message: Message) -> Message:
        """Gives an account's message its former host, which leads to its heroes as a guest."""
        former = self._former.get((message.nick, message.userhost))
        has_account = message.tags.get("account", "*") != "*"
        return message._replace(userhost=former) if former and has_account else message
