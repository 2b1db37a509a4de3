"""Polls the feed for IRC, for the life of one connection."""

from collections.abc import Iterable

from bot.framework.scheduler.feed import Audience, Feed
from bot.game import Game
from bot.irc.outgoing.announcements import AnnouncementQueue
from bot.irc.protocol.presence import Presence
from bot.messages.request import Platform
from bot.settings import Settings


class IrcAnnouncer:
    def __init__(
        self, game: Game, presence: Presence, announcements: AnnouncementQueue, settings: Settings
    ) -> None:
        self._game = game
        self._presence = presence
        self._announcements = announcements
        self._settings = settings
        self._venue_offered = False
        self._stays: dict[str, int] = {}
        """The bot's stays in channels, as far as the feed has been told of them."""

    async def poll(self) -> None:
        channels = self._settings.irc_channels
        if channels and not self._venue_offered:
            # A host's choice stands even if the JOIN for it is still under way.
            await self._feed(channels).offer_venue(channels[0])
            self._venue_offered = True
        await self._arrive()
        if self._stays:
            await self._announce()
        else:
            self._announcements.post([])

    async def _arrive(self) -> None:
        """Tells the feed of new channels only: a kick must not restart a round elsewhere."""
        stays = self._presence.stays.copy()
        if entered := [channel for channel, _ in stays.items() - self._stays.items()]:
            await self._feed(entered).arrive()
        self._stays = stays

    async def _announce(self) -> None:
        feed = self._feed(self._stays)
        news = await feed.news()
        if any(item.is_beat for item in news):
            news.sort(key=lambda item: not item.round)  # Other news can wait, and a beat cannot.
        # All are posted at once, so that no reply slips in between a reveal and the next deal.
        self._announcements.post(news)
        for announcement in news:
            if await self._announcements.is_delivered(announcement):
                await feed.sent(announcement)

    def _feed(self, channels: Iterable[str]) -> Feed:
        """Makes a feed for each use, because the bot's nick and channels change."""
        served = frozenset(channels)  # A copy, which the writer thread can read in peace.
        audience = Audience(
            platform=Platform.IRC,
            prefix=self._settings.prefix,
            serves=served.__contains__,
            private_prefix=self._presence.private_prefix,
        )
        return self._game.feed(audience)
