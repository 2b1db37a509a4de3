"""Tracks the operators of the bot's channels. No I/O of its own."""

from collections.abc import Iterable

from bot.irc.protocol.message import Message
from bot.irc.protocol.modes import ChannelModes, RankChange
from bot.irc.protocol.presence import Presence


class Operators:
    """Good for one connection. It must see each message after `presence` has."""

    def __init__(self, presence: Presence) -> None:
        self._presence = presence
        self._fold = presence.fold
        self._modes = ChannelModes()
        self._ranks: dict[str, dict[str, set[str]]] = {}
        """By channel and then nick, both folded. Nobody is listed without a rank."""

    def include(self, nick: str, channel: str | None) -> bool:
        """Whether `nick` is an operator of `channel`, or of any channel if that is None."""
        if channel is None:
            return any(self._fold(nick) in ranks for ranks in self._ranks.values())
        return self._fold(nick) in self._ranks.get(self._fold(channel), ())

    def handle(self, message: Message) -> None:
        match message.command, message.params:
            case "featurelist", [_, *features, _]:
                self._modes.adopt(features)
            case "join", [channel, *_] if self._presence.is_me(message.nick):
                self._enter(channel)
            case "namreply", [*_, channel, names]:
                self._apply(channel, self._modes.in_names(names))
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

    def _enter(self, channel: str) -> None:
        # Whoever founds a channel is its operator, so only the configured ones count.
        if self._presence.place(channel):
            self._ranks[self._fold(channel)] = {}

    def _apply(self, channel: str, changes: Iterable[RankChange]) -> None:
        ranks = self._ranks.get(self._fold(channel))
        if ranks is None:
            return
        for nick, mode, granted in changes:
            held = ranks.pop(self._fold(nick), set())
            if held := (held | {mode}) if granted else (held - {mode}):
                ranks[self._fold(nick)] = held

    def _leave(self, channel: str, nick: str) -> None:
        if self._presence.is_me(nick):
            self._ranks.pop(self._fold(channel), None)  # From outside, a deop would go unseen.
        else:
            self._ranks.get(self._fold(channel), {}).pop(self._fold(nick), None)

    def _rename(self, old: str, new: str) -> None:
        for ranks in self._ranks.values():
            if held := ranks.pop(self._fold(old), None):
                ranks[self._fold(new)] = held

    def _forget(self, nick: str) -> None:
        for ranks in self._ranks.values():
            ranks.pop(self._fold(nick), None)
