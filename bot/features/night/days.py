"""Which daily hand is today's. A realm's day ends at its own midnight."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

DAY = timedelta(days=1)
SHORTEST_DAY = timedelta(hours=12)
MOST_DAYS_APART = 2
"""The dates of the furthest zones differ by so much."""


class Day(NamedTuple):
    number: int
    """The ordinal of its date."""
    begins: datetime
    ends: datetime


def day_at(now: datetime, zone: tzinfo, last: Day | None) -> Day:
    """Returns the day that it is, given the last on which a hand was dealt.

    A change of zone never ends a hand early, skips one or brings one back. The days after it are
    longer or shorter instead, until one ends at the new midnight.
    """
    if last and now < last.ends:
        return last
    if last and last.ends != _midnight_after(last.number, zone):
        due = max(_midnight_after(last.number + 1, zone), last.ends + SHORTEST_DAY)
        # The hand may be dealt late, and it must not have run out before anybody saw it.
        ends = due if now < due else last.ends + DAY
        if now < ends:
            return Day(last.number + 1, last.ends, ends)
    number = now.astimezone(zone).toordinal()
    return Day(number, _midnight_after(number - 1, zone), _midnight_after(number, zone))


def _midnight_after(day: int, zone: tzinfo) -> datetime:
    return datetime.combine(date.fromordinal(day + 1), time(), zone).astimezone(UTC)
