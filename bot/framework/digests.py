"""Hashes what a realm must recognise but not store, such as the names that it hides."""

from bot.messages.request import Request
from bot.rules.core.dice import derive_key
from bot.store.records import Player, folded
from bot.store.transaction import Transaction


def realm_digests(tx: Transaction, realm: str, kind: str, text: str) -> list[bytes]:
    """Returns the hash that the realm would store, then those of the realms joined to it."""
    return [derive_key(tx.secret, kind, key, text) for key in (realm, *tx.realms.get(realm).joined)]


def name_digests(tx: Transaction, realm: str, name: str) -> list[bytes]:
    return realm_digests(tx, realm, "name", folded(name))


def has_hidden_name(tx: Transaction, request: Request, player: Player | None) -> bool:
    """Whether the speaker's name is hidden. A namesake who had it before that keeps it."""
    realm, name = request.realm, request.identity.name
    if player and (player.hidden_name or player.name == name):
        return bool(player.hidden_name)
    return tx.hidden_names(realm).has_any(name_digests(tx, realm, name))
