"""The answers to entries. They wait apart from the outbox, so that no backlog refuses an entry.

An accepted entry gets its receipt while a budget lasts, and after that a place in the roll call.
Every other answer is sent. A player's answers keep their order and the newest comes last, so the
last word that they hear is about the last thing that they sent.
"""

import asyncio
from collections import deque
from collections.abc import Callable

from bot.irc.night.roll_call import Entrant, RollCall
from bot.irc.outgoing.outbox import SEPARATOR, Limits, Outgoing
from bot.irc.outgoing.token_bucket import TokenBucket
from bot.irc.protocol.wire import room_for_text, size
from bot.runtime.bounded_cache import BoundedCache

RECEIPT_BURST = 8
LINES_PER_RECEIPT = 20
"""After the burst, receipts get one line in this many."""
LINES_PER_ROLL_CALL = 6
"""Names are gathered for as long as this many lines would take."""
PLAYERS_KEPT = 1000

_Turns = dict[str, deque[Outgoing]]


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

    def __bool__(self) -> bool:
        return bool(self._explanations or self._mere_receipts)

    def acknowledge(self, player: str, entrant: Entrant) -> None:
        """Confirm an accepted entry in the cheapest way that will do."""
        self._entrants.put(player, entrant)
        if owed := self._explanations.get(player) or self._mere_receipts.get(player):
            owed.append(entrant.receipt)  # It can share their line.
        elif player in self.roll_call or self._budget.delay():
            self.roll_call.add(player, entrant)
        else:
            self._budget.spend()
            self._line_up(self._mere_receipts, player, [entrant.receipt])

    def explain(self, player: str, answer: Outgoing) -> None:
        """Send any other answer. It passes the receipts: its reader may need time to try again."""
        owed = [*self._explanations.get(player, ()), *self._mere_receipts.pop(player, ())]
        # Named after this answer, the player would take a refused entry for an accepted one.
        if earlier := self.roll_call.withdraw(player):
            owed.append(earlier.receipt)
        self._line_up(self._explanations, player, [*owed, answer])

    def take_line(self, *, shared: bool, can_reach: Callable[[str], bool]) -> Outgoing | None:
        """The next player's oldest answer, or if `shared` their newest that fit.

        None if it can no longer be delivered, or was a receipt that the roll call has taken over.
        """
        turns = self._explanations or self._mere_receipts
        player = next(iter(turns))
        answers = turns.pop(player)
        entrant = self._entrants.get(player) if turns is self._mere_receipts else None
        if entrant and not can_reach(entrant.receipt.target):
            self.roll_call.add(player, entrant)
            return None
        answer = self._merged(answers) if shared else answers.popleft()
        if answers and not shared:
            turns[player] = answers
        return None if answer.is_undeliverable else answer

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
