"""Finds a variant's name where people put it, other than right after the command."""

import re

from bot.gamedata.loader import VARIANT_KEYS
from bot.text.parse.cleanup import LINE_BREAK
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

VARIANT_NAME = "|".join("[ '_-]?".join(key) for key in VARIANT_KEYS) + "|hem|dnh|dnet"
_MENTION = re.compile(
    rf"(?:^|(?:[,;]| {LINE_BREAK})? )(?:(?:in|for) )?(?P<name>{VARIANT_NAME})[.!?,:]*(?= |$)",
    re.IGNORECASE,
)
_MOST_MENTIONS = 4  # Each may cost a pass over a long list.
# Not just anywhere, as a paste may have the game's name in a heading.
_BEFORE = re.compile(r"(?:dip)?", re.IGNORECASE)
_AFTER = re.compile(r"$| (?:from|with|using|by|vs|versus)\b", re.IGNORECASE)
_NEXT_SLOT = re.compile(rf"(?<!\S)(?={SLOT.pattern})")


def take_variants(line: str) -> tuple[list[str], str]:
    """Returns the variants' names as they were typed, and the line without them."""
    names = []

    def take(mention: re.Match[str]) -> str:
        before = line[: mention.start()]
        in_place = _BEFORE.fullmatch(before) or _AFTER.match(line, mention.end())
        if not in_place or _is_in_a_given_name(line[: mention.end()]):
            return mention[0]
        names.append(mention["name"])
        return ""

    return names, _MENTION.sub(take, line, count=_MOST_MENTIONS)


def _is_in_a_given_name(text: str) -> bool:
    """Tells whether the text ends as `a dagger named hackem` does."""
    line = text.rpartition(LINE_BREAK)[2].rstrip(" ,;")
    if not FREE_TEXT.search(line):
        return False
    # A comma or a letter in brackets starts no entry.
    entry = _NEXT_SLOT.split(NOTE.sub("_", line))[-1]
    # Only a lettered entry's name can hold a comma, as the next letter shows where it ends.
    name = FREE_TEXT.search(entry) if SLOT.match(entry) else None
    cut = max(entry.rfind(mark, 0, name.start() if name else None) for mark in ",;")
    return FREE_TEXT.search(entry[cut + 1 :].strip().rpartition(" + ")[2]) is not None
