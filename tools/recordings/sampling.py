"""The test of whether a recorded count agrees with a stated chance."""

from math import exp, lgamma, log
from statistics import NormalDist

# Some 30,000 counts are tested in a run, so right answers seldom raise even one false alarm.
SIGNIFICANCE = 1e-6
STANDARD_ERRORS = NormalDist().inv_cdf(1 - SIGNIFICANCE)


def within_sampling_error(count: int, trials: int, chance: float) -> bool:
    """An exact binomial test. What is called impossible or certain allows no exception."""
    if chance in (0, 1):
        return count == trials * chance
    tail = range(count + 1) if count < trials * chance else range(count, trials + 1)
    return sum(_binomial(hits, trials, chance) for hits in tail) >= SIGNIFICANCE


def _binomial(hits: int, trials: int, chance: float) -> float:
    ways = lgamma(trials + 1) - lgamma(hits + 1) - lgamma(trials - hits + 1)
    return exp(ways + hits * log(chance) + (trials - hits) * log(1 - chance))
