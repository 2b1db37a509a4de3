"""Tracks the bot's nick and channels, and asks for those that it lacks. No I/O of its own."""

import logging
from collections.abc import Callable
from itertools import count

from bot.irc.protocol.complaints import Complaint, RefusalCause, read_complaint
from bot.irc.protocol.message import Message, names_solanum, network_named_in
from bot.irc.protocol.wire import folded
from bot.messages.request import Place, Platform
from bot.runtime.bounded_cache import BoundedCache
from bot.settings import Settings

log = logging.getLogger(__name__)

COMPLAINTS_KEPT = 1000


class Presence:
    def __init__(self, settings: Settings, nick: str, send: Callable[[str], None]) -> None:
        self.nick = nick
        self.network = ""
        """Its name, if the server gives one."""
        self._settings = settings
        self._send = send
        self._casemapping = "rfc1459"
        self._joined: dict[str, Place] = {}
        self._stay_numbers = count()
        self.stays: dict[str, int] = {}
        """The configured channels that the bot is in, each with a number that a rejoin changes."""
        self._forwarding: set[str] = set()
        """Channels that sent the bot elsewhere. Asking again would take it there again."""
        self._last_complaint: BoundedCache[str, str] = BoundedCache(COMPLAINTS_KEPT)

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
        """The channel as it is configured, if the bot is in it."""
        return self._joined.get(self.fold(channel))

    def restore(self) -> None:
        """Asks for the configured nick, and for each channel that the bot is not in."""
        self._reclaim_nick()
        for channel in self._settings.irc_channels:
            if not (self.is_in(channel) or self.fold(channel) in self._forwarding):
                key = self._settings.irc_channel_keys.get(channel)
                self._send(f"JOIN {channel} {key.get_secret_value()}" if key else f"JOIN {channel}")

    def handle(self, message: Message) -> None:
        match message.command, message.params:
            case "featurelist", [_, *features, _]:
                self._adopt(features)
                self.network = network_named_in(message) or self.network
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
            case _:
                self._avoid_forwards(message)
        if complaint := read_complaint(message):
            self._report(complaint)

    def _avoid_forwards(self, message: Message) -> None:
        match message.command, message.params:
            case "myinfo", _ if names_solanum(message):
                self._send(f"MODE {self.nick} +Q")  # Never be forwarded.
            case "invite", [_, channel]:
                self._forwarding.discard(self.fold(channel))
            case "470", [_, channel, *_]:
                self._forwarding.add(self.fold(channel))

    def _adopt(self, features: list[str]) -> None:
        for feature in features:
            match feature.split("=", 1):
                case ["CASEMAPPING", name]:
                    self._casemapping = name
                case ["BOT", mode] if mode:
                    self._send(f"MODE {self.nick} +{mode}")

    def _entered(self, channel: str) -> None:
        key = self.fold(channel)
        for configured in self._settings.irc_channels:
            if self.fold(configured) == key:
                log.info("Joined %s", channel)
                self._last_complaint.take(key)
                self._joined[key] = Place(Platform.IRC, configured)
                self.stays[configured] = next(self._stay_numbers)
                return
        log.warning("Leaving %s, which is not in FORGEBOT_IRC_CHANNELS", channel)
        self._send(f"PART {channel}")

    def _left(self, channel: str) -> None:
        # The next `restore` rejoins. Doing so at once would start a fight with whoever kicked.
        if place := self._joined.pop(self.fold(channel), None):
            log.warning("Removed from %s", channel)
            del self.stays[place.channel]

    def _reclaim_nick(self) -> None:
        if not self._is_configured_nick(self.nick):
            self._send(f"NICK {self._settings.irc_nick}")

    def _report(self, complaint: Complaint) -> None:
        """Tells the operator once, not at every retry."""
        about, code, words = complaint.about, complaint.code, complaint.words
        if complaint.cause is RefusalCause.UNKNOWN or not about:
            if not self._last_complaint.get(code):
                self._last_complaint.put(code, code)
                log.warning("The server refused something with %s: %s", code, words)
        elif self._last_complaint.get(self.fold(about)) != words:
            self._last_complaint.put(self.fold(about), words)
            log.warning("The server says of %s: %s", about, words)

    def _is_configured_nick(self, nick: str) -> bool:
        return self.fold(nick) == self.fold(self._settings.irc_nick)
