"""Acknowledges many entries in one channel line, as a receipt for each would cost too many."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from bot.irc.outgoing.outbox import Outgoing
from bot.irc.outgoing.styling import inert
from bot.irc.protocol.wire import room_for_text, size

NAMES_KEPT = 1000


class Entrant(NamedTuple):
    name: str
    channel: str
    heading: str
    receipt: Outgoing
    """What they would have been told instead."""


class RollCall:
    def __init__(self, own_nick: str, gathering: float, wake: Callable[[], None]) -> None:
        """A channel's first name waits `gathering` seconds for others; then `wake` is called."""
        self._own_nick = own_nick
        self._gathering = gathering
        self._wake = wake
        self._entrants: dict[str, Entrant] = {}
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self.due: set[str] = set()
        """The channels that have a line to take."""

    def __contains__(self, player: str) -> bool:
        return player in self._entrants

    def add(self, player: str, entrant: Entrant) -> None:
        earlier = self._entrants.get(player)
        self._entrants[player] = entrant
        if earlier:
            self._close_if_empty(earlier.channel)
        if len(self._entrants) > NAMES_KEPT:
            self.withdraw(next(iter(self._entrants)))
        if entrant.channel not in self._timers:
            loop = asyncio.get_running_loop()
            self._timers[entrant.channel] = loop.call_later(
                self._gathering, self._fall_due, entrant.channel
            )

    def withdraw(self, player: str) -> Entrant | None:
        if entrant := self._entrants.pop(player, None):
            self._close_if_empty(entrant.channel)
        return entrant

    def hasten(self) -> None:
        """Stop waiting for more names."""
        for channel in self._timers:
            self._fall_due(channel)

    def take_line(self, channel: str) -> Outgoing:
        """As many of a due channel's names as fit, under the first one's heading."""
        heading = next(each.heading for each in self._entrants.values() if each.channel == channel)
        room = room_for_text(self._own_nick, channel) - size(heading)
        names: list[str] = []
        for player, entrant in list(self._entrants.items()):
            if (entrant.channel, entrant.heading) == (channel, heading):
                name = inert(entrant.name)
                room -= size(f" {name},")
                if names and room < 0:
                    break
                names.append(name)
                del self._entrants[player]
        self._close_if_empty(channel)
        return Outgoing(channel, f"{heading} {', '.join(names)}")

    def _fall_due(self, channel: str) -> None:
        self.due.add(channel)
        self._wake()

    def _close_if_empty(self, channel: str) -> None:
        if all(entrant.channel != channel for entrant in self._entrants.values()):
            self._timers.pop(channel).cancel()
            self.due.discard(channel)
