"""Measures the game's pace. `make balance` runs it, with a variant, players and a seed."""

import asyncio
import statistics
import sys
import tempfile
from collections import Counter
from datetime import UTC, datetime, timedelta
from itertools import pairwise

from bot.console.session import FrozenClock
from bot.game import Game
from bot.rules.dnethack.reshaping import collection_size
from bot.settings import Settings
from tools.balance.follower import Follower
from tools.balance.thinker import Thinker

VISITS_A_DAY = 2
MONTH = 30
LONGEST = 120  # days
NEVER = float("inf")


async def simulate(kind, variant, count, days, folder, seed="pace"):
    """Players of that kind, who visit until their cookbook is finished. One name, one luck."""
    clock = FrozenClock(datetime(2030, 1, 1, 8, tzinfo=UTC))
    settings = Settings(
        database_url=f"sqlite:///{folder}/{kind.__name__}-{variant}.db",
        seed=seed,
        variant=variant,
        commands_per_minute=0,
    )
    async with Game.open(settings, clock=clock) as game:
        players = playing = [kind(game, f"smith{number}") for number in range(count)]
        for _ in range(days * VISITS_A_DAY):
            await asyncio.gather(*(player.visit() for player in playing))
            playing = [player for player in playing if share_known(player.visits[-1].hero) < 1]
            clock.now += timedelta(days=1) / VISITS_A_DAY
    return players


def share_known(hero):
    return len(hero.discoveries) / (len(hero.variant.cookbook.results) or collection_size(hero))


def hero_on(player, day):
    return player.visits[: day * VISITS_A_DAY][-1].hero


def first_day(player, is_reached):
    days = (n // VISITS_A_DAY + 1 for n, v in enumerate(player.visits) if is_reached(v.hero))
    return next(days, NEVER)


def fruitful(player):
    """For each visit of the first month, whether it brought a discovery or a new depth."""
    heroes = [visit.hero for visit in player.visits[: MONTH * VISITS_A_DAY]]
    marks = [(0, 1), *((len(hero.discoveries), hero.deepest) for hero in heroes)]
    return [before != after for before, after in pairwise(marks)]


def first_tries(players):
    fights = (fight for player in players for visit in player.visits for fight in visit.guardians)
    return [won for _, hero, won in fights if not hero.setbacks]


def longest_wait(player):
    """In days, between reaching a guardian and passing it."""
    doors = Counter(visit.hero.guardian for visit in player.visits if visit.hero.is_barred)
    return max(doors.values(), default=0) / VISITS_A_DAY


def spread(values, form="g"):
    values = list(values)
    low, middle, high = min(values), statistics.median(values), max(values)
    return f"{middle:{form}} ({low:{form}} to {high:{form}})"


def figures(players):
    visits = [visit for player in players for visit in player.visits]
    month = [visit for player in players for visit in player.visits[: MONTH * VISITS_A_DAY]]
    refused = [line for visit in visits for line in visit.refused]
    # All visit at once, so another may fell the boss between the hint and the attack.
    too_late = [line for line in refused if line.startswith("boss attack") and "has fallen" in line]
    others = [line for line in refused if line not in too_late]
    fruits = [fruit for player in players for fruit in fruitful(player)]
    return {
        "commands a visit, first month": spread(len(visit.commands) for visit in month),
        "IRC lines a visit, first month": spread(visit.lines for visit in month),
        "attacks on a boss that had just fallen": len(too_late),
        "other refusals": f"{len(others)} of {sum(len(v.commands) for v in visits)} {others[:3]}",
        "fruitful visits, first month": f"{statistics.mean(fruits):.1%}",
        "known on day 3": spread((share_known(hero_on(p, 3)) for p in players), ".0%"),
        "known on day 30": spread((share_known(hero_on(p, MONTH)) for p in players), ".0%"),
        "guardians beaten at the first try": f"{statistics.mean(first_tries(players)):.0%}",
        "longest wait at a door, in days": max(map(longest_wait, players)),
        "depth on day 14": spread(hero_on(player, 14).deepest for player in players),
        "depth on day 30": spread(hero_on(player, MONTH).deepest for player in players),
        "day all is known": spread(first_day(p, lambda h: share_known(h) == 1) for p in players),
    }


def main(variant, count, seed="pace"):
    for kind in (Follower, Thinker):
        with tempfile.TemporaryDirectory() as folder:
            players = asyncio.run(simulate(kind, variant, int(count), LONGEST, folder, seed))
        sys.stdout.write(f"{variant}, {count} of {kind.__name__}: median (range)\n")
        sys.stdout.writelines(f"  {name}: {value}\n" for name, value in figures(players).items())


if __name__ == "__main__":
    main(*sys.argv[1:])
