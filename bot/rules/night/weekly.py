"""The time of a weekly night. It is local, so it stays the same when the clocks change."""

from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from itertools import count
from zoneinfo import ZoneInfo

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
WEEK = timedelta(weeks=1)
REMINDER_LEAD = timedelta(minutes=30)


@dataclass(frozen=True, slots=True)
class WeeklyTime:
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
