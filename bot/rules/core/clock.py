"""The one rule by which a time that a wrong clock wrote is told from one that is merely recent.

Whatever is ahead is taken to have begun now, and keeps its length. Each owner of a stored time does
that as it reads it, and the scheduler does it for jobs. A single repair of everything would be
unsafe: the terminal's clock may be set to any time, beside a bot whose clock is right.
"""

from datetime import datetime, timedelta

SKEW = timedelta(minutes=1)
"""Processes' clocks may differ by so much, and a command may be so late for its turn."""


def latest_credible(now: datetime) -> datetime:
    """Returns the last time that a right clock can have written, for SQL to compare with."""
    return now + SKEW


def is_ahead(moment: datetime, now: datetime) -> bool:
    """Whether the clock has been set back since that moment."""
    return moment > latest_credible(now)
