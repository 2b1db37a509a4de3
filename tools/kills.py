"""Kills the bot under load any number of times, and checks its database after each kill."""

import argparse
import asyncio
import sys
import time
from collections import Counter

from tests.store.kills.run import KILLS_IN_A_DATABASE, Run
from tools.databases import empty_databases


def main():
    parser = argparse.ArgumentParser(prog="python -m tools.kills", description=__doc__)
    parser.add_argument("kills", type=int)
    parser.add_argument("--postgres", action="store_true", help="in place of SQLite")
    options = parser.parse_args()
    if options.kills < 1:
        parser.error("it takes at least one kill")
    if not __debug__:
        parser.error("the checks are assertions, which -O turns off")

    exercised, start = Counter(), time.perf_counter()
    with empty_databases(postgres=options.postgres) as new_database:
        for done in range(0, options.kills, KILLS_IN_A_DATABASE):
            kills = min(KILLS_IN_A_DATABASE, options.kills - done)
            exercised += asyncio.run(Run(new_database(), seed=done).kill(kills))
            sys.stderr.write(f"{done + kills} kills, and the books balance.\n")
    for name, times in sorted(exercised.items()):
        sys.stdout.write(f"{times:7} {name}\n")
    sys.stdout.write(f"{(time.perf_counter() - start) / options.kills:.2f} seconds a kill\n")


if __name__ == "__main__":
    main()
