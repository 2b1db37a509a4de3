"""The load, and a record of each command: who sent it, and what became of it."""

import re
from dataclasses import dataclass
from datetime import datetime

from bot.features.duels.commands import COUNTED_IN_A_DAY

PLAYERS = [f"p{number}" for number in range(10)]
RIVALS = dict(zip(PLAYERS, [*PLAYERS[1:], PLAYERS[0]], strict=True))
"""Whom each challenges. In a ring, no challenge is taken for the acceptance of another."""
GIFTS = ("dagger", "spear", "knife")

# Each kind's line, what its answer has unless it is refused, and the hero's actions that it takes.
KINDS = {
    "dip": ("!dip a", r"^dips ", 1),
    "give": ("!give {friend} 1 {gift}", r"^gives ", 1),
    "make": ("!make katana confirm", r"\bmakes ", 2),
    "challenge": ("!duel {rival}", r"^challenges ", 0),
    "duel": ("!duel accept", r"^(narrowly )?(beats|loses a duel to|duels) ", 1),
    "attack": ("!boss attack", r"^hits .*? for (\d+) with ", 1),
}


@dataclass
class Command:
    number: int
    kind: str
    nick: str
    line: str
    at: datetime | None = None
    answer: str | None = None
    is_stored: bool = False
    """As of the last look at the database."""

    @property
    def success(self):
        return re.search(KINDS[self.kind][1], self.answer or "")

    @property
    def actions(self):
        return KINDS[self.kind][2]


class Players:
    def __init__(self, rng, clock):
        self.commands = []
        self.unanswered = {}
        """By player, as each waits for an answer before sending more."""
        self._rng = rng
        self._clock = clock

    async def redeliver(self, crowd, player):
        """Under its old id. One that was stored must be neither carried out nor answered."""
        if command := self.unanswered.pop(player, None):
            if command.is_stored:
                crowd.say(command.nick, command.line, command.number)
            else:
                await self._send(crowd, player, command)

    async def ask(self, crowd, player, kinds):
        rng, number = self._rng, len(self.commands) + 1
        kind = rng.choice([kind for kind in kinds if kind != "duel" or self._duel_counts(player)])
        line = KINDS[kind][0].format(
            friend=rng.choice(PLAYERS), gift=rng.choice(GIFTS), rival=RIVALS[player]
        )
        # A newcomer's pack has the parts for one katana.
        command = Command(number, kind, f"m{number}" if kind == "make" else player, line)
        self.commands.append(command)
        await self._send(crowd, player, command)

    async def _send(self, crowd, player, command):
        command.at = self._clock()
        self.unanswered[player] = command
        command.answer = await crowd.ask(command.nick, command.line, command.number)
        del self.unanswered[player]

    def _duel_counts(self, player):
        today = ("duel", player, self._clock())
        sent = (each for each in self.commands if (each.kind, each.nick, each.at) == today)
        return sum(bool(each.is_stored or each.success) for each in sent) < COUNTED_IN_A_DAY
