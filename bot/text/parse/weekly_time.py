"""Reads when a weekly night is: `friday 20:00 Europe/Berlin`, `fri 8pm`, `8.30 pm on Fridays`."""

import re
from datetime import time
from typing import NamedTuple

from bot.gamedata.loader import VARIANT_KEYS
from bot.rules.night.weekly import WEEKDAYS
from bot.text.bad_input import BadInput, echo
from bot.text.parse.cleanup import name_key

EXAMPLE = "friday 20:00 Europe/Berlin"

_DAYS = {
    name[:length].casefold() + ending: number
    for number, name in enumerate(WEEKDAYS)
    for length in range(3, len(name) + 1)
    for ending in ("", "s", "'s")
}
_FILLER = re.compile(r"every|each|next|weekly|on|at|@|in|to|for|with|and|the|time|o'clock|please")
_HALVES_OF_THE_DAY = {"morning": "a", "afternoon": "p", "evening": "p", "night": "p"}
_CLOCK = re.compile(
    r"(?<![^\s@])(?P<hour>[0-9]{1,2}?)(?:(?P<mark>[:.h])?(?P<minute>[0-9]{2})(?::00)?)?"
    r"(?: ?(?:(?P<half>[ap])\.?m?|(?P<unit>h|hrs?|uhr)))?(?!\S)"
    r"(?! (?:rounds?|min(?:ute)?s?|sec(?:ond)?s?)\b)",
    re.IGNORECASE,
)
# People write EST all year, and mean the clock on the wall. The database's EST never changes.
_ZONES = {
    short: zone
    for zone, shorts in {
        "America/New_York": "et est edt eastern",
        "America/Chicago": "ct cst cdt central",
        "America/Denver": "mt mst mdt mountain",
        "America/Los_Angeles": "pt pst pdt pacific",
        "Europe/London": "bst uk",
        "Europe/Berlin": "cet cest",
        "Australia/Sydney": "aest aedt",
    }.items()
    for short in shorts.split()
}


class WeeklyAsked(NamedTuple):
    weekday: int
    time: time
    zone: str
    """Still to be looked up. Empty if none was given."""
    terms: str
    """The rest, for `read_terms`."""


def read_weekly(line: str) -> WeeklyAsked:
    days: set[int] = set()
    words, half = [], ""
    for word in re.sub(r"[,()]", " ", line).split():
        key = word.casefold().rstrip(".!")
        if key in _DAYS:
            days.add(_DAYS[key])
        elif key.removesuffix("s") in _HALVES_OF_THE_DAY:
            half = _HALVES_OF_THE_DAY[key.removesuffix("s")]
        elif not _FILLER.fullmatch(key):
            words.append("12pm" if key in ("noon", "midday") else word.rstrip(".!"))
    if len(days) != 1:
        cause = "A realm has one night a week" if days else f"{echo(line)} names no weekday"
        raise BadInput(f"{cause}; write one day and a time, as in {EXAMPLE}.")
    rest = " ".join(words)
    if (clock := _CLOCK.search(rest)) is None:
        raise BadInput(
            f"{echo(line)} gives no starting time; write just one, such as 20:00 or 8pm."
        )
    zone, terms = _zone_and_terms(f"{rest[: clock.start()]} {rest[clock.end() :]}".strip("@ "))
    return WeeklyAsked(days.pop(), _time(clock, half), _ZONES.get(zone.casefold(), zone), terms)


def _time(clock: re.Match[str], half: str) -> time:
    hour, minute, typed = int(clock["hour"]), int(clock["minute"] or 0), echo(clock[0])
    if hour > 23 or minute > 59 or (clock["half"] and not 1 <= hour <= 12):
        raise BadInput(f"{typed} is no time of day; write one such as 20:00 or 8pm.")
    if not 1 <= hour <= 12:
        return time(hour, minute)
    if half := (clock["half"] or half).casefold():
        return time(hour % 12 + 12 * (half == "p"), minute)
    if len(clock["hour"]) == 1 or not (clock["minute"] or clock["unit"]):
        raise BadInput(f"{typed} could be morning or evening; add am or pm.")
    return time(hour, minute)


def _zone_and_terms(text: str) -> tuple[str, str]:
    """A zone may take several words, and the terms start with a number or a variant."""
    variants = [word for word in text.split() if name_key(word) in VARIANT_KEYS]
    text = " ".join(word for word in text.split() if word not in variants)
    terms = re.search(r"(?<!\S)[0-9]", text)
    split = terms.start() if terms else len(text)
    return text[:split].strip(), " ".join((text[split:], *variants)).strip()
