"""Tracks who holds a nick, so that a private reply never reaches its next holder."""

from dataclasses import dataclass
from weakref import WeakValueDictionary

from bot.irc.protocol.message import Message
from bot.messages.request import Identity


@dataclass
class NickHolding:
    """One player's unbroken hold on one nick."""

    player: str
    ended: bool = False


class NickTracker:
    def __init__(self) -> None:
        # Weak, so that a nick is watched only while a reply to it is owed.
        self._by_nick: WeakValueDictionary[str, NickHolding] = WeakValueDictionary()

    def of(self, speaker: Identity) -> NickHolding:
        """The holding of someone who has just spoken, which ends that of any earlier holder."""
        holding = self._by_nick.get(speaker.name)
        if holding is None or holding.player != speaker.key:
            self._end(speaker.name)
            holding = self._by_nick[speaker.name] = NickHolding(speaker.key)
        return holding

    def handle(self, message: Message) -> None:
        match message.command, message.params:
            case "quit", _:
                self._end(message.nick)
            case "nick", [taken, *_]:
                self._end(message.nick)
                self._end(taken)  # Its holder left out of the bot's sight.

    def end_all(self) -> None:
        for nick in list(self._by_nick):
            self._end(nick)

    def _end(self, nick: str) -> None:
        if holding := self._by_nick.pop(nick, None):
            holding.ended = True
