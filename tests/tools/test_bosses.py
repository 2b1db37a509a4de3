"""A short run of the boss simulation. `make balance` is the long one."""

from statistics import median

from tools.balance.bosses import HABITS, LATE, lives, realm


async def test_small_and_large_realms_fell_most_bosses_late_in_the_week():
    heroes = await lives(("evilhack", "dnethack"), count=1, days=4)
    for size, realms in ((3, 6), (50, 1)):
        runs = (realm(heroes, size, HABITS["mixed"], seed, weeks=2) for seed in range(realms))
        falls = [day for run in runs for day in run]
        assert sum(map(bool, falls)) > len(falls) * 0.7
        assert median(filter(None, falls)) >= LATE
