"""Reads a length of time, wherever one is typed: `90s`, `1h30`, `an hour and a half`."""

import re
from datetime import timedelta

from bot.text.bad_input import BadInput, echo
from bot.text.grammar import NUMBER_WORDS

SECOND = timedelta(seconds=1)
MINUTE = timedelta(minutes=1)
_HOUR = timedelta(hours=1)
_DAY = timedelta(days=1)

_UNITS = {
    "s|secs?|seconds?": SECOND,
    "m|mins?|minutes?": MINUTE,
    "h|hrs?|hours?": _HOUR,
    "d|days?": _DAY,
    "w|wks?|weeks?": 7 * _DAY,
    "mo|months?": 30 * _DAY,
    "y|yrs?|years?": 365 * _DAY,
}
_NEXT_SMALLER = {_DAY: _HOUR, _HOUR: MINUTE, MINUTE: SECOND}
_BEYOND_ANY_LIMIT = 1000 * 365 * _DAY
_COUNTS = {"half an": 0.5, "half a": 0.5, "an": 1, "a": 1} | {
    word: count for count, word in enumerate(NUMBER_WORDS, start=1)
}
# `1,000` is a thousand to some and one to others, so it is no number.
_NUMBER = r"(?:[0-9]{1,9}(?:\.[0-9]+|,[0-9]{1,2})?|\.[0-9]+)"
_HALF = " and a half"
_PART = (
    rf"(?:(?<![0-9.])({_NUMBER}) ?|\b({'|'.join(_COUNTS)}) )(and a half )?"
    rf"({'|'.join(_UNITS)})(?![a-z])({_HALF}\b)?"
)
_REMAINDER = r"(?<=[a-z])[0-9]{1,2}"

DURATION = rf"(?ai:{_PART}(?:(?:,? and |,? )?{_PART})*(?:{_REMAINDER})?(?![0-9]))"
"""Finds a length that has a unit, among other words."""


def read_duration(text: str, *, bare: timedelta | None = None) -> timedelta:
    """Returns the length that all of the text gives. `bare` is the unit of a number alone."""
    text = " ".join(text.split())
    if bare and re.fullmatch(_NUMBER, text):
        return _sum([(_count(text), bare)])
    if not re.fullmatch(DURATION, text):
        raise no_duration(text)
    parts: list[tuple[float, timedelta]] = []
    for number, word, half_before, unit, half_after in re.findall(f"(?ai){_PART}", text):
        if unit == "M" and not (parts and parts[-1][1] == _HOUR):
            raise BadInput(f"{echo(text)} could be minutes or months; write which.")
        parts.append((_count(number or word) + bool(half_before or half_after) / 2, _unit(unit)))
    if remainder := re.search(rf"(?i){_REMAINDER}$", text):
        if parts[-1][1] not in _NEXT_SMALLER:
            raise no_duration(text)
        parts.append((int(remainder[0]), _NEXT_SMALLER[parts[-1][1]]))
    return _sum(parts)


def no_duration(text: str) -> BadInput:
    return BadInput(
        f"{echo(text)} is no length of time; write a number and its unit, as in 30 minutes."
    )


def _sum(parts: list[tuple[float, timedelta]]) -> timedelta:
    seconds = sum(count * unit.total_seconds() for count, unit in parts)
    return timedelta(seconds=min(seconds, _BEYOND_ANY_LIMIT.total_seconds()))


def _count(word: str) -> float:
    return _COUNTS.get(word.lower()) or float(word.replace(",", "."))


def _unit(word: str) -> timedelta:
    return next(span for spellings, span in _UNITS.items() if re.fullmatch(spellings, word.lower()))
