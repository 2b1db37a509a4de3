"""Reads a time zone, wherever one is typed: `Europe/Berlin`, `new york`, `EST`."""

import re
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.runtime.plain_letters import plain_letters
from bot.text.bad_input import BadInput, echo
from bot.text.parse.cleanup import name_key
from bot.text.vocabulary import nearest_key

# People write EST all year, and mean the clock on the wall. The database's EST never changes.
_SHORT_NAMES = {
    "UTC": "utc+0 gmt+0 utc0",
    "America/St_Johns": "nst ndt",
    "America/New_York": "et est edt eastern",
    "America/Chicago": "ct cst cdt central",
    "America/Denver": "mt mst mdt mountain",
    "America/Los_Angeles": "pt pst pdt pacific",
    "America/Anchorage": "akst akdt",
    "America/Sao_Paulo": "brt",
    "Pacific/Honolulu": "hst",
    "Europe/London": "bst uk",
    "Europe/Lisbon": "wet west",
    "Europe/Berlin": "cet cest",
    "Europe/Athens": "eet eest",
    "Europe/Moscow": "msk",
    "Africa/Johannesburg": "sast",
    "Asia/Kolkata": "india",
    "Asia/Singapore": "sgt",
    "Asia/Hong_Kong": "hkt",
    "Asia/Seoul": "kst",
    "Asia/Tokyo": "jst",
    "Australia/Perth": "awst",
    "Australia/Adelaide": "acst acdt",
    "Australia/Sydney": "aest aedt",
    "Pacific/Auckland": "nzst nzdt",
}
_OFFSET = re.compile(r"[+-] ?0?[1-9]")
_NO_PLACE = re.compile(r"[+-][0-9]|^(?:Factory|localtime)$")
_LONGEST_ABBREVIATION = 4
_ASK_FOR_A_CITY = "give a city, such as Europe/Berlin or New York, or UTC"


def read_time_zone(text: str) -> ZoneInfo:
    key = name_key(plain_letters(text)).removesuffix("time")
    if zone := _zones().get(key):
        return ZoneInfo(zone)
    if _OFFSET.search(text):
        raise BadInput(f"{echo(text)} does not say when the clocks change; {_ASK_FOR_A_CITY}.")
    # An abbreviation that is one letter from another is the name of somewhere else.
    names = {known: zone for known, zone in _zones().items() if len(known) > _LONGEST_ABBREVIATION}
    guess = nearest_key(key, names) if len(key) > _LONGEST_ABBREVIATION else None
    advice = f"try {guess}" if guess else _ASK_FOR_A_CITY
    raise BadInput(f"{echo(text)} is no time zone that the bot can place; {advice}.")


@cache
def time_zones() -> tuple[str, ...]:
    """Returns UTC, and then the names that are an area and a city."""
    return ("UTC", *sorted({name for name in _zones().values() if "/" in name}))


@cache
def _zones() -> dict[str, str]:
    """Returns each zone by its city, its full name and its short names."""
    names = sorted(name for name in available_timezones() if not _NO_PLACE.search(name))
    cities = {name_key(name.rpartition("/")[2]): name for name in reversed(names)}
    shorts = {short: zone for zone, shorts in _SHORT_NAMES.items() for short in shorts.split()}
    return cities | {name_key(name): name for name in names} | shorts
