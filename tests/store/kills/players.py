"""The load, and a record of each command: who sent it, and what became of it."""

import re
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from bot.features.duels.commands import COUNTED_IN_A_DAY

PLAYERS = [f"p{number}" for number in range(10)]
RIVALS = dict(zip(PLAYERS, [*PLAYERS[1:], PLAYERS[0]], strict=True))
"""Whom each challenges. In a ring, no challenge is taken for the acceptance of another."""
HOST = "host"
GIFTS = ("dagger", "spear", "knife")

PARTS = {"scimitar": "short sword", "spetum": "spear"}
"""What each page takes, besides the blessed knife that a helper starts with."""

LINES = {
    "dip": "!dip my a",
    "give": "!give {friend} 1 {gift}",
    "make": "!make katana confirm",
    "challenge": "!duel {rival}",
    "duel": "!duel accept",
    "attack": "!boss attack",
    "joint": "!forge accept",
}
"""What a player chooses among."""
# What each kind's answer has unless it is refused, and the hero's actions that it takes.
KINDS = {
    "dip": (r"^dips ", 1),
    "give": (r"^gives ", 1),
    "make": (r"\bmakes ", 2),
    "challenge": (r"^challenges ", 0),
    "duel": (r"^(narrowly )?(beats|loses a duel to|duels) ", 1),
    "attack": (r"^hits .*? for (\d+) with ", 1),
    "wield": (r"^wields ", 1),
    "grant": (r"^grants ", 0),
    "request": (r"^offers ", 0),
    "joint": (r"^puts in ", 1),
    "host": (r"^starts game night ", 0),
    "entry": (r"^is using ", 0),
    "stay": (r"^is using ", 0),
}


class Pair(NamedTuple):
    asker: str
    helper: str
    page: str


@dataclass
class Command:
    number: int
    kind: str
    nick: str
    line: str
    about: tuple = ()
    """The pair of a joint forging, or a move's night, round and beat."""
    at: datetime | None = None
    answer: str | None = None
    is_stored: bool = False
    """As of the last look at the database."""

    @property
    def success(self):
        return re.search(KINDS[self.kind][0], self.answer or "")

    @property
    def actions(self):
        return KINDS[self.kind][1]


class Players:
    def __init__(self, rng, clock):
        self.commands = []
        self.pairs = []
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
        rng = self._rng
        kind = rng.choice([kind for kind in kinds if kind != "duel" or self._duel_counts(player)])
        if kind == "joint":
            await self._forge_together(crowd, player)
            return
        line = LINES[kind].format(
            friend=rng.choice(PLAYERS), gift=rng.choice(GIFTS), rival=RIVALS[player]
        )
        # A newcomer's pack has the parts for one katana.
        nick = f"m{len(self.commands)}" if kind == "make" else player
        await self._send(crowd, player, self._new(kind, nick, line))

    async def say(self, crowd, kind, nick, line):
        """Sends a command that is never sent again."""
        command = self._new(kind, nick, line)
        command.answer = await crowd.ask(nick, line, command.number)

    async def move(self, crowd, kind, nick, line, about):
        """IRC takes a stay in silence, so a move's answer is that of a command sent after it."""
        command = self._new(kind, nick, line, about)
        crowd.say(nick, line, command.number)
        command.answer = await crowd.ask(nick, "!inv", f"after{command.number}")

    async def _forge_together(self, crowd, player):
        """With two newcomers. Their part's enchantment creeps up, so that records change hands."""
        number, page = len(self.pairs), self._rng.choice(list(PARTS))
        enchantment = self._rng.randint(1, min(7, 3 + number // 20))
        asker, helper, _ = pair = Pair(f"a{number}", f"h{number}", page)
        self.pairs.append(pair)
        for step in (
            ("wield", asker, "!wield e"),
            ("wield", helper, "!wield e"),
            ("grant", player, f"!mod grant {asker} +{enchantment} {PARTS[page]} confirm"),
            ("request", asker, f"!forge my {page} from h with @{helper}"),
            ("joint", helper, LINES["joint"]),
        ):
            await self._send(crowd, player, self._new(*step, pair))

    def _new(self, *fields):
        self.commands.append(Command(len(self.commands) + 1, *fields))
        return self.commands[-1]

    async def _send(self, crowd, player, command):
        command.at = self._clock()
        self.unanswered[player] = command
        command.answer = await crowd.ask(command.nick, command.line, command.number)
        del self.unanswered[player]

    def _duel_counts(self, player):
        own = (each for each in self.commands if (each.kind, each.nick) == ("duel", player))
        sent = (each for each in own if each.at.date() == self._clock().date())
        return sum(bool(each.is_stored or each.success) for each in sent) < COUNTED_IN_A_DAY
