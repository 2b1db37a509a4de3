"""Reads what a host asks for: a night's rounds and their length, and the time of a weekly one."""

import re
from datetime import time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.features.night.days import WEEKDAYS
from bot.features.night.rounds.kind import MAX_ROUNDS
from bot.gamedata.loader import VARIANT_KEYS
from bot.text.bad_input import BadInput, echo
from bot.text.parse.cleanup import name_key
from bot.text.parse.durations import DURATION, MINUTE, read_duration
from bot.text.parse.time_zones import read_time_zone

DEFAULT_ROUNDS = 5
DEFAULT_LENGTH = timedelta(minutes=2)
DEFAULT_EXTENSION = timedelta(minutes=2)
SHORTEST = timedelta(seconds=3)
LONGEST = timedelta(minutes=60)

_ROUNDS = re.compile(r"(?P<count>[0-9]{1,3})(?![0-9]|[.,][0-9]) ?(?P<unit>rounds?\b|r\b)?")
_FILLER = re.compile(
    r"\b(?:of|each|with|and(?! a half)|by|for|a round)\b|(?<![a-z])x(?![a-z])|, |^\+"
)
EXAMPLE = "friday 20:00 Europe/Berlin"

_DAYS = {
    name[:length].casefold() + ending: number
    for number, name in enumerate(WEEKDAYS)
    for length in range(3, len(name) + 1)
    for ending in ("", "s", "'s")
}
_AROUND_A_TIME = re.compile(
    r"every|each|next|weekly|on|at|@|in|to|for|with|and|the|time|o'clock|please"
)
_HALVES_OF_THE_DAY = {"morning": "a", "afternoon": "p", "evening": "p", "night": "p"}
_NAMED_HOURS = {"noon": "12pm", "midday": "12pm", "midnight": "12am"}
_DAWN = 5
_CLOCK = re.compile(
    r"(?<![^\s@])(?P<hour>[0-9]{1,2}?)(?:(?P<mark>[:.h])?(?P<minute>[0-9]{2})(?::00)?)?"
    r"(?: ?(?:(?P<half>[ap])\.?m?|(?P<unit>h|hrs?|uhr)))?(?!\S)"
    r"(?! (?:rounds?|min(?:ute)?s?|sec(?:ond)?s?)\b)",
    re.IGNORECASE,
)


class NightTerms(NamedTuple):
    rounds: int
    length: timedelta
    variant: str


def read_terms(line: str, minutes: str = "") -> NightTerms:
    """Reads `5`, `3 2`, `3 rounds of 90 seconds` or `3x2 hackem`.

    Bare numbers are the rounds and then the minutes. `minutes` is a form's own box for them.
    """
    words = line.casefold().split()
    variant = next((key for key in map(name_key, words) if key in VARIANT_KEYS), "")
    text = _without_filler(" ".join(word for word in words if name_key(word) != variant))

    length = None
    if timed := re.search(DURATION, text):
        length, text = _length(timed[0]), text[: timed.start()] + text[timed.end() :]
    rounds, text = DEFAULT_ROUNDS, text.strip()
    if counted := _ROUNDS.match(text):
        rounds, text = int(counted["count"]), text[counted.end() :].strip()
    elif text:
        raise BadInput(f"{echo(line)} is no number of rounds; write the rounds, then the minutes.")
    if not 1 <= rounds <= MAX_ROUNDS:
        raise BadInput(f"A night has 1 to {MAX_ROUNDS} rounds.")
    lengths = [each for each in (length, *map(_length, filter(None, (text, minutes)))) if each]
    if len(lengths) > 1:
        raise BadInput("That gives a round two lengths; write the rounds, then the minutes.")
    return NightTerms(rounds, lengths[0] if lengths else DEFAULT_LENGTH, variant)


def read_extension(text: str) -> timedelta:
    return _length(_without_filler(text.casefold())) if text else DEFAULT_EXTENSION


def _without_filler(text: str) -> str:
    return " ".join(_FILLER.sub(" ", text).split())


def _length(text: str) -> timedelta:
    length = read_duration(text.casefold(), bare=MINUTE)  # No round lasts months, so 2M is clear.
    if not SHORTEST <= length <= LONGEST:
        raise BadInput(
            f"Choose from {SHORTEST.seconds} seconds to {LONGEST.seconds // 60} minutes."
        )
    return length


class WeeklyAsked(NamedTuple):
    weekday: int
    time: time
    zone: ZoneInfo | None
    terms: str
    """The rest, for `read_terms`."""


def read_weekly(line: str) -> WeeklyAsked:
    """Reads `friday 20:00 Europe/Berlin`, `fri 8pm` or `8.30 pm on Fridays`."""
    days: set[int] = set()
    words, part = [], ""
    for word in re.sub(r"[,()]", " ", line).split():
        key = word.casefold().rstrip(".!")
        if key in _DAYS:
            days.add(_DAYS[key])
        elif key.removesuffix("s") in _HALVES_OF_THE_DAY:
            part = key.removesuffix("s")
        elif not _AROUND_A_TIME.fullmatch(key):
            words.append(_NAMED_HOURS.get(key, word.rstrip(".!")))
            part = "night" if key == "midnight" else part
    if len(days) != 1:
        cause = "A realm has one night a week" if days else f"{echo(line)} names no weekday"
        raise BadInput(f"{cause}; write one day and a time, as in {EXAMPLE}.")
    rest = re.sub(r"\b12(?::00)? (?=12[ap]m)", "", " ".join(words))  # As in `12 noon`.
    if (clock := _CLOCK.search(rest)) is None:
        raise BadInput(
            f"{echo(line)} gives no starting time; write just one, such as 20:00 or 8pm."
        )
    zone, terms = _zone_and_terms(f"{rest[: clock.start()]} {rest[clock.end() :]}".strip("@ "))
    start = _time(clock, part)
    # Friday night runs on into Saturday.
    day = (days.pop() + (part in ("evening", "night") and start.hour < _DAWN)) % len(WEEKDAYS)
    return WeeklyAsked(day, start, read_time_zone(zone) if zone else None, terms)


def _time(clock: re.Match[str], part: str) -> time:
    hour, minute, typed = int(clock["hour"]), int(clock["minute"] or 0), echo(clock[0])
    if hour > 23 or minute > 59 or (clock["half"] and not 1 <= hour <= 12):
        raise BadInput(f"{typed} is no time of day; write one such as 20:00 or 8pm.")
    if not 1 <= hour <= 12:
        return time(hour, minute)
    half = (clock["half"] or "").casefold()
    if part in ("evening", "night") and hour % 12 < _DAWN:
        if hour == 12 and half == "p":
            raise BadInput(f"{typed} is noon, which is not at night; write noon or midnight.")
        half = half or ("a" if part == "night" or hour == 12 else "p")
    if part == "morning" and hour == 12 and not half:
        raise BadInput(f"{typed} could be noon or midnight; write which.")
    if half := half or _HALVES_OF_THE_DAY.get(part, ""):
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
