from datetime import timedelta

import pytest

from bot.text.bad_input import BadInput
from bot.text.parse.ban_terms import read_ban_terms


@pytest.mark.parametrize(
    ("text", "hours", "reason"),
    [
        ("", 168, ""),
        ("for spamming", 168, "spamming"),
        ("a menace", 168, "a menace"),
        ("for 3 Days for spam", 72, "spam"),
        ("1h30m", 1.5, ""),
        ("1,5 hours - caps", 1.5, "caps"),
        ("half an hour", 0.5, ""),
        ("flooding for two weeks.", 336, "flooding"),
        ("forever", 87600, ""),
    ],
)
def test_terms_are_read(text, hours, reason):
    assert read_ban_terms(text) == (timedelta(hours=hours), reason)


@pytest.mark.parametrize("text", ["3", "for 3 dyas", "0m", "999999 years", "until May", "x" * 121])
def test_what_is_no_time_is_not_taken_for_a_reason(text):
    with pytest.raises(BadInput):
        read_ban_terms(text)
