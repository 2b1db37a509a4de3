from datetime import time

import pytest

from bot.text.bad_input import BadInput
from bot.text.parse.weekly_time import read_weekly

FRIDAY = 4


@pytest.mark.parametrize(
    "line",
    [
        *("friday 20:00", "fri 8pm", "Fridays at 20:00", "every Friday at 8 P.M.", "FRI. 20.00"),
        *("to friday 8pm", "for next Friday at 8pm, please"),
        *("8pm on friday", "friday, 8:00 pm", "friday 20h", "fri 2000", "fri 20", "fri @8pm"),
        *("friday night at 8", "friday evenings 8 o'clock", "friday 20:00:00", "fri 20 Uhr"),
    ],
)
def test_a_time_is_read_as_people_type_it(line):
    assert read_weekly(line) == (FRIDAY, time(20), "", "")


@pytest.mark.parametrize(
    ("line", "read"),
    [
        ("tues 12am", (1, time(0), "", "")),
        ("weds noon", (2, time(12), "", "")),
        ("thurs 08:30 new york time", (3, time(8, 30), "new york", "")),
        ("sat 7.30pm (EST)", (5, time(19, 30), "America/New_York", "")),
        ("sun 20h30 Europe/Paris 3 2", (6, time(20, 30), "Europe/Paris", "3 2")),
        ("mon 10:15 hackem UTC with 3 rounds", (0, time(10, 15), "UTC", "3 rounds hackem")),
        ("3 rounds mon 8pm", (0, time(20), "", "3 rounds")),
    ],
)
def test_the_zone_and_the_terms_are_told_apart(line, read):
    assert read_weekly(line) == read


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("tomorrow 8pm", "names no weekday"),
        ("fri and sat 8pm", "one night a week"),
        ("friday", "gives no starting time"),
        ("friday 8", "morning or evening"),
        ("friday 8:30", "morning or evening"),
        ("friday 24:00", "is no time of day"),
        ("friday 20:60", "is no time of day"),
        ("friday 20am", "is no time of day"),
    ],
)
def test_a_doubtful_time_is_refused_with_its_cause(line, cause):
    with pytest.raises(BadInput, match=cause):
        read_weekly(line)
