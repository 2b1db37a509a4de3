"""Finds the game and the version that a question mentions, wherever it does."""

import re
from typing import NamedTuple

from bot.text.parse.cleanup import name_key
from bot.text.parse.variant_names import OTHER_VARIANTS, SHORT_NAMES, VARIANT_NAME

_GAME = re.compile(
    rf"\b(?:(?:in|for|on|playing) )?(?P<name>{VARIANT_NAME}|"
    r"(?:(?<=\bin )|(?<=\babout ))(?:evil(?! \w)|eh))\b"
    r"(?:'s|[,:])?",
    re.IGNORECASE,
)
_OTHER_GAME = re.compile(
    rf"(?:\b(?:in|for|on|does|do) |^)(?P<name>{OTHER_VARIANTS.pattern})\b", re.IGNORECASE
)
_VERSION = re.compile(
    r"(?:\b(?:in|for|on) )?(?:version )?(?<![\w.])(?P<name>v?[0-9]\.[0-9]+\.[0-9]+)\b",
    re.IGNORECASE,
)


class Game(NamedTuple):
    """The variant and the version that were asked for. Each is empty if it was not."""

    variant: str = ""
    version: str = ""


def take_variant_anywhere(question: str) -> tuple[str, str]:
    """Returns the variant that a question mentions, if any, and the question without it."""
    name, rest = _take(_GAME, question)
    if not name:
        return _take(_OTHER_GAME, question)
    return SHORT_NAMES.get(name_key(name), name_key(name)), rest


def take_version_anywhere(question: str) -> tuple[str, str]:
    return _take(_VERSION, question)


def _take(pattern: re.Pattern[str], question: str) -> tuple[str, str]:
    mention = pattern.search(question)
    if mention is None:
        return "", question
    rest = f"{question[: mention.start()]} {question[mention.end() :]}"
    return mention["name"], " ".join(rest.split())
