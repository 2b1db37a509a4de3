from datetime import time
from zoneinfo import ZoneInfo

import pytest

from bot.features.night.text.reading import read_weekly
from bot.text.bad_input import BadInput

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
    assert read_weekly(line) == (FRIDAY, time(20), None, "")


@pytest.mark.parametrize(
    ("line", "read"),
    [
        ("tues 12am", (1, time(0), None, "")),
        ("weds noon", (2, time(12), None, "")),
        ("thurs 08:30 new york time", (3, time(8, 30), ZoneInfo("America/New_York"), "")),
        ("sat 7.30pm (EST)", (5, time(19, 30), ZoneInfo("America/New_York"), "")),
        ("sun 20h30 Europe/Paris 3 2", (6, time(20, 30), ZoneInfo("Europe/Paris"), "3 2")),
        (
            "mon 10:15 hackem UTC with 3 rounds",
            (0, time(10, 15), ZoneInfo("UTC"), "3 rounds hackem"),
        ),
        ("3 rounds mon 8pm", (0, time(20), None, "3 rounds")),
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
        ("friday night at 12pm", "write noon or midnight"),
        ("friday morning at 12", "noon or midnight"),
        ("friday 24:00", "is no time of day"),
        ("friday 20:60", "is no time of day"),
        ("friday 20am", "is no time of day"),
    ],
)
def test_a_doubtful_time_is_refused_with_its_cause(line, cause):
    with pytest.raises(BadInput, match=cause):
        read_weekly(line)


@pytest.mark.parametrize(
    ("line", "day", "start"),
    [
        ("friday night at 12", FRIDAY + 1, time(0)),
        ("friday evening at 12:30", FRIDAY + 1, time(0, 30)),
        ("friday at midnight", FRIDAY + 1, time(0)),
        ("friday 12 midnight", FRIDAY + 1, time(0)),
        ("friday night 00:15", FRIDAY + 1, time(0, 15)),
        ("friday night at 4", FRIDAY + 1, time(4)),
        ("sunday night at 1am", 0, time(1)),
        ("friday night at 11", FRIDAY, time(23)),
        ("friday night at 5", FRIDAY, time(17)),
        ("friday evening at 4", FRIDAY, time(16)),
        ("friday afternoon at 12", FRIDAY, time(12)),
        ("friday 12 noon", FRIDAY, time(12)),
        ("friday 1am", FRIDAY, time(1)),
    ],
)
def test_a_night_runs_on_into_the_next_day(line, day, start):
    assert read_weekly(line) == (day, start, None, "")
