"""A token bucket, whose pace keeps a server from disconnecting the bot for flooding."""

from collections.abc import Callable

BURST = 4  # One short of the five lines that strict servers allow, which leaves room for a PONG.


class TokenBucket:
    """`burst` lines at once, then one every `interval` seconds. An interval of 0 never waits."""

    def __init__(self, interval: float, clock: Callable[[], float], burst: int = BURST) -> None:
        self._interval = interval
        self._clock = clock
        self._burst = burst
        self._full_at = clock()

    def delay(self, lines: int = 1) -> float:
        """Seconds until so many lines may go together."""
        return max(0.0, self._full_at - self._clock() - (self._burst - lines) * self._interval)

    def spend(self) -> None:
        """Counts a line. One that went without waiting is paid for by those that follow."""
        self._full_at = max(self._full_at, self._clock()) + self._interval
