"""Finds a variant's name where people put it, other than right after the command."""

import re

from bot.gamedata.loader import VARIANT_KEYS
from bot.text.parse.cleanup import LINE_BREAK, name_key
from bot.text.parse.inventory_line import FREE_TEXT, NOTE, SLOT

SHORT_NAMES = {
    **dict.fromkeys(("evil", "eh"), "evilhack"),
    **dict.fromkeys(("hem", "hck"), "hackem"),
    **dict.fromkeys(("dnh", "dnet", "dnhack"), "dnethack"),
    # These forks keep its Brands, and every answer says that its figures are dNetHack's.
    **dict.fromkeys(("notdnethack", "notnotdnethack", "ndnh", "nndnh"), "dnethack"),
}
OTHER_VARIANTS = re.compile(
    r"(?:not)+dnethack|n+dnh|vanilla|slash'?em|(?:x|un|)nethack|(?:splice|spork|grunt|fiq|dyna)hack"
)

_NAME = "|".join("[ '_-]?".join(key) for key in VARIANT_KEYS) + "|hem|dnh|dnet"
_MENTION = re.compile(
    rf"(?:^|(?:[,;]| {LINE_BREAK})? )(?:(?:in|for) )?(?P<name>{_NAME})[.!?,:]*(?= |$)",
    re.IGNORECASE,
)
_IN_A_QUESTION = re.compile(rf"\b(?:(?:in|for|on) )?(?P<name>{_NAME})\b(?:'s|[,:])?", re.IGNORECASE)
_OTHER_IN_A_QUESTION = re.compile(
    rf"(?:\b(?:in|for|on|does|do) |^)(?P<name>{OTHER_VARIANTS.pattern})\b", re.IGNORECASE
)
_VERSION_IN_A_QUESTION = re.compile(
    r"(?:\b(?:in|for|on) )?(?:version )?(?<![\w.])(?P<name>v?[0-9]\.[0-9]+\.[0-9]+)\b",
    re.IGNORECASE,
)
_MOST_MENTIONS = 4  # Each may cost a pass over a long list.
# Not just anywhere, as a paste may have the game's name in a heading.
_BEFORE = re.compile(r"(?:dip)?", re.IGNORECASE)
_AFTER = re.compile(r"$| (?:from|with|using|by|vs|versus)\b", re.IGNORECASE)
_NEXT_SLOT = re.compile(rf"(?<!\S)(?={SLOT.pattern})")


def take_variants(line: str) -> tuple[list[str], str]:
    """The names as they were typed, and the line without them."""
    names = []

    def take(mention: re.Match[str]) -> str:
        before = line[: mention.start()]
        in_place = _BEFORE.fullmatch(before) or _AFTER.match(line, mention.end())
        if not in_place or _is_in_a_given_name(line[: mention.end()]):
            return mention[0]
        names.append(mention["name"])
        return ""

    return names, _MENTION.sub(take, line, count=_MOST_MENTIONS)


def take_variant_anywhere(question: str) -> tuple[str, str]:
    """The variant that a question mentions, if any, and the question without it."""
    name, rest = _take(_IN_A_QUESTION, question)
    if not name:
        return _take(_OTHER_IN_A_QUESTION, question)
    return SHORT_NAMES.get(name_key(name), name_key(name)), rest


def take_version_anywhere(question: str) -> tuple[str, str]:
    return _take(_VERSION_IN_A_QUESTION, question)


def _take(pattern: re.Pattern[str], question: str) -> tuple[str, str]:
    mention = pattern.search(question)
    if mention is None:
        return "", question
    rest = f"{question[: mention.start()]} {question[mention.end() :]}"
    return mention["name"], " ".join(rest.split())


def _is_in_a_given_name(text: str) -> bool:
    """Whether the text ends as `a dagger named hackem` does."""
    line = text.rpartition(LINE_BREAK)[2].rstrip(" ,;")
    if not FREE_TEXT.search(line):
        return False
    # A comma or a letter in brackets starts no entry.
    entry = _NEXT_SLOT.split(NOTE.sub("_", line))[-1]
    # Only a lettered entry's name can hold a comma, as the next letter shows where it ends.
    name = FREE_TEXT.search(entry) if SLOT.match(entry) else None
    cut = max(entry.rfind(mark, 0, name.start() if name else None) for mark in ",;")
    return FREE_TEXT.search(entry[cut + 1 :].strip().rpartition(" + ")[2]) is not None
