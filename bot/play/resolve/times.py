"""Reads how many times a command is to be carried out."""

import re

from bot.rules.batches import MAX_BATCH
from bot.text.bad_input import BadInput, echo

_TIMES = re.compile(
    r"[x\N{MULTIPLICATION SIGN}]? ?([0-9]{1,9}) ?(?:x|times?|levels?|torch(?:es)?)?"
)
_ALL = ("all", "max", "everything", "all torches")


def read_times(text: str) -> int:
    words = text.casefold().rstrip(".!")
    if words in _ALL:
        return MAX_BATCH
    if (match := _TIMES.fullmatch(words)) and 1 <= int(match[1]) <= MAX_BATCH:
        return int(match[1])
    raise BadInput(f"{echo(text)} is no number of times; give 1 to {MAX_BATCH}, or all.")
