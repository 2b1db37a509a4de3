"""The marks by which the parts of a game's screen are told apart, one row at a time."""

import re

from bot.rules.catalogue import Category

CLASSES = {
    "Coins": ("$", Category.COIN),
    "Amulets": ('"', Category.AMULET),
    "Weapons": (")", Category.WEAPON),
    "Armor": ("[", Category.ARMOR),
    "Comestibles": ("%", Category.FOOD),
    "Scrolls": ("?", Category.SCROLL),
    "Spellbooks": ("+", Category.SPELLBOOK),
    "Rulebooks": ("+", Category.SPELLBOOK),
    "Potions": ("!", Category.POTION),
    "Rings": ("=", Category.RING),
    "Wands": ("/", Category.WAND),
    "Tools": ("(", Category.TOOL),
    "Gems/Stones": ("*", Category.GEM),
    "Gems": ("*", Category.GEM),
    "Boulders/Statues": ("`", Category.ROCK),
    "Iron balls": ("0", Category.BALL),
    "Chains": ("_", Category.CHAIN),
    "Venoms": (".", Category.VENOM),
}
"""Each heading of an inventory, with its class's usual symbol."""

_HEADINGS = "|".join(CLASSES)
# U+FFFD is what is left of a border that was saved in a DOS code page.
BORDERS = "|\u2500-\u257f\ufffd"
COUNT = r"(?:an?|the|some|[0-9]+)\s"
_DASH = "[-\u2010-\u2014]"

SLOT_IN_A_ROW = re.compile(
    rf"""
    (?<![^\s{BORDERS}])(?P<letter>[a-zA-Z$\#])(?:\s{_DASH}|\))\s++
    (?:(?P<symbol>[^\w\s\-{BORDERS}]|[0_])\s++)?+  # A symbol set may draw any glyph for the class.
    # To the left of a menu, a monster and a wall can look like a slot.
    (?![a-zA-Z$\#]\s{_DASH}\s|(?:{_HEADINGS})\b(?!\sof\b))(?=[+-]?\w|["'\u201c])
    """,
    re.VERBOSE,
)
HEADING = re.compile(
    rf"(?<![^\s{BORDERS}])(?<!named\s)(?<!called\s)(?P<name>{_HEADINGS})\b(?!\sof\b)"
)
TITLE = re.compile(rf"(?<![^\s{BORDERS}])Inventory:")
CONTENTS = re.compile(r"Contents of \w")
STATUS = re.compile(r"\[\w[^\[\]]{0,40} the \w|\bSt:[0-9]|\b(?:Dlvl|HP):[0-9]")
PAGE_MARK = re.compile(r"\(end\)|\((?:Page )?[0-9]+ of [0-9]+\)|--More--|```")

_WHOLE_HEADING = re.compile(rf"(?:{_HEADINGS}|Inventory)(?:\s+\(\W{{1,3}}\))?:?", re.IGNORECASE)
_BOX = re.compile("[\u2500-\u257f\ufffd]|lqq|mqq")
_MAP = re.compile(r"[-|.#+@<>{}_^\u00b7\u2592]")
_DUMPLOG_OPENING = re.compile(
    r" Version [0-9]+\.[0-9]|^Game began [0-9]|^\S+, (?:lawful|neutral|chaotic|unaligned) \w+ale "
)


def is_scenery(row: str) -> bool:
    """Whether it shows a part of a screen that holds no item: a heading, a border, the map."""
    row = row.strip()
    marks = (TITLE, CONTENTS, STATUS, PAGE_MARK, _BOX, _DUMPLOG_OPENING)
    if _WHOLE_HEADING.fullmatch(row) or any(mark.search(row) for mark in marks):
        return True
    # With monsters in it a map is still mostly walls and floor. A heading may stand beside it.
    terrain, rest = len(_MAP.findall(row)), HEADING.split(row, maxsplit=1)[0].replace(" ", "")
    return terrain > 0 and 2 * terrain > len(rest)
