"""The English that item names and messages need."""

import math
import re
from collections.abc import Iterable
from datetime import timedelta
from fractions import Fraction
from functools import lru_cache, partial

from bot.rules.model.bestiary import indefinite_article

NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SAME_IN_PLURAL = (
    "ya",
    "shuriken",
    "boots",
    "gloves",
    "gauntlets",
    "bracers",
    "shoes",
    "scales",
    "lenses",
    "stilettos",
)
_PLURAL_ENDINGS = (
    (r"knife$", "knives"),
    (r"staff$", "staves"),
    (r"(?<=lea|loa)f$", "ves"),
    (r"tooth$", "teeth"),
    (r"(?<=parazoni)um$", "a"),
    (r"(?<=[^aeiou])y$", "ies"),
    (r"(s|x|ch|sh)$", r"\1es"),
    (r"$", "s"),
)


@lru_cache(maxsize=2048)
def plural(name: str) -> str:
    head, of, tail = name.partition(" of ")
    if head.rpartition(" ")[2] in _SAME_IN_PLURAL:
        return name
    ending, replacement = next(rule for rule in _PLURAL_ENDINGS if re.search(rule[0], head))
    return re.sub(ending, replacement, head) + of + tail


def with_article(phrase: str) -> str:
    return f"{indefinite_article(phrase)} {phrase}"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun if count == 1 else plural(noun)}"


def listed(phrases: Iterable[str], conjunction: str = "and", *, at_most: int = 52) -> str:
    shown = list(phrases)
    if len(shown) > at_most:
        shown[at_most - 1 :] = [f"{len(shown) - at_most + 1} more"]
    *others, last = shown or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def joined(*parts: str | None) -> str:
    """Joins words or sentences with spaces, leaving out any that are empty."""
    return " ".join(filter(None, parts))


def capitalised(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]


def duration(span: timedelta) -> str:
    minutes = math.ceil(span / timedelta(minutes=1))
    return counted(minutes, "minute") if minutes < 120 else counted(round(minutes / 60), "hour")


def prefixes(phrases: Iterable[str]) -> frozenset[str]:
    """Returns every prefix of every phrase, the empty one and the whole included."""
    return frozenset(phrase[:end] for phrase in phrases for end in range(len(phrase) + 1))


def chance_text(chance: Fraction | float, decimals: int = 1) -> str:
    """Formats a percentage, never rounding it to impossible or certain."""
    percent, step = round(float(chance) * 100, decimals), 10**-decimals
    if percent in (0, 100) and chance not in (0, 1):
        return f"over {100 - step:g}%" if percent else f"under {step:g}%"
    return f"{percent:g}%"


rough_chance = partial(chance_text, decimals=0)
