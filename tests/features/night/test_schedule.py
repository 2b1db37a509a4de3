from datetime import datetime, time
from zoneinfo import ZoneInfo

import pytest

from bot.features.night.days import WEEKDAYS, WeeklyTime


@pytest.mark.parametrize(
    ("when", "after", "starts"),
    [
        # Berlin's clocks go forward on 31 March 2030, and back on 27 October.
        ("Friday 20:00 Europe/Berlin", "03-25T00:00", ["03-29T19:00", "04-05T18:00"]),
        ("Friday 20:00 Europe/Berlin", "10-25T17:59", ["10-25T18:00", "11-01T19:00"]),
        ("Sunday 02:30 Europe/Berlin", "03-24T01:30", ["03-31T01:30", "04-07T00:30"]),
        ("Sunday 02:30 Europe/Berlin", "10-21T00:00", ["10-27T00:30", "11-03T01:30"]),
        ("Sunday 02:30 Europe/Berlin", "10-27T01:15", ["11-03T01:30"]),
        # Nuuk skips from Saturday 23:00 to midnight.
        ("Saturday 23:30 America/Nuuk", "03-31T01:10", ["03-31T01:30", "04-07T00:30"]),
        ("Monday 08:00 Pacific/Auckland", "06-02T12:00", ["06-02T20:00", "06-09T20:00"]),
    ],
)
def test_a_weekly_time_comes_once_a_week_by_the_local_clock(when, after, starts):
    day, clock, zone = when.split()
    weekly = WeeklyTime(WEEKDAYS.index(day), time.fromisoformat(clock), ZoneInfo(zone))
    moment = datetime.fromisoformat(f"2030-{after}Z")
    for start in starts:
        moment = weekly.first_after(moment)
        assert moment == datetime.fromisoformat(f"2030-{start}Z")
