"""Identifies a message's sender. Each message is judged alone, so a borrowed nick opens no pack."""

from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256

from bot.irc.incoming.relay import Relayed
from bot.irc.protocol.casemapping import ASCII
from bot.irc.protocol.message import Message
from bot.messages.request import Identity
from bot.settings import Settings


def identify(message: Message, settings: Settings) -> Identity:
    account, admins = _account(message), settings.irc_admins
    return _identity(message.nick, message.userhost, account, admins, settings.irc_trust_guests)


@lru_cache(maxsize=256)
def _identity(
    nick: str, userhost: str, account: str | None, admins: tuple[str, ...], trusts_guests: bool
) -> Identity:
    guest_key = f"guest:{_fold(nick)}:{_hashed(userhost)}"
    if account:
        admin = _is_listed(account, admins)
        return Identity(f"irc:{account}", nick, admin=admin, guest_key=guest_key)
    return Identity(
        guest_key, nick, verified=trusts_guests, host=_hashed(userhost.rpartition("@")[2])
    )


def _hashed(address: str) -> str:
    return sha256(_fold(address).encode()).hexdigest()[:16]


def is_from_relay(message: Message, settings: Settings) -> bool:
    account = _account(message) if settings.irc_relays else None
    return account is not None and _is_listed(account, settings.irc_relays)


def identify_relayed(message: Message, relayed: Relayed, settings: Settings) -> Identity:
    """A relay vouches only for a name, which proves no more than a guest's nick."""
    key = f"relay:{_account(message)}:{relayed.network.casefold()}:{relayed.name.casefold()}"
    return Identity(key, relayed.shown_name, verified=settings.irc_trust_guests)


def _account(message: Message) -> str | None:
    account = message.tags.get("account")
    return _fold(account) if account and account != "*" else None


def _is_listed(account: str, accounts: Iterable[str]) -> bool:
    return account in map(_fold, accounts)


def _fold(name: str) -> str:
    # Keys are stored for good, so they cannot follow the server's CASEMAPPING. Every mapping
    # agrees on A to Z; folding more would merge accounts that some networks keep apart.
    return name.translate(ASCII)
