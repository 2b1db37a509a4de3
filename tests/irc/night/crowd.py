"""Seeded IRC players, who act on what the channel is told and resend what the server throttles."""

import asyncio
import random
import re
from collections import Counter

from bot.features.night.rounds.forge.bench import Bench
from bot.features.night.rounds.forge.reading import read_work
from bot.gamedata.loader import load_ruleset, load_variant
from tests.features.night.evening import answers_to
from tests.irc.client import BOT, CHANNEL

_DEAL = re.compile(r"Round (\d+) of \d+, ")
_LAVA = "To the lava!"
_AGAIN = re.compile(r"Beat (\d+)\..*\? !dip$")


def steps_to(dealt, work):
    """The commands that forge it a pair at a time."""
    bench = Bench(load_ruleset(load_variant("evilhack").night_ruleset), dealt.hand)
    steps = []

    def letter_of(part):
        nonlocal bench
        if isinstance(part, str):
            return part
        pair = tuple(map(letter_of, part))
        steps.append(f"!forge {' '.join(pair)}")
        bench = bench.forged(pair)
        return bench.newest

    letter_of(read_work(work))
    return steps


class Crowd:
    """All forge in steps, one in ten after a typo, and want up to five beats.

    Half ask for theirs ahead. The rest dip at each beat, and miss one in twenty.
    """

    def __init__(self, stage, nicks, deals):
        self._stage, self._nicks, self._deals = stage, nicks, deals
        self._dice = random.Random(1)
        self._beats_wanted = {}
        self.said = []
        """The bot's lines."""
        self.sent = Counter()
        """The players' commands, and how many of them the server throttled."""

    @property
    def transcript(self):
        return [line.text for line in self.said if line.target == CHANNEL]

    @property
    def is_finished(self):
        return any("is over" in line for line in self.transcript[-4:])

    async def play(self, seconds):
        """Returns the channel's new lines."""
        said = await self._stage.listen(seconds)
        self.said += said
        lines = [line.text for line in said if line.target == CHANNEL]
        for line in lines:
            self._read(line)
        return lines

    def _send(self, seconds, nick, texts, target, tries=4):
        """Says each in turn, after so long. A throttled one is tried again, in the other place."""

        def say():
            pause = self._dice.uniform(5, 15)
            if self._stage.link.say(nick, texts[0], target, f"account={nick}"):
                self.sent[texts[0].split()[0]] += 1
                self._send(pause, nick, texts[1:], BOT)
            else:
                self.sent["throttled"] += 1
                self._send(pause, nick, texts, CHANNEL if target == BOT else BOT, tries - 1)

        if texts and tries:
            asyncio.get_running_loop().call_later(seconds, say)

    def _read(self, line):
        if "!join" in line and not self.sent["!join"]:
            for nick in self._nicks:
                self._send(self._dice.uniform(5, 200), nick, ["!join"], CHANNEL)
        elif deal := _DEAL.match(line):
            self._forge(self._deals[int(deal[1])])
        elif line.startswith(_LAVA):
            self._dip(1)
        elif again := _AGAIN.match(line):
            self._dip(int(again[1]) + 1)

    def _forge(self, dealt):
        dice, answers = self._dice, answers_to(dealt)
        self._beats_wanted = {}
        for nick in self._nicks:
            steps = ["!forge a z"] * (dice.random() < 0.1)
            steps += steps_to(dealt, answers[min(dice.choices(range(len(answers)), k=2))].work)
            beats = dice.randint(0, 5)
            if beats and dice.random() < 1 / 2:
                steps.append(f"!dip {beats}")
            else:
                self._beats_wanted[nick] = beats
            self._send(dice.uniform(10, 90), nick, steps, BOT)

    def _dip(self, beat):
        for nick, wanted in list(self._beats_wanted.items()):
            if wanted >= beat:
                dozes = self._dice.random() < 0.05
                self._send(20 if dozes else self._dice.uniform(1, 8), nick, ["!dip"], CHANNEL, 2)
                self._beats_wanted[nick] = 0 if dozes else wanted
