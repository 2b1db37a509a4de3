"""Tracks the bot's nick and channels, and asks for those that it lacks. No I/O of its own."""

import logging
from collections.abc import Callable
from itertools import count

from bot.irc.protocol.casemapping import folded
from bot.irc.protocol.message import Message
from bot.irc.protocol.wire import plain
from bot.messages.request import Place, Platform
from bot.settings import Settings

log = logging.getLogger(__name__)

CHANNEL_COMPLAINTS = frozenset(
    {
        "badchanmask",
        "badchannelkey",
        "bannedfromchan",
        "cannotsendtochan",
        "channelisfull",
        "inviteonlychan",
        "nochanmodes",  # 477, which today means that the channel wants an account.
        "nosuchchannel",
        "toomanychannels",
        "unavailresource",
    }
)


class Presence:
    def __init__(self, settings: Settings, nick: str, send: Callable[[str], None]) -> None:
        self.nick = nick
        self._settings = settings
        self._send = send
        self._casemapping = "rfc1459"
        self._joined: dict[str, Place | None] = {}
        self._stay_numbers = count()
        self.stays: dict[str, int] = {}
        """The configured channels that the bot is in, each with a number that a rejoin changes."""
        self._last_complaint: dict[str, str] = {}

    @property
    def private_prefix(self) -> str:
        """How a player starts a command that only the bot is to see."""
        return f"/msg {self.nick} "

    def fold(self, name: str) -> str:
        """One spelling for all the names that the server takes for the same."""
        return folded(name, self._casemapping)

    def is_me(self, nick: str) -> bool:
        return self.fold(nick) == self.fold(self.nick)

    def is_in(self, channel: str) -> bool:
        return self.fold(channel) in self._joined

    def place(self, channel: str) -> Place | None:
        """The channel as it is configured, if it is, and the bot is in it."""
        return self._joined.get(self.fold(channel))

    def restore(self) -> None:
        """Ask for the configured nick, and for each channel that the bot is not in."""
        self._reclaim_nick()
        for channel in self._settings.irc_channels:
            if not self.is_in(channel):
                self._send(f"JOIN {channel}")

    def handle(self, message: Message) -> None:
        match message.command, message.params:
            case "featurelist", [_, *features, _]:
                self._adopt(features)
            case "join", [channel, *_] if self.is_me(message.nick):
                self._entered(channel)
            case "part", [channel, *_] if self.is_me(message.nick):
                self._left(channel)
            case "kick", [channel, victim, *_] if self.is_me(victim):
                self._left(channel)
            case "nick", [nick, *_] if self.is_me(message.nick):
                log.info("Now known as %s", nick)
                self.nick = nick
            case "nick" | "quit", _ if self._is_configured_nick(message.nick):
                self._reclaim_nick()
            case command, [_, name, *_, reason] if command in CHANNEL_COMPLAINTS:
                self._report(name, reason)

    def _adopt(self, features: list[str]) -> None:
        for feature in features:
            match feature.split("=", 1):
                case ["CASEMAPPING", name]:
                    self._casemapping = name
                case ["BOT", mode] if mode:
                    self._send(f"MODE {self.nick} +{mode}")

    def _entered(self, channel: str) -> None:
        log.info("Joined %s", channel)
        key = self.fold(channel)
        self._last_complaint.pop(key, None)
        self._joined[key] = None  # A server can put the bot where it never asked to be.
        for configured in self._settings.irc_channels:
            if self.fold(configured) == key:
                self._joined[key] = Place(Platform.IRC, configured)
                self.stays[configured] = next(self._stay_numbers)
                break

    def _left(self, channel: str) -> None:
        # The next `restore` rejoins. Doing so at once would start a fight with whoever kicked.
        log.warning("Removed from %s", channel)
        if place := self._joined.pop(self.fold(channel), None):
            del self.stays[place.channel]

    def _reclaim_nick(self) -> None:
        if not self._is_configured_nick(self.nick):
            self._send(f"NICK {self._settings.irc_nick}")

    def _report(self, name: str, reason: str) -> None:
        """Tell the operator once, not at every retry."""
        if self._last_complaint.get(self.fold(name)) != reason:
            self._last_complaint[self.fold(name)] = reason
            log.warning("The server says of %s: %s", name, plain(reason))

    def _is_configured_nick(self, nick: str) -> bool:
        return self.fold(nick) == self.fold(self._settings.irc_nick)
