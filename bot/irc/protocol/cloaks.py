"""Remembers the host that a user had before the network cloaked it, as it may at login."""

from bot.irc.protocol.message import Message
from bot.runtime.bounded_cache import BoundedCache

CLOAKS_KEPT = 1000


class Cloaks:
    """It learns from CHGHOST alone, by which the server vouches that the connection is the same."""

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

    def lifted(self, message: Message) -> Message:
        """An account's message as from its former host, which leads to its heroes as a guest."""
        former = self._former.get((message.nick, message.userhost))
        has_account = message.tags.get("account", "*") != "*"
        return message._replace(userhost=former) if former and has_account else message
