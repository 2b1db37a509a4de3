"""Finds out which network the bot is on, so that no account opens a namesake's pack."""

import asyncio
import logging
from dataclasses import replace
from typing import NoReturn

from bot.framework.scheduler.feed import StorageUnavailable
from bot.game import Game
from bot.messages.origin import Networks
from bot.settings import Settings

log = logging.getLogger(__name__)

ANOTHER_NETWORK = (
    "The game began on %s, so players here have heroes of their own. If this is the same network, "
    "put that name in FORGEBOT_IRC_NETWORK."
)


def entering(known: Networks, given_name: str, settings: Settings) -> Networks:
    name = settings.irc_network or given_name
    return known.entering(name.lower(), (settings.irc_host or "").lower())


class Network:
    """The network's name is read once and saved in the background, so no outage delays a PONG."""

    def __init__(self, game: Game, settings: Settings) -> None:
        self._game = game
        self._settings = settings
        self._name: str | None = None
        self._known = Networks()
        self._is_loaded = False
        self._unsaved = asyncio.Event()

    @property
    def suffix(self) -> str:
        """The suffix of the keys of this network's accounts."""
        return self._known.suffix

    async def load(self) -> None:
        """Call it before connecting. Raises ConnectionError while storage is away."""
        if not self._is_loaded:
            try:
                self._known, self._is_loaded = await self._game.irc_networks(), True
            except StorageUnavailable as error:
                raise ConnectionError("storage is away") from error

    def has_accepted(self, login: str) -> bool:
        """Whether the last login, even before a restart, was made with settings of this mark."""
        return bool(login) and login == self._known.login

    def note_login(self, login: str) -> None:
        if login != self._known.login:
            self._known = replace(self._known, login=login)
            self._unsaved.set()

    def settle(self, given_name: str) -> None:
        if given_name == self._name:
            return
        before, self._name = self._known, given_name
        self._known = entering(before, given_name, self._settings)
        if self._known != before:
            self._unsaved.set()
        log.info("The network is %s", self.suffix.removeprefix("@") or self._known.first)
        if self.suffix:
            log.warning(ANOTHER_NETWORK, before.first)

    async def keep_saved(self, pause: float) -> NoReturn:
        while True:
            await self._unsaved.wait()
            try:
                await self._game.save_irc_networks(saved := self._known)
            except StorageUnavailable:
                await asyncio.sleep(pause)
            else:
                if saved == self._known:
                    self._unsaved.clear()
