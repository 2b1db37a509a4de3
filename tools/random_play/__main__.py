"""Plays one run for each seed, prints what was found, and fails if anything was."""

import argparse
import asyncio
import sys

from bot.registry import REGISTRY
from tools.databases import empty_databases
from tools.random_play.run import started


async def play(database_url, seed, steps):
    async with started(database_url, seed) as run:
        await run.play(steps)
        await run.look_for_dead_ends()
    return run


def report(seed, run):
    refused = sum(count for (_, ok), count in run.outcomes.items() if not ok)
    missed = [command.name for command in REGISTRY.commands if not run.outcomes[command.name, True]]
    sys.stdout.writelines(f"{finding}\n" for finding in run.findings)
    sys.stdout.write(
        f"Seed {seed}: {run.outcomes.total()} commands, {refused} refused, "
        f"{run.joint_forgings} joint forgings, {run.lava_lines} lines at the lava, "
        f"{len(run.findings)} findings. Never carried out: {', '.join(missed) or 'none'}.\n"
    )
    sys.stdout.flush()


def main():
    parser = argparse.ArgumentParser("python -m tools.random_play", description=__doc__)
    parser.add_argument("seeds", nargs="+")
    parser.add_argument("--steps", type=int, default=3000, help="random commands in each run")
    parser.add_argument("--postgres", action="store_true", help="on a server of its own")
    options, found = parser.parse_args(), False
    with empty_databases(postgres=options.postgres) as new_database:
        for seed in options.seeds:
            run = asyncio.run(play(new_database(), seed, options.steps))
            report(seed, run)
            found |= bool(run.findings)
    sys.exit(found)


if __name__ == "__main__":
    main()
