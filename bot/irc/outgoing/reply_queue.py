"""The queue of replies, and the order in which they leave.

A command reserves a place before the game sees it, and holds it until its reply is sent. So a
backlog refuses commands while they have still changed nothing, and never drops a reply.

Results leave before look-ups. Among each kind players take turns, and a player's own replies keep
their order.
"""

import asyncio
from collections import Counter, OrderedDict, deque
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from bot.irc.protocol.nick_tracking import NickHolding
from bot.irc.protocol.wire import plain, room_for_text, size

SEPARATOR = " | "
RESULT_LINES_IN_A_ROW = 3
"""After this many, a waiting look-up leads a line, so that a busy forge cannot starve it."""


class Limits(NamedTuple):
    total: int
    per_player: int
    for_newcomers: int = 0
    """The last places, which only a player who holds none may take."""


PACED = Limits(total=64, per_player=5, for_newcomers=40)
"""About two minutes of full lines at the default pace."""
UNPACED = Limits(total=20_000, per_player=20_000)
"""Nobody waits for a turn, so this only bounds memory while storage or the server stalls."""


@dataclass(slots=True, eq=False)
class Moment:
    """A part of a game night's round. The lines about it share it, and go stale together."""

    has_passed: bool = False


class Setback(NamedTuple):
    """The record of a line's refusals."""

    since: float
    tries: int = 0
    """How often it was refused with no cause given. The fields below are as of the last time."""
    until: float = 0
    lines_taken: int = 0
    reopenings: int = 0


class Outgoing(NamedTuple):
    target: str
    text: str
    reserved: bool = True
    """False for a refusal, which goes to someone who could not get a place."""
    is_result: bool = False
    """It tells of a command that can change the game, and not of a look-up."""
    only_during: NickHolding | None = None
    """A private reply is dropped if its nick may have changed hands."""
    reader: NickHolding | None = None
    """Any other reply in a query is dropped likewise, once it has been held up."""
    reader_name: str = ""
    """What a channel may call them, to say that it is held up. Empty if it is not worth saying."""
    is_notice: bool = False
    about: Moment | None = None
    setback: Setback | None = None

    @property
    def is_styled(self) -> bool:
        return plain(self.text) != self.text

    @property
    def command(self) -> str:
        return f"{'NOTICE' if self.is_notice else 'PRIVMSG'} {self.target} :{self.text}"

    @property
    def is_stale(self) -> bool:
        return self.about is not None and self.about.has_passed

    @property
    def is_undeliverable(self) -> bool:
        return self.is_stale or (self.only_during is not None and self.only_during.ended)

    @property
    def has_reader(self) -> bool:
        return not (self.is_undeliverable or (self.reader and self.reader.ended))


_Turns = OrderedDict[str, deque[Outgoing]]
"""Each player's waiting replies, in the order of the players' turns."""


class ReplyQueue:
    def __init__(self, own_nick: str, limits: Limits) -> None:
        self._own_nick = own_nick
        self._limits = limits
        self._places: Counter[str] = Counter()
        self._places_taken = 0
        self._refused: set[str] = set()
        # A player waits in one of these, according to their oldest reply.
        self._results: _Turns = OrderedDict()
        self._look_ups: _Turns = OrderedDict()
        self._look_ups_passed_over = 0
        self._settled = asyncio.Event()
        self._settled.set()
        self.posted = asyncio.Event()
        """Set by each post, for the sender to wait on and clear."""

    def __bool__(self) -> bool:
        return bool(self._results or self._look_ups)

    def reserve(self, player: str, count: int = 1) -> bool:
        """Takes that many places if there are. Either `post` or `release` must follow for each."""
        limits, held = self._limits, self._places[player]
        open_to_them = limits.total - (limits.for_newcomers if held else 0)
        if self._places_taken + count > open_to_them or held + count > limits.per_player:
            return False
        self._places[player] += count
        self._places_taken += count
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
        if queue := self._results.get(player) or self._look_ups.get(player):
            queue.append(outgoing)
        else:
            self._line_up(player, deque([outgoing]))
        self.posted.set()

    def refuse(self, player: str, target: str, text: str) -> None:
        """Tells a player that there was no place, unless that would only add to a flood."""
        if player not in self._refused and len(self._refused) < self._limits.total:
            self._refused.add(player)
            self.post(player, Outgoing(target, text, reserved=False))

    async def settled(self) -> None:
        """Waits until every command that got a place has been answered."""
        await self._settled.wait()

    def take_line(self, *, shared: bool) -> Outgoing | None:
        """Takes the next player's reply. If `shared`, others that fit ride along.

        None if that reply was private and can no longer be delivered.
        """
        first = self._take(self._whose_turn())
        target, text = first.target, first.text
        if first.is_undeliverable:
            return None
        if shared and not first.only_during:
            room = room_for_text(self._own_nick, target) - size(SEPARATOR)
            while rider := self._next_that_fits(target, room - size(text)):
                text += SEPARATOR + self._take(rider).text
        return first._replace(text=text)

    def _whose_turn(self) -> str:
        if not self._look_ups:
            self._look_ups_passed_over = 0
            return next(iter(self._results))
        if self._results and self._look_ups_passed_over < RESULT_LINES_IN_A_ROW:
            self._look_ups_passed_over += 1
            return next(iter(self._results))
        self._look_ups_passed_over = 0
        return next(iter(self._look_ups))

    def _next_that_fits(self, target: str, room: int) -> str | None:
        for player, queue in chain(self._results.items(), self._look_ups.items()):
            oldest = queue[0]
            if oldest.target == target and not oldest.only_during and size(oldest.text) <= room:
                return player
        return None

    def _line_up(self, player: str, queue: deque[Outgoing]) -> None:
        turns = self._results if queue[0].is_result else self._look_ups
        turns[player] = queue

    def _take(self, player: str) -> Outgoing:
        queue = self._results.pop(player, None) or self._look_ups.pop(player)
        outgoing = queue.popleft()
        if queue:
            self._line_up(player, queue)
        if outgoing.reserved:
            self.release(player)
        else:
            self._refused.remove(player)
        return outgoing
