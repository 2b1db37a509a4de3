"""Reads what a host asks of a night: `5`, `3 2`, `3 rounds of 90 seconds`, `3x2 hackem`."""

import re
from datetime import timedelta
from typing import NamedTuple

from bot.gamedata.loader import VARIANT_KEYS
from bot.rules.night.forge_round.dealing import MAX_ROUNDS
from bot.text.bad_input import BadInput, echo
from bot.text.parse.cleanup import name_key

DEFAULT_ROUNDS = 5
DEFAULT_LENGTH = timedelta(minutes=5)
DEFAULT_EXTENSION = timedelta(minutes=2)
SHORTEST = timedelta(seconds=3)
LONGEST = timedelta(minutes=60)

_ROUNDS = re.compile(r"(?P<count>[0-9]{1,3})(?![0-9]|[.,][0-9]) ?(?P<unit>rounds?\b|r\b)?")
_TIME = re.compile(
    r"(?P<amount>[0-9]{1,4}(?:[.,][0-9]{1,3})?|\.[0-9]{1,3})(?![0-9]) ?"
    r"(?P<unit>(?P<seconds>s|secs?|seconds?)\b|(?:m|mins?|minutes?)\b)?"
)
_FILLER = re.compile(r"\b(?:of|each|with|and|by|for|a round)\b|(?<![a-z])x(?![a-z])|, |^\+")


class Terms(NamedTuple):
    rounds: int
    length: timedelta
    variant: str


def read_terms(line: str, minutes: str = "") -> Terms:
    """Bare numbers are the rounds and then the minutes. `minutes` is a form's own box for them."""
    words = line.casefold().split()
    variant = next((key for key in map(name_key, words) if key in VARIANT_KEYS), "")
    text = _FILLER.sub(" ", " ".join(word for word in words if name_key(word) != variant))

    length = None
    if timed := next((found for found in _TIME.finditer(text) if found["unit"]), None):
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
    return Terms(rounds, lengths[0] if lengths else DEFAULT_LENGTH, variant)


def read_extension(text: str) -> timedelta:
    return _length(_FILLER.sub(" ", text.casefold())) if text else DEFAULT_EXTENSION


def _length(text: str) -> timedelta:
    found = _TIME.fullmatch(text.casefold().strip())
    if found is None:
        raise BadInput(
            f"{echo(text.strip())} is no length of time; write minutes, such as 2 or 1.5."
        )
    amount = float(found["amount"].replace(",", "."))
    length = timedelta(seconds=amount if found["seconds"] else amount * 60)
    if not SHORTEST <= length <= LONGEST:
        raise BadInput(
            f"Choose from {SHORTEST.seconds} seconds to {LONGEST.seconds // 60} minutes."
        )
    return length
