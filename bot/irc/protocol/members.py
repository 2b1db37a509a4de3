"""Tracks who is in the bot's channels, and with what rank. No I/O of its own."""

from collections.abc import Iterable

from bot.irc.protocol.message import Message
from bot.irc.protocol.modes import ChannelModes, RankChange
from bot.irc.protocol.presence import Presence


class Members:
    """Good for one connection. It must see each message after `presence` has."""

    def __init__(self, presence: Presence) -> None:
        self._presence = presence
        self._fold = presence.fold
        self._modes = ChannelModes()
        self._ranks: dict[str, dict[str, set[str]]] = {}
        """By channel and then nick, both folded."""

    def channels_of(self, nick: str) -> list[str]:
        """Those that `nick` shares with the bot, as they are configured."""
        return [name for name in self._presence.stays if self._fold(nick) in self._of(name)]

    def operated_by(self, nick: str) -> frozenset[str]:
        return frozenset(
            channel
            for channel in self.channels_of(nick)
            if not self._modes.operator_ranks.isdisjoint(self._of(channel)[self._fold(nick)])
        )

    def bot_has_voice(self, channel: str) -> bool:
        """Any higher rank will do too."""
        return bool(self._of(channel).get(self._fold(self._presence.nick)))

    def handle(self, message: Message) -> None:
        match message.command, message.params:
            case "featurelist", [_, *features, _]:
                self._modes.adopt(features)
            case "join", [channel, *_]:
                self._enter(channel, message.nick)
            case "namreply", [*_, channel, names]:
                listed = self._modes.in_names(names)
                self._of(channel).update((self._fold(nick), ranks) for nick, ranks in listed)
            case "mode", [channel, letters, *parameters]:
                self._apply(channel, self._modes.in_change(letters, parameters))
            case "part", [channel, *_]:
                self._leave(channel, message.nick)
            case "kick", [channel, victim, *_]:
                self._leave(channel, victim)
            case "nick", [taken, *_]:
                self._rename(message.nick, taken)
            case "quit", _:
                self._forget(message.nick)

    def _of(self, channel: str) -> dict[str, set[str]]:
        return self._ranks.get(self._fold(channel), {})

    def _enter(self, channel: str, nick: str) -> None:
        # Whoever founds a channel is its operator, so only the configured ones count.
        if self._presence.is_me(nick) and self._presence.is_in(channel):
            self._ranks[self._fold(channel)] = {}
        self._of(channel)[self._fold(nick)] = set()

    def _apply(self, channel: str, changes: Iterable[RankChange]) -> None:
        for nick, mode, granted in changes:
            held = self._of(channel).setdefault(self._fold(nick), set())
            if granted:
                held.add(mode)
            else:
                held.discard(mode)

    def _leave(self, channel: str, nick: str) -> None:
        if self._presence.is_me(nick):
            self._ranks.pop(self._fold(channel), None)  # From outside, a deop would go unseen.
        else:
            self._of(channel).pop(self._fold(nick), None)

    def _rename(self, old: str, new: str) -> None:
        for ranks in self._ranks.values():
            if self._fold(old) in ranks:
                ranks[self._fold(new)] = ranks.pop(self._fold(old))

    def _forget(self, nick: str) -> None:
        for ranks in self._ranks.values():
            ranks.pop(self._fold(nick), None)
