"""Queues the answers to a round's moves apart from other replies, so that no backlog refuses one.

A small crowd gets a receipt for each forging. A large one gets receipts while a budget lasts, and
after that places in the roll call, as do late moves. A newer receipt replaces an unsent one. Every
other answer is sent, unless the round has moved on. A player's answers keep their order, so the
last word that they hear is about the last thing that they sent.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from bot.irc.night.following import FollowedRound
from bot.irc.outgoing.layout import inert
from bot.irc.outgoing.reply_queue import SEPARATOR, Limits, Outgoing
from bot.irc.outgoing.token_bucket import TokenBucket
from bot.irc.protocol.wire import room_for_text, size
from bot.messages.announcement import Announcement
from bot.messages.reply import MoveAnswer, Reply
from bot.messages.request import Platform
from bot.runtime.bounded_cache import BoundedCache

SMALL_CROWD = 10
"""So many can forge in steps within the pace, and Solanum allows as many new conversations."""
RECEIPT_BURST = 8
LINES_PER_RECEIPT = 20
"""After the burst, receipts get one line in this many."""
LINES_PER_ROLL_CALL = 6
"""Names are gathered for as long as this many lines would take."""
PLAYERS_KEPT = 1000
LATE_HEADING = "Too late:"

_Turns = dict[str, deque[Outgoing]]


class Entrant(NamedTuple):
    name: str
    channel: str
    heading: str
    receipt: Outgoing
    """What they would have been told instead."""


class RollCall:
    """Acknowledges many entries in one channel line, as a receipt each would take too many."""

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
        if len(self._entrants) > PLAYERS_KEPT:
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

    def drop(self, player: str, heading: str) -> None:
        if player in self._entrants and self._entrants[player].heading == heading:
            self.withdraw(player)

    def drop_stale(self) -> None:
        for player, entrant in list(self._entrants.items()):
            if entrant.receipt.is_stale:
                self.withdraw(player)

    def flush(self) -> None:
        """Stops waiting for more names."""
        for channel in self._timers:
            self._fall_due(channel)

    def take_line(self, channel: str) -> Outgoing:
        """Takes as many of a due channel's names as fit, under the first one's heading."""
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


class Receipts:
    def __init__(
        self, own_nick: str, line_interval: float, limits: Limits, wake: Callable[[], None]
    ) -> None:
        self._own_nick = own_nick
        self._answers_kept = limits.per_player
        self._wake = wake
        self._budget = TokenBucket(
            LINES_PER_RECEIPT * line_interval, asyncio.get_running_loop().time, RECEIPT_BURST
        )
        # A player waits in one of these, and gets their turn in its order.
        self._explanations: _Turns = {}
        self._mere_receipts: _Turns = {}
        self._entrants: BoundedCache[str, Entrant] = BoundedCache(PLAYERS_KEPT)
        self.roll_call = RollCall(own_nick, LINES_PER_ROLL_CALL * line_interval, wake)
        self.round = FollowedRound()

    def __bool__(self) -> bool:
        return bool(self._explanations or self._mere_receipts)

    def make_way_for(self, announcement: Announcement) -> None:
        """Drops what the announcement makes stale, and calls the names that belong before it."""
        self.round.note_queued(announcement)
        self.roll_call.drop_stale()
        if not announcement.beat:
            self.roll_call.flush()  # After a reveal, the names would seem to be for the next round.

    def post(self, player: str, reply: Reply, answer: Outgoing) -> None:
        """Delivers `answer`, the line for that reply, in the cheapest way that will do."""
        if reply.move is MoveAnswer.STAY:
            self.roll_call.drop(player, LATE_HEADING)
            return
        if reply.move in (MoveAnswer.FORGING, MoveAnswer.LATE):
            answer = answer._replace(about=self.round.moment)
        name = answer.reader_name + f" ({reply.roll_call_note})" * bool(reply.roll_call_note)
        channels = (place.channel for place in reply.roll_call if place.platform is Platform.IRC)
        missed_the_anvil = reply.move is MoveAnswer.FORGING and self.round.is_in_lava
        if missed_the_anvil and reply.ok:  # It closed while the step was being stored.
            return
        if missed_the_anvil or (reply.move is MoveAnswer.LATE and self.round.channel):
            self._tell_late(player, Entrant(name, self.round.channel, LATE_HEADING, answer))
        elif not (channel := next(channels, None)):
            self.explain(player, answer)
        elif reply.move is MoveAnswer.FORGING:
            self._tell_step(player, Entrant(name, channel, reply.roll_call_heading, answer))
        else:
            self._acknowledge(player, Entrant(name, channel, reply.roll_call_heading, answer))

    def explain(self, player: str, answer: Outgoing) -> None:
        """Sends any other answer. It passes the receipts: its reader may need time to try again."""
        owed = [*self._explanations.get(player, ()), *self._mere_receipts.pop(player, ())]
        # Named after this answer, the player would take a refused entry for an accepted one.
        if earlier := self.roll_call.withdraw(player):
            owed.append(earlier.receipt)
        self._line_up(self._explanations, player, [*owed, answer])

    def take_line(self, *, shared: bool, can_reach: Callable[[str], bool]) -> Outgoing | None:
        """Takes the next player's oldest answer, or if `shared` their newest that fit.

        None if it can no longer be delivered, or was a receipt that the roll call has taken over.
        """
        turns = self._explanations or self._mere_receipts
        player = next(iter(turns))
        answers = turns.pop(player)
        entrant = self._entrants.get(player) if turns is self._mere_receipts else None
        if entrant and not (entrant.receipt.is_stale or can_reach(entrant.receipt.target)):
            self.roll_call.add(player, entrant)
            return None
        answer = self._merged(answers) if shared else answers.popleft()
        if answers and not shared:
            turns[player] = answers
        return None if answer.is_undeliverable else answer

    def _tell_step(self, player: str, entrant: Entrant) -> None:
        self.round.note_forger(player)
        self._acknowledge(player, entrant, is_free=self.round.crowd <= SMALL_CROWD)

    def _tell_late(self, player: str, entrant: Entrant) -> None:
        if player not in self.round.told_late:
            self.round.told_late.add(player)
            self._acknowledge(player, entrant)

    def _acknowledge(self, player: str, entrant: Entrant, *, is_free: bool = False) -> None:
        earlier = self._entrants.get(player)
        self._entrants.put(player, entrant)
        if owed := self._explanations.get(player) or self._mere_receipts.get(player):
            if earlier and earlier.receipt.about and earlier.receipt in owed:
                owed.remove(earlier.receipt)
            owed.append(entrant.receipt)  # It can share their line.
        elif player in self.roll_call or (self._budget.delay() and not is_free):
            self.roll_call.add(player, entrant)
        else:
            if not is_free:
                self._budget.spend()
            self._line_up(self._mere_receipts, player, [entrant.receipt])

    def _line_up(self, turns: _Turns, player: str, answers: list[Outgoing]) -> None:
        turns[player] = deque(answers, maxlen=self._answers_kept)
        if len(turns) > PLAYERS_KEPT:
            del turns[next(iter(turns))]
        self._wake()

    def _merged(self, answers: deque[Outgoing]) -> Outgoing:
        *earlier, merged = answers
        room = room_for_text(self._own_nick, merged.target)
        for answer in reversed(earlier):
            text = answer.text + SEPARATOR + merged.text
            if answer.target != merged.target or answer.is_undeliverable or size(text) > room:
                break
            merged = merged._replace(text=text)
        return merged
