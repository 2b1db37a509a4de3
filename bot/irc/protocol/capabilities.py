"""Tracks the IRCv3 capabilities that a server offers, and asks for those that the bot uses."""

import logging
from collections.abc import Callable

from bot.irc.protocol.message import Message
from bot.settings import Settings

log = logging.getLogger(__name__)

ACCOUNTS = "account-tag"
ECHO = "echo-message"
"""Echoes show which lines the server took, at the price of a wait for each."""
# `message-tags` brings message ids and marks other bots; `batch` marks replayed history;
# `multi-prefix` shows that an owner is an operator too, and so stays one if they lose the title;
# `chghost` shows that a cloaked user is the one who was there before.
_ALWAYS_WANTED = (ACCOUNTS, "batch", "chghost", "message-tags", "multi-prefix")
_BOUNCERS = ("znc.in/batch", "soju.im/bouncer-networks")
"""Only a bouncer offers these. It may echo a line that its server then refuses."""


class Capabilities:
    """The offer can change at any time: a bouncer passes on its network's only after the login."""

    def __init__(self, settings: Settings, send: Callable[[str], None]) -> None:
        self.offered: dict[str, str] = {}
        self.requested: set[str] = set()
        """Those that the server has yet to grant or refuse."""
        self.enabled: set[str] = set()
        self._wanted = (*_ALWAYS_WANTED, ECHO) if settings.irc_line_interval else _ALWAYS_WANTED
        self._send = send

    @property
    def offers_accounts(self) -> bool:
        return ACCOUNTS in self.offered

    def request(self, *extras: str) -> None:
        """Asks for all that is wanted, on offer and not yet asked for."""
        available = self.offered.keys() - self.enabled - self.requested
        if not self.offered.keys().isdisjoint(_BOUNCERS):
            available.discard(ECHO)
        if names := [name for name in (*self._wanted, *extras) if name in available]:
            self.requested.update(names)
            self._send(f"CAP REQ :{' '.join(names)}")

    def handle(self, message: Message) -> None:
        match message.command, message.params:
            case "cap", [_, subcommand, *_, listed]:
                entries = (entry.partition("=") for entry in listed.split())
                self._follow(subcommand, {name: value for name, _, value in entries})

    def _follow(self, subcommand: str, names: dict[str, str]) -> None:
        match subcommand:
            case "LS":
                self.offered |= names
            case "NEW":
                self.offered |= names
                self.request()
            case "ACK":
                self.enabled |= self.requested.intersection(names)
                self.requested.difference_update(names)
            case "NAK" | "DEL":
                if ACCOUNTS in names and self.offers_accounts:
                    log.warning("The IRC server has stopped reporting accounts")
                self.offered = {k: value for k, value in self.offered.items() if k not in names}
                self.enabled.difference_update(names)
                self.requested.difference_update(names)
