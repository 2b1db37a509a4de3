"""Whether a nick is still held by the player who asked for something private."""

from dataclasses import dataclass
from weakref import WeakValueDictionary

from bot.irc.protocol.message import Message
from bot.messages.request import Identity


@dataclass
class Tenure:
    """One player's unbroken hold on one nick."""

    player: str
    ended: bool = False


class Tenures:
    def __init__(self) -> None:
        # Weak, so that a nick is watched only while a reply to it is owed.
        self._by_nick: WeakValueDictionary[str, Tenure] = WeakValueDictionary()

    def of(self, speaker: Identity) -> Tenure:
        """The tenure of someone who has just spoken, which ends that of any earlier holder."""
        tenure = self._by_nick.get(speaker.name)
        if tenure is None or tenure.player != speaker.key:
            self._end(speaker.name)
            tenure = self._by_nick[speaker.name] = Tenure(speaker.key)
        return tenure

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
        if tenure := self._by_nick.pop(nick, None):
            tenure.ended = True
