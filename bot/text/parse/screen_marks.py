"""The marks by which the parts of a game's screen are told apart, one row at a time."""

import re

from bot.rules.model.catalogue import Category

MAX_SCREEN = 64_000
"""In characters: room for a dumplog with a full pack and several full bags."""
MAX_ROWS = 1200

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
    # dNetHack's own classes count as the nearest of the others.
    "Belts": ("[", Category.ARMOR),
    "Scrap": ("_", Category.CHAIN),
    "Strange coins": ("$", Category.COIN),
    "Tiles": ("`", Category.ROCK),
}
"""Each heading of an inventory, with its class's usual symbol."""

_HEADINGS = "|".join(CLASSES)
# U+FFFD is what is left of a border that was saved in a DOS code page.
BORDERS = "|\u2500-\u257f\ufffd"
CELL = re.compile(f"[^{BORDERS}]+")
COUNT = r"(?:an?|the|some|[0-9]+)\s"
DASH = "[-\u2010-\u2014]"

SLOT_IN_A_ROW = re.compile(
    rf"""
    (?<![^\s{BORDERS}])(?P<letter>[a-zA-Z$\#])(?:\s{DASH}|\))\s++
    (?:(?P<symbol>[^\w\s\-{BORDERS}]|[0_])\s++)?+  # A symbol set may draw any glyph for the class.
    # To the left of a menu, a monster and a wall can look like a slot.
    (?![a-zA-Z$\#]\s{DASH}\s|(?:{_HEADINGS})\b(?!\sof\b))(?=[+-]?\w|["'\u201c])
    """,
    re.VERBOSE,
)
HEADING = re.compile(
    rf"(?<![^\s{BORDERS}])(?<!named\s)(?<!called\s)(?P<name>{_HEADINGS})\b(?!\sof\b)"
)
TITLE = re.compile(rf"(?<![^\s{BORDERS}])Inventory:")
DUMPLOG_TITLES = ("Inventory:", "Your inventory")
"""As a whole row. On a screen, the pack's weight follows it."""
CONTENTS = re.compile(r"Contents of \w")
BAG_MENU = re.compile(r"Take out what\?")
STATUS = re.compile(r"\[\w[^\[\]]{0,40} the \w|St:[0-9]|Dlvl:[0-9]|HP:[0-9]")
SKILL = re.compile(
    r"(?<![a-z-])(?P<skill>[a-z][a-z-]{1,12}+(?: [a-z]{2,9}+){0,2}+)\s++"
    r"\[\s*+(?P<level>Unskilled|Basic|Skilled|Expert|Master|Grand Master)\b"
)
"""A row of the #enhance menu, or of a dumplog's list of skills."""
PAGE_NUMBER = re.compile(r"\((?:Page )?([0-9]{1,2}) of ([0-9]{1,2})\)")
PAGE_MARK = re.compile(rf"\(end\)|{PAGE_NUMBER.pattern}|--More--")

_SLOTS_IN_TITLE = re.compile(r"\(([0-9]{1,2})/52 slots\)")
_DNETHACK = re.compile(
    r"\bdNet[Hh]ack(?:!| +[Vv]ersion )|\bAC:-?[0-9]+ +DR:-?[0-9]| - [^\n{]{1,200} \{[0-9]+\}"
    r"|[a-zA-Z] - [^\n]{1,80} (?:smithing hammer|ingots?)\b"
)
_AFTER_A_LETTER = re.compile(r"[-\u2010-\u2014)]\s")
_WHOLE_HEADING = re.compile(rf"(?:{_HEADINGS}|Inventory)(?:\s+\(\W{{1,3}}\))?:?", re.IGNORECASE)
_SCENERY = re.compile(
    "|".join(
        [
            "[\u2500-\u257f]|\ufffd{3}|^ *\ufffd[ A-Z]|lqq|mqq|Inventory:|^ *[|]|[+]---",
            *(mark.pattern for mark in (CONTENTS, BAG_MENU, STATUS, PAGE_MARK)),
            r"(?:Fighting|Weapon|Spellcasting) Skills|Current skills|Pick a skill",
            r"\(Skills? flagged",
            r"^ *(?:name|race|role|gender|alignment|inheritance)(?: \(base\))? +: ",
            # The opening lines of a dumplog.
            r" Version [0-9]+\.[0-9]|Game began [0-9]",
            r", (?:lawful|neutral|chaotic|unaligned) \w*male ",
        ]
    )
)
_WITHOUT_TERRAIN = str.maketrans(dict.fromkeys("-|.#+@<>{}_^\u00b7\u2592"))


def has_slot(row: str) -> bool:
    # The first is far quicker, and rules out most rows.
    return bool(_AFTER_A_LETTER.search(row) and SLOT_IN_A_ROW.search(row))


def is_dnethack(text: str) -> bool:
    """Looks for what only dNetHack prints: its name, DR, a weight in braces, or a smith's kit."""
    return _DNETHACK.search(text) is not None


def is_a_skill(row: str) -> bool:
    return "[" in row and SKILL.search(row) is not None


def is_scenery(row: str) -> bool:
    """Tells whether the row is a part of a screen with no item: a heading, a border, the map."""
    # With monsters in it a map is still mostly walls and floor.
    terrain = len(row) - len(row.translate(_WITHOUT_TERRAIN))
    if 2 * terrain > len(row) - row.count(" "):
        return True
    if _WHOLE_HEADING.fullmatch(row.strip()) or _SCENERY.search(row) or is_a_skill(row):
        return True
    beside = HEADING.search(row) if terrain else None
    return beside is not None and 2 * terrain > len(row[: beside.start()].replace(" ", ""))


def slots_in_title(text: str) -> int:
    """Returns how many letters the inventory's title says are in use, or 0 without one."""
    return int(([0, *_SLOTS_IN_TITLE.findall(text)])[-1])


def missing_pages(text: str) -> list[int]:
    numbers = [(int(page), int(pages)) for page, pages in PAGE_NUMBER.findall(text)]
    pages = max((pages for _, pages in numbers), default=0)
    return sorted(set(range(1, pages + 1)) - {page for page, _ in numbers})
