"""The replies that the bot owes, and the order in which they leave.

A command reserves a place before the game sees it, and holds it until its reply is sent. So a
backlog refuses commands while they have still changed nothing, and never drops a reply.
"""

import asyncio
from collections import Counter, OrderedDict, deque
from typing import NamedTuple

from bot.irc.wire import room_for_text, size

SEPARATOR = " | "


class Limits(NamedTuple):
    total: int
    per_player: int


PACED = Limits(total=64, per_player=5)
"""About two minutes of full lines at the default pace."""
UNPACED = Limits(total=20_000, per_player=20_000)
"""Nobody waits for a turn, so this only bounds memory while storage or the server stalls."""


class Outgoing(NamedTuple):
    target: str
    text: str
    reserved: bool = True
    """False for a refusal, which goes to someone who could not get a place."""


class Outbox:
    def __init__(self, own_nick: str, limits: Limits) -> None:
        self._own_nick = own_nick
        self._limits = limits
        self._places: Counter[str] = Counter()
        self._places_taken = 0
        self._refused: set[str] = set()
        self._queues: OrderedDict[str, deque[Outgoing]] = OrderedDict()
        """By player, in the order of their turns."""
        self._settled = asyncio.Event()
        self._settled.set()
        self.posted = asyncio.Event()
        """Set by each post, for the sender to wait on and clear."""

    def __bool__(self) -> bool:
        return bool(self._queues)

    def reserve(self, player: str) -> bool:
        """Take a place if there is one. Either `post` or `release` must follow."""
        if (
            self._places_taken >= self._limits.total
            or self._places[player] >= self._limits.per_player
        ):
            return False
        self._places[player] += 1
        self._places_taken += 1
        self._settled.clear()
        return True

    def release(self, player: str) -> None:
        self._places[player] -= 1
        self._places_taken -= 1
        if not self._places[player]:
            del self._places[player]
        if not self._places_taken:
            self._settled.set()

    def post(self, player: str, outgoing: Outgoing) -> None:
        self._queues.setdefault(player, deque()).append(outgoing)
        self.posted.set()

    def refuse(self, player: str, target: str, text: str) -> None:
        """Tell a player that there was no place, unless that would only add to a flood."""
        if player not in self._refused and len(self._refused) < self._limits.total:
            self._refused.add(player)
            self.post(player, Outgoing(target, text, reserved=False))

    async def settled(self) -> None:
        """Wait until every command that got a place has been answered."""
        await self._settled.wait()

    def take_line(self, *, shared: bool) -> str:
        """The next player's reply as a PRIVMSG. If `shared`, others that fit ride along."""
        target, text, _ = self._take(next(iter(self._queues)))
        if shared:
            room = room_for_text(self._own_nick, target) - size(SEPARATOR)
            while rider := self._next_that_fits(target, room - size(text)):
                text += SEPARATOR + self._take(rider).text
        return f"PRIVMSG {target} :{text}"

    def _next_that_fits(self, target: str, room: int) -> str | None:
        for player, queue in self._queues.items():
            if queue[0].target == target and size(queue[0].text) <= room:
                return player
        return None

    def _take(self, player: str) -> Outgoing:
        queue = self._queues.pop(player)
        outgoing = queue.popleft()
        if queue:
            self._queues[player] = queue
        if outgoing.reserved:
            self.release(player)
        else:
            self._refused.remove(player)
        return outgoing
