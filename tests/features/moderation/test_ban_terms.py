from datetime import timedelta

import pytest

from bot.features.moderation.commands.ban_terms import read_ban_terms
from bot.text.bad_input import BadInput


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
        ("for 1h30", 1.5, ""),
        ("1h30 spam", 1.5, "spam"),
        ("spam for 1h30", 1.5, "spam"),
        ("3rd offence", 168, "3rd offence"),
        ("2 days 3rd offence", 48, "3rd offence"),
        ("a second offence", 168, "a second offence"),
        ("broke rule 3", 168, "broke rule 3"),
        ("1h because 30 pings", 1, "30 pings"),
        ("1 minute", 1 / 60, ""),
        ("10 years", 87600, ""),
        ("forever", 87600, ""),
    ],
)
def test_terms_are_read(text, hours, reason):
    assert read_ban_terms(text) == (timedelta(hours=hours), reason)


@pytest.mark.parametrize("text", ["3", "for 3 dyas", "0m", "999999 years", "until May", "x" * 121])
def test_what_is_no_time_is_not_taken_for_a_reason(text):
    with pytest.raises(BadInput):
        read_ban_terms(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("60 spam", "a number and its unit"),
        ("spam for 60", "a number and its unit"),
        ("1:30 spam", "a number and its unit"),
        ("1h300 spam", "a number and its unit"),
        ("1M", "minutes or months"),
        ("1h 30 spam", "more time or the reason"),
        ("59s", "from a minute"),
        ("3651 days", "to ten years"),
    ],
)
def test_a_doubtful_length_is_asked_about(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_ban_terms(text)
