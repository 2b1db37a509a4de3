"""What the commands of a visit cost, in `!dip`s. `make bench` runs it."""

import asyncio
import statistics
import sys
import tempfile
import time
from collections import defaultdict

from bot.gamedata.loader import VARIANT_KEYS
from tests.support.chat import Chat
from tools.balance.follower import Follower
from tools.balance.heroes import simulate

MOST_DIPS = 100
DAYS = 21
DIPS_A_VISIT = 5
SHOWN = ("explore all", "make all", "next", "fight", "scout", "boss attack")


class Timed(Follower):
    """A follower who also scouts. After each visit someone dips, for the comparison."""

    def __init__(self, game, name):
        super().__init__(game, name)
        self.seconds = defaultdict(list)

    async def visit(self):
        await super().visit()
        await self.send("scout")
        dipper = Chat(self.game, "dipper")
        await dipper.does("sandbox on", "sandbox reset", "set fire-resistance on")
        for _ in range(DIPS_A_VISIT):
            await self._timed("dip", dipper.send("dip a"))

    async def send(self, line):
        return await self._timed(line, super().send(line))

    async def _timed(self, line, sending):
        start = time.perf_counter()
        reply = await sending
        self.seconds[line].append(time.perf_counter() - start)
        return reply


def main():
    costs = []
    for variant in VARIANT_KEYS:
        with tempfile.TemporaryDirectory() as folder:
            (player,) = asyncio.run(simulate(Timed, variant, 1, DAYS, folder))
        dip = statistics.median(player.seconds["dip"])
        sys.stdout.write(f"{variant}: median (worst), in dips of {dip * 1000:.2f} ms\n")
        for line in filter(player.seconds.get, SHOWN):
            dips = [seconds / dip for seconds in player.seconds[line]]
            sys.stdout.write(f"  {line}: {statistics.median(dips):.0f} ({max(dips):.0f})\n")
        costs.append(statistics.median(player.seconds["explore all"]) / dip)
    return max(costs)


if __name__ == "__main__" and main() > MOST_DIPS:
    sys.exit(f"Exploring costs more than {MOST_DIPS} dips.")
