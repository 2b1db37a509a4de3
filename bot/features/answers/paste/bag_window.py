"""Tells a bag's items from the map, the messages and the side panel that share their rows.

Looking inside draws `Contents of the sack:`, a blank row and items without letters. `Take out
what?` is a menu whose letters run from `a`, and are not those of the pack.
"""

import re
from dataclasses import dataclass
from string import ascii_letters

from bot.text.parse import screen_marks
from bot.text.parse.screen_marks import BORDERS, CELL, COUNT

_ITEM = re.compile(rf"(?<!\S)(?:{COUNT}(?:[+-][0-9]|\w[\w-])|[A-Z][a-z]{{2,20}}'s? [a-z]{{3}})")
_PROSE = re.compile(r"[A-Za-z][a-z]{2}")
_REST = re.compile(r"[a-z]{2}|\((?!end\)|Page|[0-9]+ of )\w")
_BORDER = re.compile(f"[{BORDERS}]")
_BOTTOM = re.compile(r"[\u2514\u255a\u2570]|mqq|\(end\)")
_INDENT = 2


@dataclass(slots=True)
class BagWindow:
    column: int
    """Where its heading starts."""
    is_menu: bool
    is_aligned: bool
    """It is drawn in a box, and the paste has kept its columns."""
    count: int = 0
    """The items so far, on this page if it is a menu."""

    def item_in(self, row: str) -> slice | None:
        """Finds the row's unlettered item, under the heading or else wherever it stands."""
        if self.is_menu:
            return None
        under = CELL.search(row, self.column)
        if under and under.start() <= self.column and not row[: self.column][-1:].isalnum():
            text = _before_slots(under[0])
            is_indented = text.startswith(" " * _INDENT) and not screen_marks.is_scenery(text)
            is_item = _ITEM.match(text.lstrip()) or (is_indented and _PROSE.search(text))
            if is_item and not _is_a_message(text, 0):
                return slice(under.start(), under.start() + len(text))
        for cell in CELL.finditer(row):
            text = _before_slots(cell[0])
            item = _ITEM.search(text)
            if item and not _is_a_message(text, item.start()):
                return slice(cell.start() + item.start(), cell.start() + len(text))
        return None

    def rest_in(self, row: str) -> str:
        """Returns what may be the end of the item above, which both interfaces wrap unindented."""
        cells = CELL.findall(row, self.column)[:1] if self.is_aligned else CELL.findall(row)
        texts = (_before_slots(cell).strip() for cell in cells)
        return next((t for t in texts if _REST.match(t) and not _is_a_message(t, 0)), "")

    def owns(self, slot: re.Match[str], column: int) -> bool:
        """Tells whether the slot is the menu's next, and counts it if so."""
        if not self.is_menu or (self.is_aligned and abs(column - self.column) > _INDENT):
            return False
        if not (self.is_aligned or _ITEM.match(slot.string[slot.end() :])):
            return False  # The panel leaves out the articles.
        if slot["letter"] == "$":
            return self.count == 0
        is_next = slot["letter"] == ascii_letters[self.count % len(ascii_letters)]
        self.count += is_next
        return is_next

    def outlasts(self, row: str) -> bool:
        """Tells whether the window goes on below a row that has none of its items."""
        if self.is_menu and (page := screen_marks.PAGE_NUMBER.search(row)):
            self.count = 0
            return page[1] != page[2]
        if self.is_aligned:
            return not _BOTTOM.match(row, self.column - 1) and _BORDER.search(row) is not None
        if screen_marks.has_slot(row):
            return _BORDER.search(row) is not None and (self.is_menu or not self.count)
        if screen_marks.TITLE.search(row) or (self.count and _BOTTOM.search(row)):
            return False
        return not _PROSE.search(row) or screen_marks.is_scenery(row)


def window_at(row: str, *, keeps_spacing: bool) -> BagWindow | None:
    """Returns the window that the row opens, unless its heading trails a lettered item."""
    heading = screen_marks.CONTENTS.search(row) or screen_marks.BAG_MENU.search(row)
    if heading is None:
        return None
    lead = _BORDER.split(row[: heading.start()])
    if screen_marks.has_slot(lead[-1]):
        return None
    is_aligned = keeps_spacing and len(lead) > 1 and not lead[-1]
    return BagWindow(heading.start(), heading.re is screen_marks.BAG_MENU, is_aligned)


def _before_slots(cell: str) -> str:
    slot = screen_marks.SLOT_IN_A_ROW.search(cell)
    return cell[: slot.start()] if slot else cell


def _is_a_message(text: str, item_start: int) -> bool:
    lead = text[:item_start]
    has_words = _PROSE.search(lead) and not screen_marks.STATUS.search(lead)
    is_status = screen_marks.STATUS.search(text, item_start)
    return bool(has_words or is_status) or text.rstrip().endswith((".", "!", ":"))
