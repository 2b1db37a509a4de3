"""Which realm a request belongs to, and bringing a server's realm into the home realm."""

import base64
import hashlib
from collections.abc import Callable, Collection
from dataclasses import replace
from datetime import datetime
from functools import partial

from bot.framework.declaration import Invocation
from bot.framework.permissions import PRIVATE_AT_HOME
from bot.framework.registry import Registry
from bot.framework.scheduler import removal
from bot.messages.reply import Reply
from bot.messages.request import DIRECT, HOME_REALM, server_realm
from bot.store.joining import Joining
from bot.store.realms import solo_realm
from bot.store.transaction import Transaction

OUT_OF_REACH = Reply(
    "That button is from a game that you cannot reach from here; give the command again.", ok=False
)


def realm_of(server: int | None, home_servers: Collection[int]) -> str:
    """Returns the realm of a Discord server. `locate` settles that of a request from none."""
    if server is None:
        return DIRECT
    return HOME_REALM if server in home_servers else server_realm(server)


def pin_of(realm: str) -> str:
    """Stands for a realm in a button's id, which has four characters to spare."""
    digest = hashlib.blake2b(realm.encode(), digest_size=3).digest()
    return base64.urlsafe_b64encode(digest).decode()


def locate(registry: Registry, tx: Transaction, invocation: Invocation) -> Invocation | None:
    """Gives a direct request its realm, which is then held. None if its button leads nowhere."""
    if invocation.request.realm != DIRECT:
        return invocation
    while realm := _realm_for(registry, tx, invocation):
        # Until it is held, another process may be joining it to the home realm.
        if not tx.hold(realm):
            return invocation._replace(request=invocation.request._replace(realm=realm))
    return None


def _realm_for(registry: Registry, tx: Transaction, invocation: Invocation) -> str | None:
    """Picks a community's realm only if the speaker has a player there or was dealt its hand."""
    request, now, command, _ = invocation
    key = request.identity.key
    if command and PRIVATE_AT_HOME in command.rights:
        return HOME_REALM
    for feature in registry.features:
        if realm := feature.realms.find(tx, request, command):
            return realm
    reachable = [*tx.accounts.realms_by_last_play(key, now), solo_realm(tx.secret, key)]
    if request.pin and not request.ticket:
        otherwise = reachable[0] if command and command.works_offline else None
        return next((realm for realm in reachable if pin_of(realm) == request.pin), otherwise)
    return reachable[0]


def label_for(tx: Transaction, invocation: Invocation) -> Callable[[Reply], Reply]:
    """Names the realm in an answer that is read outside it, and ties the buttons to it."""
    request, command = invocation.request, invocation.command
    is_about_it = command and not (command.works_offline or PRIVATE_AT_HOME in command.rights)
    title = tx.realms.title(request.realm) if is_about_it else ""
    if title and tx.removals.is_removed(request.realm):
        title += f", whose game is deleted {removal.KEPT_FOR.days} days after it removed the bot"
    return partial(replace, realm_title=title, pin=pin_of(request.realm))


def join_home(registry: Registry, tx: Transaction, realm: str, now: datetime) -> bool:
    """Moves what a server has played into the home realm. False if there was nothing."""
    joining = Joining(tx, realm, partial(registry.unite, tx))
    if not joining.is_needed():
        return False
    tx.hold(HOME_REALM)
    removal.restore(registry.features, realm, now, tx)
    for feature in registry.features:
        feature.realms.before_joining(tx, realm, now)
    for each in (realm, HOME_REALM):  # While each due is still for one hero and one season.
        while tx.payouts.settle_some(each):
            pass
    joining.run()
    return True
