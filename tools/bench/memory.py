"""The program's memory over 200,000 commands, with both platforms and HTTP on. It needs Linux."""

import asyncio
import random
import re
import sys
import tempfile
from itertools import count
from pathlib import Path

from discord.gateway import DiscordWebSocket
from discord.http import Route

from tests.discord.loopback import loopback_discord
from tests.support.crowd import connected, forgebot_settings
from tests.support.daemons import free_ports
from tests.support.postgres import running_postgres
from tests.support.program import environment

COMMANDS, READINGS = 200_000, 10
PLAYERS, AT_ONCE = 3000, 50
SLASH_COMMANDS_EACH_TURN = 3
# Each line's weight. Exploring fills the packs, and the rest covers each kind of answer.
# After `daily`, a forging without `my` would be answered in private, which the crowd does not hear.
MIX = {
    "dip a": 400,
    "explore": 200,
    "inv": 100,
    "forge my": 50,
    "forge my b c": 50,
    "recipe tsurgi": 50,
    "cookbook": 40,
    "hero": 40,
    "quaff": 20,
    "fame": 20,
    "daily": 10,
    "item hackem pistol": 5,
    "item dnethack fire brand": 5,
    "odds dip long sword": 5,
    "plan tsurugi": 5,
    "ask how do i make a katana": 5,
    "canforge hero": 5,
}

# The program itself, with discord.py pointed at the stub before anything can connect.
_POINTED_AT_THE_STUB = """
import sys, yarl, discord.gateway, discord.http, bot.cli
discord.http.Route.BASE = sys.argv.pop()
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(sys.argv.pop())
bot.cli.main()
"""


def megabytes(process, field):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(rf"{field}:\s+(\d+) kB", status)[1]) * 1024 / 1e6


async def one_turn(crowd, discord, rng, message_ids):
    """Returns how many commands were answered."""
    nicks = rng.sample(range(PLAYERS), AT_ONCE)
    lines = rng.choices(list(MIX), list(MIX.values()), k=AT_ONCE)
    answers = [
        crowd.ask(f"p{nick}", f"!{line}", next(message_ids))
        for nick, line in zip(nicks, lines, strict=True)
    ]
    for _ in range(SLASH_COMMANDS_EACH_TURN):
        if rng.random() < 0.01:
            await discord.slash("lookup plan", target="tsurugi")  # It draws a picture.
        else:
            await discord.slash("dip", item="a")
        answers.append(discord.replies.get())
    return len(await asyncio.wait_for(asyncio.gather(*answers), 60))


async def measure(kind, database_url, home):
    async with loopback_discord() as discord:

        def launch(port):
            settings = forgebot_settings(database_url, port) | free_ports("http_port")
            stub = [str(DiscordWebSocket.DEFAULT_GATEWAY), Route.BASE]
            command = [sys.executable, "-c", _POINTED_AT_THE_STUB, "run", *stub]
            return command, environment(**settings, discord_token="a-stub-token")

        async with connected(launch, home) as (crowd, bot):
            await asyncio.wait_for(discord.connected.wait(), 30)
            rng, message_ids, answered, readings = random.Random(0), count(1), 0, []
            while answered < COMMANDS:
                answered += await one_turn(crowd, discord, rng, message_ids)
                if answered * READINGS >= COMMANDS * (len(readings) + 1):
                    readings.append(f"{megabytes(bot, 'VmRSS'):.1f}")
            peak = megabytes(bot, "VmHWM")
    sys.stdout.write(f"{kind}: peak {peak:.1f} MB; at each tenth {', '.join(readings)}\n")


def main():
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure("SQLite", f"sqlite:///{folder}/game.db", Path(folder)))
        with running_postgres() as server:
            asyncio.run(measure("PostgreSQL", server.new_database(), Path(folder)))


if __name__ == "__main__":
    main()
