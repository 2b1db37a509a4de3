"""Durable `!dip`s over IRC: Forgebot beside Limnoria, in alternating rounds. `make bench` runs it.

Limnoria runs the plugin in `limnoria/`, which has no game logic. Both store 30 items a player.
The arguments are the number of rounds and, to compare with that too, another checkout of Forgebot.
"""

import asyncio
import json
import os
import shutil
import sqlite3
import statistics
import subprocess
import sys
import tempfile
from contextlib import closing
from functools import partial
from itertools import count, cycle, product
from pathlib import Path
from string import ascii_letters
from typing import NamedTuple

from tests.support.crowd import connected, forgebot_settings, load, megabytes_of
from tests.support.program import environment

CHECKOUT = Path(__file__).parents[2]
PEER = Path(__file__).with_name("limnoria")
PEER_VERSION = "2026.10.4"
PLAYERS, ITEMS, SECONDS = 50, 30, 1.5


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


class Forgebot:
    """Runs a checkout with this Python. Each round begins with a copy of one prepared game."""

    def __init__(self, checkout, prepared, *, has_ids=False):
        """With ids, it is as on a network with accounts, whose message ids are all stored."""
        self._checkout, self._prepared = checkout.resolve(), prepared
        self._ids = count(1) if has_ids else None

    async def __call__(self, home):
        if not self._prepared.exists():
            await self._prepare()
        shutil.copytree(self._prepared, home, dirs_exist_ok=True)
        figures = await measure(partial(self._command, "run"), home, self._ids)
        command, variables = self._command("stats", 0)
        stats = await asyncio.to_thread(subprocess.check_output, command, env=variables, cwd=home)
        if (stored := json.loads(stats)["actions"] - PLAYERS) < 0.98 * figures.answered:
            raise SystemExit(f"Only {stored} of {figures.answered} answers were stored actions.")
        if (items := median_pack(home / "game.db")) != ITEMS:
            raise SystemExit(f"The median pack ended with {items} items, and not {ITEMS}.")
        return figures

    def _command(self, verb, port):
        variables = environment(**forgebot_settings("sqlite:///game.db", port))
        return [sys.executable, "-m", "bot", verb], variables | {"PYTHONPATH": str(self._checkout)}

    async def _prepare(self):
        self._prepared.mkdir()
        async with connected(partial(self._command, "run"), self._prepared) as (crowd, _):
            for number in range(PLAYERS):
                dip = crowd.ask(f"p{number}", "!dip a", self._ids and next(self._ids))
                await asyncio.wait_for(dip, 15)
        fill_packs(self._prepared / "game.db")


def fill_packs(file):
    """Adds swords, which do not stack, so that each has a letter of its own."""
    with closing(sqlite3.connect(file)) as database, database:
        for hero_id, text in database.execute("SELECT id, document FROM heroes").fetchall():
            document = json.loads(text)
            items = document["hero"]["pack"]["items"]
            for letter, kind in zip(ascii_letters[:ITEMS], cycle(("short sword", "long sword"))):
                items.setdefault(letter, {"kind": kind, "material": "iron"})
            row = (json.dumps(document), hero_id)
            database.execute("UPDATE heroes SET document = ? WHERE id = ?", row)


def median_pack(file):
    with closing(sqlite3.connect(file)) as database:
        rows = database.execute("SELECT document FROM heroes").fetchall()
    return statistics.median(len(json.loads(text)["hero"]["pack"]["items"]) for (text,) in rows)


async def main(folder, rounds="15", other=None):
    ours = {
        "Forgebot": Forgebot(CHECKOUT, folder / "plain"),
        "with ids": Forgebot(CHECKOUT, folder / "ids", has_ids=True),
    }
    peers = {"Limnoria": limnoria}
    if other:
        peers["the other"] = Forgebot(Path(other), folder / "other")
    results = {name: [] for name in ours | peers}
    for _, (name, bot) in product(range(int(rounds)), (ours | peers).items()):
        with tempfile.TemporaryDirectory() as home:
            results[name].append(await bot(Path(home)))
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
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch), *sys.argv[1:]))
