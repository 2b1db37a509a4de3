from datetime import timedelta

import pytest

from bot.text.bad_input import BadInput
from bot.text.parse.durations import MINUTE, read_duration


@pytest.mark.parametrize(
    "text",
    [
        *("90m", "90 Minutes", "5400s", "1.5h", "1,5 hours", "1h30", "1H30M", "1h 30m", "90"),
        *("1 hour, 30 minutes", "an hour and a half", "One and a half hours", "89m60"),
    ],
)
def test_ninety_minutes_are_read_as_people_type_them(text):
    assert read_duration(text, bare=MINUTE) == timedelta(minutes=90)


@pytest.mark.parametrize(
    ("text", "days"), [("1d12", 1.5), ("half a day", 0.5), ("2w", 14), ("1mo", 30), ("1y", 365)]
)
def test_the_long_units(text, days):
    assert read_duration(text) == timedelta(days=days)


@pytest.mark.parametrize("text", ["", "90", "-1h", "1w2", "1,000 minutes", "1M", "1Y6M", "1\u017f"])
def test_a_doubtful_length_is_refused(text):
    with pytest.raises(BadInput):
        read_duration(text)


def test_a_vast_length_does_not_overflow():
    assert read_duration("999999999 years") == timedelta(days=365_000)
