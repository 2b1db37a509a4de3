"""A game night's announcements, for a console."""

from contextlib import suppress

from bot.game import Game
from bot.messages.reply import Reply
from bot.messages.request import Place, Platform
from bot.night.feed import Audience, StorageUnavailable
from bot.rules.night.events import NightEnded

TERMINAL = Place(Platform.CONSOLE, "terminal")


class Announcer:
    """It asks only while a night may be running, as most scripts never start one."""

    def __init__(self, game: Game, prefix: str) -> None:
        self._feed = game.feed(Audience(TERMINAL.platform, prefix, serves=lambda _: True))
        self._has_arrived = False
        self._is_following = False

    def follow(self) -> None:
        self._is_following = True

    async def latest(self) -> tuple[Reply, ...]:
        """They count as sent, so the caller must show them."""
        told = []
        with suppress(StorageUnavailable):
            if not self._has_arrived:
                self._is_following = await self._feed.arrive()
                self._has_arrived = True
            for announcement in await self._feed.news() if self._is_following else ():
                await self._feed.sent(announcement)
                told.append(announcement.reply)
        if told and any(isinstance(event, NightEnded) for event in told[-1].events):
            self._is_following = False
        return tuple(told)
