"""Durable `!dip`s over IRC: Forgebot beside Limnoria, in alternating rounds. `make bench` runs it.

Limnoria runs the plugin in `limnoria/`, which stores a small pack in SQLite and has no game logic.
Its arguments are the number of rounds and, to compare with that too, another release's `forgebot`.
"""

import asyncio
import json
import os
import statistics
import subprocess
import sys
import tempfile
from functools import partial
from itertools import count, product
from pathlib import Path
from typing import NamedTuple

from tests.support.crowd import connected, forgebot_settings, load, megabytes_of
from tests.support.program import PROGRAM, environment

PEER = Path(__file__).with_name("limnoria")
PEER_VERSION = "2026.10.4"
PLAYERS, SECONDS = 50, 1.5


class Figures(NamedTuple):
    rate: float
    alone: float
    megabytes: float
    answered: int


def install_limnoria():
    venv = Path(sys.prefix, "limnoria")
    if not (venv / "bin/limnoria").exists():
        subprocess.run([sys.executable, "-m", "venv", venv], check=True)
        subprocess.run([venv / "bin/pip", "install", "-q", f"limnoria=={PEER_VERSION}"], check=True)
    return venv / "bin/limnoria"


async def measure(launch, home, message_ids=None):
    async with connected(launch, home) as (crowd, process):
        warm, _ = await load(crowd, PLAYERS, 0.3, message_ids)
        alone, _ = await load(crowd, 1, SECONDS / 3, message_ids)
        together, took = await load(crowd, PLAYERS, SECONDS, message_ids)
        answered = len(warm) + len(alone) + len(together)
        return Figures(
            len(together) / took, statistics.median(alone), megabytes_of(process), answered
        )


async def limnoria(home):
    program, config = install_limnoria(), home / "limnoria.conf"

    def launch(port):
        template = (PEER / "limnoria.conf").read_text()
        config.write_text(template.format(port=port, home=home, plugins=PEER))
        variables = {"PATH": os.environ["PATH"], "PYTHONDONTWRITEBYTECODE": "1"}
        return [program, "--allow-root", config], variables

    return await measure(launch, home)


async def forgebot(home, message_ids=None, program=PROGRAM):
    def variables(port):
        return environment(**forgebot_settings(f"sqlite:///{home}/game.db", port))

    figures = await measure(lambda port: ([program, "run"], variables(port)), home, message_ids)
    stats = await asyncio.to_thread(
        subprocess.check_output, [program, "stats"], env=variables(0), cwd=home
    )
    if (stored := json.loads(stats)["actions"]) < 0.98 * figures.answered:
        raise SystemExit(f"Only {stored} of {figures.answered} answers were stored actions.")
    return figures


async def with_ids(home):
    """As on a network with accounts and message ids, each of which is looked up and stored."""
    return await forgebot(home, count(1))


async def main(rounds="15", other=None):
    ours = {"Forgebot": forgebot, "with ids": with_ids}
    peers = {"Limnoria": limnoria}
    if other:
        peers["the other"] = partial(forgebot, program=Path(other).resolve())
    results = {name: [] for name in ours | peers}
    for _, (name, bot) in product(range(int(rounds)), (ours | peers).items()):
        with tempfile.TemporaryDirectory() as folder:
            results[name].append(await bot(Path(folder)))
    for name, figures in results.items():
        rate, alone, megabytes, _ = map(statistics.median, zip(*figures, strict=True))
        sys.stdout.write(f"{name}: {rate:.0f}/s, alone {alone * 1e3:.2f} ms, {megabytes:.0f} MB\n")
    for name, peer in product(ours, peers):
        pairs = list(zip(results[name], results[peer], strict=True))
        rates = [one.rate / theirs.rate for one, theirs in pairs]
        latency = statistics.median(one.alone / theirs.alone for one, theirs in pairs)
        sys.stdout.write(
            f"{name} beside {peer}: {statistics.median(rates):.2f} times the rate "
            f"({min(rates):.2f} to {max(rates):.2f}), {latency:.2f} times the wait alone\n"
        )


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
