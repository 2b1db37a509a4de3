"""Simulates seeded hands and nights, for docs/developers/balance.md. `make balance` runs it."""

import random
import sys
import time
from collections import Counter
from statistics import median

from bot.gamedata.loader import load_variant
from bot.gamedata.nights import load_workshop
from bot.night.text.round_opening import MOST_RECIPES_DEALT, Spellers, brief
from bot.rules.night.forge_round.dealing import deal_night
from bot.rules.night.forge_round.gamble import MAX_DIPS, best_dips
from bot.rules.night.forge_round.reach import reach_of
from bot.rules.night.forge_round.scoring import Result, points_for, ranked, rows_rolled
from bot.rules.night.forge_round.solver import solve

ROUNDS = 5
PLAYERS = 40
RIVALS_SHARE = 85  # percent of the best worth


def deal_nights(key, count):
    workshop = load_workshop(load_variant(key).night_ruleset)
    return {f"{key} {n}": deal_night(workshop, f"{key} {n}", ROUNDS) for n in range(count)}


def hand_figures(key, nights):
    workshop = load_workshop(load_variant(key).night_ruleset)
    rounds = [dealt for night in nights.values() for dealt in night]
    worths = [len({a.worth for a in solve(workshop, r.hand, r.commission)}) for r in rounds]
    best = Counter(dealt.best.item.kind.name for dealt in rounds)
    commonest, times = best.most_common(1)[0]
    return {
        "hands": len(rounds),
        "fewest worths": min(worths),
        "median worths": sorted(worths)[len(worths) // 2],
        "results that are best somewhere": len(best),
        "commonest best result": commonest,
        "its share": times / len(rounds),
        "fewest best dip counts in a night": min(
            len({best_dips(dealt.stakes) for dealt in night}) for night in nights.values()
        ),
    }


def deal_figures(key, nights):
    workshop = load_workshop(load_variant(key).night_ruleset)
    variant, spellers = workshop.variant, Spellers("!{}".format, "!{}".format)
    rounds = [dealt for night in nights.values() for dealt in night]
    # Each is worded twice running, before anything else can have put its search in the cache.
    first, again = zip(
        *([milliseconds(brief, "", variant, r, spellers) for _ in range(2)] for r in rounds),
        strict=True,
    )
    recipes = [len(reach_of(variant, dealt.hand).steps) for dealt in rounds]
    shares = [solve(workshop, r.hand, r.commission)[-1].worth / r.best.worth for r in rounds]
    dealing = [milliseconds(deal_night, workshop, seed, ROUNDS) for seed in nights]
    return {
        "recipes in reach, median and most": (median(recipes), max(recipes)),
        "deals that list them all": sum(n <= MOST_RECIPES_DEALT for n in recipes) / len(rounds),
        "example's share of the best, median and most": (median(shares), max(shares)),
        "ms to deal a night, median and most": (median(dealing), max(dealing)),
        "ms to word a deal, median and most": (median(first), max(first)),
        "ms to word it again, median and most": (median(again), max(again)),
    }


def milliseconds(function, *arguments):
    started = time.process_time()
    function(*arguments)
    return round(1000 * (time.process_time() - started), 1)


def solver_win_rate(nights, rivals_dips, replays):
    """Seat 1 finds the best answer and takes the best odds, but enters last and so loses ties."""
    rng, wins = random.Random(0), 0
    for name, night in nights.items():
        for replay in range(replays):
            results = []
            for dealt in night:
                wisest = best_dips(dealt.stakes)
                for seat in range(1, PLAYERS + 1):
                    share, dips = (
                        (100, wisest) if seat == 1 else (RIVALS_SHARE, rivals_dips(rng, wisest))
                    )
                    rows = rows_rolled(f"{name} {replay}", dealt.number, seat, dips)
                    points = points_for(share, 100, dealt.stakes, rows)
                    results.append(Result(seat, points, arrival=PLAYERS - seat))
            wins += ranked(results)[0].seat == 1
    return wins / (len(nights) * replays)


RIVALS = {
    "at random": lambda rng, _wisest: rng.randint(0, MAX_DIPS),
    "by the odds": lambda _rng, wisest: wisest,
    "always ten times": lambda _rng, _wisest: MAX_DIPS,
}


def main():
    for key in ("evilhack", "hackem"):
        nights = deal_nights(key, 200)
        figures = hand_figures(key, nights) | deal_figures(key, nights)
        for name, dips in RIVALS.items():
            figures[f"solver's wins if rivals dip {name}"] = solver_win_rate(nights, dips, 5)
        sys.stdout.writelines(f"{key}: {name}: {value}\n" for name, value in figures.items())


if __name__ == "__main__":
    main()
