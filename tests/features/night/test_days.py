from datetime import UTC, date, datetime, timedelta
from itertools import pairwise, product
from zoneinfo import ZoneInfo

import pytest

from bot.features.night.days import day_at

HOUR = timedelta(hours=1)
ZONES = [*map(ZoneInfo, ("Etc/GMT+12", "America/Los_Angeles", "UTC", "Pacific/Kiritimati"))]
START = datetime(2030, 1, 1, tzinfo=UTC)


def days_dealt(zones, now=START):
    """The days of a realm that is asked each hour, and is in each of the zones for an hour."""
    days = []
    for hours, zone in enumerate(zones):
        day = day_at(now + hours * HOUR, zone, days[-1] if days else None)
        assert day.begins <= now + hours * HOUR < day.ends
        days += [day] * (day not in days)
    return days


def test_a_change_of_zone_skips_no_day_repeats_none_and_settles_at_the_new_midnight():
    for old, new, hours in product(ZONES, ZONES, range(1, 25)):
        days = days_dealt([old] * hours + [new] * 120)
        assert [b.number - a.number for a, b in pairwise(days)] == [1] * (len(days) - 1)
        assert all(12 * HOUR <= day.ends - day.begins <= 50 * HOUR for day in days)
        midnight = datetime.combine(date.fromordinal(days[-1].number + 1), START.time(), new)
        assert days[-1].ends == midnight


def test_changing_to_and_fro_brings_no_more_hands():
    assert len(days_dealt([ZONES[0], ZONES[-1]] * 12 * 30)) <= 32


def test_a_hand_that_is_dealt_late_after_a_change_is_not_skipped():
    last = day_at(START, ZONES[0], None)
    day = day_at(last.ends + 23 * HOUR, ZONES[-1], last)
    assert (day.number, day.ends) == (last.number + 1, last.ends + 24 * HOUR)


@pytest.mark.parametrize(
    ("zone", "month", "day", "hours"),
    [("Europe/Berlin", 3, 31, 23), ("Europe/Berlin", 10, 27, 25), ("America/Havana", 3, 10, 23)],
)
def test_a_day_follows_the_clocks(zone, month, day, hours):
    eve = datetime(2030, month, day - 1, 12, tzinfo=UTC)
    days = days_dealt([ZoneInfo(zone)] * 48, eve)
    assert [(each.ends - each.begins) / HOUR for each in days] == [24, hours, 24]
