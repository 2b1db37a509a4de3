"""Measures the game's pace. `make balance` runs it, with a variant and a number of players."""

import asyncio
import statistics
import sys
import tempfile
from datetime import UTC, datetime, timedelta

from bot.console.session import FrozenClock
from bot.game import Game
from bot.rules.dungeon.artifact_gifts import has_forged_an_artifact
from bot.settings import Settings
from tools.balance.regular import Regular

VISITS_A_DAY = 2
LONGEST = 120  # days
NEVER = float("inf")


async def simulate(variant, count, days, folder):
    """The players, each with the days on which they forged a first artifact and finished."""
    clock = FrozenClock(datetime(2030, 1, 1, 8, tzinfo=UTC))
    settings = Settings(
        database_url=f"sqlite:///{folder}/{variant}.db",
        seed="balance",
        variant=variant,
        commands_per_minute=0,
    )
    async with Game.open(settings, clock=clock) as game:
        players = [Regular(game, f"smith{number}") for number in range(count)]
        first_artifact, finished = {}, {}
        for visit in range(days * VISITS_A_DAY):
            playing = [player for player in players if player not in finished]
            await asyncio.gather(*(player.visit() for player in playing))
            day = visit // VISITS_A_DAY + 1
            for player in playing:
                if has_forged_an_artifact(player.hero):
                    first_artifact.setdefault(player, day)
                if not player.hero.undiscovered:
                    finished[player] = day
            clock.now += timedelta(days=1) / VISITS_A_DAY
    return [(p, first_artifact.get(p, NEVER), finished.get(p, NEVER)) for p in players]


def early_luck(players):
    """The share of the first ten explorations after which something new could be forged."""
    return statistics.mean(new for player in players for new in player.could_forge_new[:10])


def spread(values):
    return f"median {statistics.median(values):g}, from {min(values):g} to {max(values):g}"


def main(variant, count):
    with tempfile.TemporaryDirectory() as folder:
        results = asyncio.run(simulate(variant, int(count), LONGEST, folder))
    players, first_artifacts, finishes = zip(*results, strict=True)
    visits = sum(min(day, LONGEST) for day in finishes) * VISITS_A_DAY
    sys.stdout.write(
        f"{variant}, {count} players\n"
        f"  something new after the first ten explorations: {early_luck(players):.0%}\n"
        f"  day of the first forged artifact: {spread(first_artifacts)}\n"
        f"  day the cookbook was finished: {spread(finishes)}\n"
        f"  commands a visit: {sum(player.commands for player in players) / visits:.0f}\n"
        f"  dead ends: {sum(player.dead_ends for player in players)} in {visits} visits\n"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
