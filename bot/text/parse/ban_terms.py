"""Reads a ban's length and reason: `for 3 days spam`, `2h`, `flooding for a week`."""

import re
from datetime import timedelta
from typing import NamedTuple

from bot.text.bad_input import BadInput, echo

USUAL = timedelta(days=7)
SHORTEST = timedelta(minutes=1)
LONGEST = timedelta(days=3650)
MAX_REASON = 120

_UNITS = {
    "s|secs?|seconds?": timedelta(seconds=1),
    "m|mins?|minutes?": timedelta(minutes=1),
    "h|hrs?|hours?": timedelta(hours=1),
    "d|days?": timedelta(days=1),
    "w|wks?|weeks?": timedelta(weeks=1),
    "mo|months?": timedelta(days=30),
    "y|yrs?|years?": timedelta(days=365),
}
_COUNTS = {"a": 1, "an": 1, "half an": 0.5, "half a": 0.5} | {
    word: count
    for count, word in enumerate(
        ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"), start=1
    )
}
_PART = rf"([0-9]{{1,6}}(?:[.,][0-9]+)? ?|(?:{'|'.join(_COUNTS)}) )({'|'.join(_UNITS)})(?![a-z])"
_TIME = rf"(?:for ?ever|for good|perm(?:anent(?:ly)?)?)\b|{_PART}(?:(?: and | )?{_PART})*"
# `a second offence` is a reason.
_AT_THE_START = re.compile(rf"(?i)^(?:for )?(?!a second \w)(?P<time>{_TIME})")
_AT_THE_END = re.compile(rf"(?i)(?:^| )(?:for )?(?P<time>{_TIME})\.?$")
_NO_TIME = re.compile(r"(?i)-?[0-9.]+$|for -?[0-9]|until\b")


class BanTerms(NamedTuple):
    length: timedelta
    reason: str


def read_ban_terms(text: str) -> BanTerms:
    length = USUAL
    if timed := _AT_THE_START.search(text) or _AT_THE_END.search(text):
        length, text = _length(timed["time"]), text[: timed.start()] + text[timed.end() :]
    elif _NO_TIME.match(text):
        raise BadInput(f"{echo(text)} is no length of time; write one like 2 hours or 3 days.")
    reason = re.sub(r"(?i)^(?:for|because|reason:?) ", "", text.strip(" ,:;-."))
    if len(reason) > MAX_REASON:
        raise BadInput(f"Keep the reason within {MAX_REASON} characters.")
    return BanTerms(length, reason)


def _length(text: str) -> timedelta:
    parts = re.findall(_PART, text.casefold())
    seconds = sum(_count(count.strip()) * _unit(unit).total_seconds() for count, unit in parts)
    if parts and not SHORTEST.total_seconds() <= seconds <= LONGEST.total_seconds():
        raise BadInput("A ban lasts from a minute to ten years.")
    return timedelta(seconds=seconds) if parts else LONGEST


def _count(word: str) -> float:
    return _COUNTS.get(word) or float(word.replace(",", "."))


def _unit(word: str) -> timedelta:
    return next(span for spellings, span in _UNITS.items() if re.fullmatch(spellings, word))
