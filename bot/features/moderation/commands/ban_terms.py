"""Reads a ban's length and reason: `for 3 days spam`, `2h`, `flooding for a week`."""

import re
from datetime import timedelta
from typing import NamedTuple

from bot.text.bad_input import BadInput, echo
from bot.text.parse.durations import DURATION, no_duration, read_duration

USUAL = timedelta(days=7)
SHORTEST = timedelta(minutes=1)
LONGEST = timedelta(days=3650)
MAX_REASON = 120

_TIME = rf"(?P<time>(?P<forever>for ?ever|for good|perm(?:anent(?:ly)?)?)\b|{DURATION})"
# `a second offence` is a reason.
_AT_THE_START = re.compile(rf"(?i)^(?:for )?(?!a second \w){_TIME}")
_AT_THE_END = re.compile(rf"(?i)(?:^| )(?:for )?{_TIME}\.?$")
_NUMBER = r"[-+]?\.?[0-9]+(?![0-9]|st\b|nd\b|rd\b|th\b)"
_UNREAD_TIME = re.compile(rf"(?i)(?:^|\bfor ){_NUMBER}|^until\b")
_RUNS_ON = re.compile(rf"(?i)[ :]?{_NUMBER}")


class BanTerms(NamedTuple):
    length: timedelta
    reason: str


def read_ban_terms(text: str) -> BanTerms:
    length = USUAL
    if timed := _AT_THE_START.search(text) or _AT_THE_END.search(text):
        if _RUNS_ON.match(text, timed.end()):
            raise BadInput(
                f"In {echo(text)}, a number could be more time or the reason; "
                "give it a unit, or write because before it."
            )
        length = LONGEST if timed["forever"] else read_duration(timed["time"])
        text = text[: timed.start()] + text[timed.end() :]
    elif _UNREAD_TIME.search(text):
        raise no_duration(text)
    if not SHORTEST <= length <= LONGEST:
        raise BadInput("A ban lasts from a minute to ten years.")
    reason = re.sub(r"(?i)^(?:for|because|reason:?) ", "", text.strip(" ,:;-."))
    if len(reason) > MAX_REASON:
        raise BadInput(f"Keep the reason within {MAX_REASON} characters.")
    return BanTerms(length, reason)
