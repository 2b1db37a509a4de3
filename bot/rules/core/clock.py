"""Telling a time that a wrong clock wrote from one that is merely recent."""

from datetime import datetime, timedelta

SKEW = timedelta(minutes=1)
"""Processes' clocks may differ by so much, and a command may be so late for its turn."""


def is_ahead(moment: datetime, now: datetime) -> bool:
    """Whether the clock has been set back since that moment."""
    return moment > now + SKEW
