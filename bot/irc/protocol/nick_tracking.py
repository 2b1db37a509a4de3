"""Tracks who holds a nick, so that a private reply never reaches its next holder."""

import asyncio
import re
from contextlib import suppress
from dataclasses import dataclass
from weakref import WeakValueDictionary

from bot.irc.protocol.message import Message
from bot.messages.request import Identity

TRUSTED_FOR = 2
"""Seconds after someone was last seen, for which their nick is taken to be theirs still."""
USERHOST_TIMEOUT = 5

_USERHOST = re.compile(r"[^=]+=[+-](\S+)")


@dataclass
class NickHolding:
    """One player's unbroken hold on one nick."""

    player: str
    userhost: str = ""
    seen: float = 0
    ended: bool = False

    @property
    def is_recent(self) -> bool:
        return asyncio.get_running_loop().time() - self.seen <= TRUSTED_FOR


class NickTracker:
    """The tracker must see every message, before `of` is asked about its sender."""

    def __init__(self) -> None:
        # Weak, so that a nick is watched only while a reply to it is owed.
        self._by_nick: WeakValueDictionary[str, NickHolding] = WeakValueDictionary()
        self._clock = asyncio.get_running_loop().time
        self._last_userhost = ""
        self._answer: asyncio.Future[str] | None = None

    def of(self, speaker: Identity) -> NickHolding:
        """Returns the hold of someone who has just spoken, and ends any earlier holder's."""
        nick = speaker.name.lower()
        holding = self._by_nick.get(nick)
        if holding is None or holding.player != speaker.key:
            self._end(nick)
            holding = NickHolding(speaker.key, self._last_userhost, self._clock())
            self._by_nick[nick] = holding
        return holding

    def handle(self, message: Message) -> None:
        self._last_userhost = message.userhost
        match message.command, message.params:
            case "quit", _:
                self._end(message.nick)
            case "nick", [taken, *_]:
                self._end(message.nick)
                self._end(taken)  # Its holder left out of the bot's sight.
            case "privmsg" | "join", _:
                self._see(message.nick, message.userhost)
            case "chghost", [user, host] if holding := self._by_nick.get(message.nick.lower()):
                holding.userhost = f"{user}@{host}"
            case "userhost", [_, *listed] if self._answer and not self._answer.done():
                found = _USERHOST.match("".join(listed))
                self._answer.set_result(found[1] if found else "")

    async def hear_userhost(self, nick: str) -> bool:
        """Waits for the answer to the USERHOST just sent, and heeds it. False if none came."""
        self._answer = asyncio.Future()
        with suppress(TimeoutError):
            self._see(nick, await asyncio.wait_for(self._answer, USERHOST_TIMEOUT))
            return True
        return False

    def end_all(self) -> None:
        for nick in list(self._by_nick):
            self._end(nick)

    def _see(self, nick: str, userhost: str) -> None:
        if (holding := self._by_nick.get(nick.lower())) and holding.userhost == userhost:
            holding.seen = self._clock()
        else:
            self._end(nick)

    def _end(self, nick: str) -> None:
        if holding := self._by_nick.pop(nick.lower(), None):
            holding.ended = True
