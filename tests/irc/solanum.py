"""The scripted server with Solanum's limits, as its example configuration sets them.

It follows `ircd/tgchange.c`, `modules/core/m_message.c` and `modules/core/m_join.c`, and shares no
code with the bot. A line that it refuses is never read by the test.
"""

import asyncio
from collections import defaultdict

from tests.irc.client import BOT, CHANNEL
from tests.irc.scripted import Link

MASK = f"{BOT}!forgebot@bot.invalid"


def seconds():
    return int(asyncio.get_running_loop().time())


class FloodCounter:
    """One target's, which all its senders share."""

    def __init__(self):
        self._count = self._drained_at = 0
        self._tripped = False

    def admits(self):
        if (passed := seconds() - self._drained_at) > 1:
            self._count, self._drained_at = max(0, self._count - passed), seconds()
            self._tripped &= self._count > 0
        if self._count >= 10 and not self._tripped:
            self._count, self._tripped = self._count + 2, True
        self._count += not self._tripped
        return not self._tripped


class TargetChange:
    def __init__(self):
        self.free = 10
        self._slots = [None] * 15
        self._counted_at = None

    def admits(self, target):
        if target not in self._slots:
            if self.free == 10:
                self._counted_at = seconds()
            elif earned := (seconds() - self._counted_at) // 60:
                self.free, self._counted_at = min(10, self.free + earned), seconds()
            elif not self.free:
                return False
            self.free -= 1
        self._move(target, 0)
        return True

    def add_reply_target(self, nick):
        if nick not in self._slots[:10]:
            self._move(nick, 10)

    def _move(self, target, place):
        self._slots.pop(self._slots.index(target) if target in self._slots else -1)
        self._slots.insert(place, target)


class SolanumLink(Link):
    def __init__(self, reader, writer):
        super().__init__(reader, writer)
        self.targets = TargetChange()
        self.refused = []
        """The numeric, or `throttled`, for each message from the bot that was turned down."""
        self.closed_to_bot = {}
        """A numeric for each channel or nick that will not hear the bot."""
        self.keys, self.forwards = {}, {}
        self._counters = defaultdict(FloodCounter)
        self._members = set()
        self._voiced = self._no_forward = False

    async def offer(self, capabilities="account-tag chghost echo-message"):
        await super().offer(capabilities)
        await self.acknowledge()

    async def welcome(self, nick=BOT, software="solanum-1.0-dev"):
        await super().welcome(nick, software)

    async def admit(self):
        await self.expect("^JOIN ")

    def seat(self, *nicks):
        self._members.update(nicks)
        self.send(*(f":{nick}!{nick}@{nick}.invalid JOIN {CHANNEL}" for nick in nicks))

    def give_voice(self):
        self._voiced = True
        self.send(f":ChanServ!s@services. MODE {CHANNEL} +v {BOT}")

    def say(self, nick, text, target=CHANNEL, tags=""):
        """False if the message was throttled, which only its sender is told."""
        if not self._counters[target].admits():
            return False
        if target == BOT:
            self.targets.add_reply_target(nick)
        super().say(nick, text, target, tags)
        return True

    async def read_line(self):
        while (line := await super().read_line()) and not self._takes(line):
            self.heard.pop()
        return line

    def _takes(self, line):
        match line.split(" ", 2):
            case ["PRIVMSG" | "NOTICE", target, _] if refusal := self._refusal(target):
                self.refused.append(refusal)
                throttled = f"NOTICE {BOT} :*** Message to {target} throttled due to flooding"
                numeric = f"{refusal} {BOT} {target} :Refused with {refusal}"
                self.send(f":server {throttled if refusal == 'throttled' else numeric}")
                return False
            case ["PRIVMSG" | "NOTICE", _, _]:
                self.send(f":{MASK} {line}")
            case ["MODE", _, "+Q"]:
                self._no_forward = True
            case ["JOIN", channel, *key]:
                self._join(channel, "".join(key))
        return True

    def _refusal(self, target):
        if not (self._voiced and (target == CHANNEL or target in self._members)):
            if not self.targets.admits(target):
                return 707
            if not self._counters[target].admits():
                return "throttled"
        return self.closed_to_bot.get(target)

    def _join(self, channel, key):
        if key != self.keys.get(channel, key):
            self.send(f":server 475 {BOT} {channel} :Cannot join channel (+k) - bad key")
        elif channel not in self.forwards:
            self.send(f":{MASK} JOIN {channel}", f":server 366 {BOT} {channel} :End of names")
        elif self._no_forward:
            self.send(f":server 473 {BOT} {channel} :Cannot join channel (+i)")
        else:
            other = self.forwards[channel]
            self.send(f":server 470 {BOT} {channel} {other} :Forwarding", f":{MASK} JOIN {other}")
