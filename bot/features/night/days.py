"""A realm's days and weeks in its own time: today's daily hand, and the next weekly night."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from itertools import count
from typing import NamedTuple
from zoneinfo import ZoneInfo

DAY = timedelta(days=1)
WEEK = timedelta(weeks=1)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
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


@dataclass(frozen=True, slots=True)
class WeeklyTime:
    """The time is local, so it stays the same when the clocks change."""

    weekday: int
    """Monday is 0."""
    time: time
    zone: ZoneInfo

    def first_after(self, moment: datetime) -> datetime:
        """A time that the clocks skip is later by the gap. One that they repeat is its first."""
        # From the week before: a gap can push a time past midnight.
        day = moment.astimezone(self.zone).date() - WEEK
        day += timedelta(days=self.weekday - day.weekday())
        local = (datetime.combine(day + n * WEEK, self.time, self.zone) for n in count())
        return next(start for each in local if (start := each.astimezone(UTC)) > moment)
