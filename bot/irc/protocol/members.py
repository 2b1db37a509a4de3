"""Tracks who is in the bot's channels, and with what rank. No I/O of its own."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.irc.protocol.message import Message
from bot.irc.protocol.presence import Presence

_PREFIX = re.compile(r"\((\w*)\)(.*)")


class RankChange(NamedTuple):
    nick: str
    mode: str
    granted: bool


class ChannelModes:
    """Parses modes by the server's PREFIX and CHANMODES, or by RFC 2811 until it gives them."""

    def __init__(self) -> None:
        self._rank_by_sign = {"@": "o", "+": "v"}
        self.operator_ranks = frozenset("o")
        self._always_with_parameter = "beIk"
        self._set_with_parameter = "l"

    def adopt(self, features: Iterable[str]) -> None:
        for feature in features:
            match feature.split("=", 1):
                case ["PREFIX", value] if found := _PREFIX.fullmatch(value):
                    ranks, signs = found.groups()  # The highest comes first.
                    self._rank_by_sign = dict(zip(signs, ranks, strict=False))
                    self.operator_ranks = frozenset(ranks[: ranks.find("o") + 1])
                case ["CHANMODES", value]:
                    lists, always, when_set, *_ = [*value.split(","), "", ""]
                    self._always_with_parameter = lists + always
                    self._set_with_parameter = when_set

    def in_names(self, names: str) -> Iterator[tuple[str, set[str]]]:
        """Yields each nick and its ranks in a NAMES reply, such as `~@ann +bob cat`."""
        for name in names.split():
            nick = name.lstrip("".join(self._rank_by_sign))
            yield nick, {self._rank_by_sign[sign] for sign in name.removesuffix(nick)}

    def in_change(self, letters: str, parameters: Iterable[str]) -> Iterator[RankChange]:
        """Yields the changes of rank in a MODE message, such as `+lo-o 20 ann bob`."""
        remaining, granted = iter(parameters), True
        for letter in letters:
            if letter in "+-":
                granted = letter == "+"
            elif self._takes_parameter(letter, granted=granted):
                parameter = next(remaining, None)
                if parameter and letter in self._rank_by_sign.values():
                    yield RankChange(parameter, letter, granted)

    def _takes_parameter(self, mode: str, *, granted: bool) -> bool:
        return (
            mode in self._rank_by_sign.values()
            or mode in self._always_with_parameter
            or (granted and mode in self._set_with_parameter)
        )


class Members:
    """One connection's channel members. It must see each message after `presence` has."""

    def __init__(self, presence: Presence) -> None:
        self._presence = presence
        self._fold = presence.fold
        self._modes = ChannelModes()
        self._ranks: dict[str, dict[str, set[str]]] = {}
        """Ranks are kept by channel and then nick, both folded."""

    def channels_of(self, nick: str) -> list[str]:
        """Returns the channels that `nick` shares with the bot, spelt as configured."""
        return [name for name in self._presence.stays if self._fold(nick) in self._of(name)]

    def operated_by(self, nick: str) -> frozenset[str]:
        return frozenset(
            channel
            for channel in self.channels_of(nick)
            if not self._modes.operator_ranks.isdisjoint(self._of(channel)[self._fold(nick)])
        )

    def bot_has_voice(self, channel: str) -> bool:
        """Whether the bot has voice there, or any higher rank."""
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
