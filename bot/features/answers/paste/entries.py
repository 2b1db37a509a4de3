"""Finds the entries in a typed list, or in whatever was copied from a game's screen or dumplog.

A screen is read a row at a time. Borders cut a row into cells, and an item is a slot such as
`a - ` or `a) ` with the rest of its cell. Only in a bag's window does an item need no slot.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise, zip_longest

from bot.features.answers.paste.bag_window import BagWindow, window_at
from bot.rules.model.catalogue import Category
from bot.text.bad_input import BadInput
from bot.text.parse import screen_marks
from bot.text.parse.cleanup import tidy
from bot.text.parse.inventory_line import FREE_TEXT, NOTE
from bot.text.parse.screen_marks import CELL, MAX_ROWS, MAX_SCREEN
from bot.text.parse.screen_rows import rows_of

MAX_ENTRIES = 400
TOO_MANY_ENTRIES = f"That lists more than {MAX_ENTRIES} items; leave out some."

_TTY_WIDTH = 80
_MOST_IN_A_PANEL = 60
_BY_SYMBOL = dict(screen_marks.CLASSES.values())
_OPENS_WITH_COUNT = re.compile(rf"\s*{screen_marks.COUNT}")
_WORDS = re.compile(r"[^\W\d]{2}")
_MESSAGE = re.compile(r"[A-Z]|.*!$")
_SEPARATOR = re.compile(r"[,;]")
_OWN_WORDS = re.compile(rf"{FREE_TEXT.pattern}| with text |\(", re.IGNORECASE)
_LETTERED_BOX = re.compile(r"lq+k")
# What can follow an item where a paste has lost its line breaks, or a panel has no border.
_AFTER_AN_ITEM = re.compile(
    "|".join(
        [
            r"\s{3}|[-+.#\u00b7]{3}|\s[-+.#]\s?$",
            r'\s{2}[A-Z"]|(?<=[a-z)])[A-Z][a-z]+\s',
            *(
                each.pattern
                for each in (
                    screen_marks.HEADING,
                    screen_marks.CONTENTS,
                    screen_marks.STATUS,
                    screen_marks.PAGE_MARK,
                )
            ),
        ]
    )
)


@dataclass(frozen=True, slots=True)
class ListEntry:
    text: str
    """The text is tidy, and has no slot."""
    letter: str | None = None
    category: Category | None = None
    """The class that its symbol or heading gives."""
    in_bag: bool = False
    at_edge: bool = False
    """It reaches the edge of its window, so its end may be missing."""
    in_panel: bool = False
    """A side panel cuts wherever its edge falls, whereas a menu is as wide as its longest line."""
    below: str = ""
    """The next row, if it may be the end of this one. Only the item's name can settle that."""
    is_below: bool = False
    """It was made of such a row."""
    is_replaced: bool = False
    """A later line gives its letter to another item."""

    @property
    def is_printed(self) -> bool:
        """Tells whether the game wrote the entry, rather than the player."""
        return self.in_bag or self.letter is not None


def entries_of(text: str) -> list[ListEntry]:
    """Returns the entries in the order shown. A repeat of a letter's item is left out."""
    check_length(text)
    rows = rows_of(text)
    reader = _Reader(keeps_spacing=any("  " in row for row in rows), width=_width_of(rows))
    for row in _with_drawn_borders(rows):
        reader.read(row)
    return reader.entries()


def check_length(text: str) -> None:
    if len(text) > MAX_SCREEN or text.count("\n") > MAX_ROWS:
        raise BadInput(
            f"A paste holds at most {MAX_SCREEN:,} characters in {MAX_ROWS:,} lines; "
            "copy only the inventory."
        )


@dataclass(slots=True)
class _Reader:
    keeps_spacing: bool
    width: int | None
    found: list[ListEntry] = field(default_factory=list)
    category: Category | None = None
    bag: BagWindow | None = None
    above: int | None = None
    """The index of the entry that ended the last row, or of its bag's item."""
    wrap_column: int | None = None
    """Where the last row's item starts, if it was in a box, in which a long line is wrapped."""
    in_dumplog: bool = False
    past_inventory: bool = False
    """Later parts of a dumplog have letters too, such as the list of spells."""

    def read(self, row: str) -> None:
        wrap_column, self.wrap_column = self.wrap_column, None
        above, self.above = self.above, None
        if row.strip() in screen_marks.DUMPLOG_TITLES:
            # Before it come a dumplog's map and messages, which tell of items long gone.
            self.found = [e for e in self.found if e.is_printed and _is_listed(e)]
            self.in_dumplog, self.past_inventory, self.bag = True, False, None
        elif window := window_at(row, keeps_spacing=self.keeps_spacing):
            self._read_lettered(row)
            self.bag, self.past_inventory, self.above = window, False, None
        elif self.bag and self._read_beside(self.bag, row, above):
            pass
        elif screen_marks.has_slot(row):
            self._read_lettered(row)
        elif not ((self.past_inventory and above is None) or self._wraps(row, wrap_column)):
            self._read_other(row, above)

    def entries(self) -> list[ListEntry]:
        entries = self.found
        if any(entry.is_printed for entry in entries):
            # Beside an inventory, a sentence is one of the game's messages.
            entries = [e for e in entries if e.is_printed or not _MESSAGE.match(e.text)]
        # Only a panel leaves out the articles.
        if len(entries) <= _MOST_IN_A_PANEL and not all(
            _is_counted(e.text) for e in entries if not e.is_below
        ):
            entries = [replace(e, in_panel=True) if e.at_edge else e for e in entries]
        # A menu overrules the panel beside it, and either overrules a message: `f - a dagger.`
        by_trust = sorted(
            entries, key=lambda e: (not e.text.endswith("."), _is_counted(e.text), not e.in_panel)
        )
        listed = {entry.letter: entry for entry in by_trust}
        return [
            e if is_kept else replace(e, is_replaced=True)
            for e in entries
            if (is_kept := e.letter in (None, "#") or listed[e.letter] is e)
            or _are_rivals(e, listed[e.letter])
        ]

    def _read_lettered(self, row: str) -> None:
        for cell in CELL.finditer(row):
            text, slots = cell[0], list(_slots(cell[0]))
            lead = text[: slots[0].start()] if slots else text
            if lead.rstrip().endswith((",", ";")):
                self._add_typed(lead)
            self._note_heading(lead)
            for slot, following in zip_longest(slots, slots[1:]):
                stretch = text[slot.end() : following.start() if following else None]
                is_a_spell = self.past_inventory and stretch[0].islower()
                if not _is_counted(stretch) and (is_a_spell or screen_marks.SKILL.match(stretch)):
                    continue
                in_box = following is None and cell.end() < len(row)
                at_edge = self._touches_border(stretch) if in_box else self._fills_screen(row)
                in_bag = self.bag is not None and self.bag.owns(slot, cell.start() + slot.start())
                self._add_lettered(slot, stretch, at_edge=at_edge, in_bag=in_bag)
                if in_bag or not (self.bag and self.bag.is_menu):
                    self.wrap_column = cell.start() if in_box else None
                    self.above = len(self.found) - 1 if self.found else None

    def _add_lettered(
        self, slot: re.Match[str], stretch: str, *, at_edge: bool, in_bag: bool
    ) -> None:
        end = _AFTER_AN_ITEM.search(stretch)
        item, *typed = _between_commas(stretch[: end.start() if end else None], lettered=True)
        category = _BY_SYMBOL.get(slot["symbol"], self.category)
        letter = None if in_bag else slot["letter"]
        self._add(ListEntry(tidy(item), letter, category, in_bag, at_edge))
        for text in typed:
            self._add(ListEntry(tidy(text)))
        if end:
            self._note_heading(stretch[end.start() :])
            if contents := screen_marks.CONTENTS.search(stretch, end.start()):
                self._add(ListEntry(tidy(stretch[contents.start() :]), in_bag=True))

    def _read_beside(self, bag: BagWindow, row: str, above: int | None) -> bool:
        """Reads a row while a bag's window is open. False leaves it to be read as usual."""
        index = len(self.found)
        if item := bag.item_in(row):
            self._add(ListEntry(tidy(row[item]), in_bag=True, at_edge=self._fills_screen(row)))
            bag.count += 1
            self._read_lettered(row[item.stop :])
            self.above = index if index < len(self.found) else None
            return True
        if above is not None and self.found[above].in_bag and (rest := bag.rest_in(row)):
            self._add_below(above, rest, [ListEntry(tidy(rest), in_bag=True)])
            self._read_lettered(row)
            self.above = None
            return True
        if has_slot := screen_marks.has_slot(row):
            self._read_lettered(row)
        if not (any(entry.in_bag for entry in self.found[index:]) or bag.outlasts(row)):
            self.bag = None
        return has_slot

    def _wraps(self, row: str, column: int | None) -> bool:
        """Takes the row as the rest of the item above it, if that is what it is."""
        cell = CELL.match(row, column) if column else None
        if not (cell and self.found) or not cell[0].startswith("   ") or cell.end() == len(row):
            return False
        if not cell[0].strip() or screen_marks.PAGE_MARK.search(cell[0]):
            return False
        last = self.found.pop()
        self._add(replace(last, text=tidy(f"{last.text} {cell[0]}"), at_edge=False))
        self.wrap_column = column
        return True

    def _read_other(self, row: str, above: int | None) -> None:
        if screen_marks.is_scenery(row):
            self._note_heading(row)
        elif self.in_dumplog and self.found and row.lstrip()[:1].isupper():
            self.past_inventory = True
            self._add_below(above, row, [])
        elif _WORDS.search(row):
            self._add_below(above, row, _typed(row))

    def _add_typed(self, text: str) -> None:
        for entry in _typed(text):
            self._add(entry)

    def _add_below(self, above: int | None, row: str, entries: list[ListEntry]) -> None:
        if above is not None:
            self.found[above] = replace(self.found[above], below=tidy(row))
        for entry in entries:
            self._add(entry if above is None else replace(entry, is_below=True))

    def _add(self, entry: ListEntry) -> None:
        if not entry.text:
            return
        if len(self.found) == MAX_ENTRIES:
            raise BadInput(TOO_MANY_ENTRIES)
        self.found.append(entry)

    def _note_heading(self, text: str) -> None:
        if heading := screen_marks.HEADING.search(text):
            self.category = screen_marks.CLASSES[heading["name"]][1]

    def _touches_border(self, stretch: str) -> bool:
        # A cut can fall just after a space, unless the paste has only single spaces anyway.
        return not stretch.endswith("  " if self.keeps_spacing else " ")

    def _fills_screen(self, row: str) -> bool:
        # A cut can fall just after a space, and chat can drop a tty's first column.
        return self.width is not None and len(row.rstrip()) >= self.width - 2


def _typed(text: str) -> list[ListEntry]:
    parts = _between_commas(text, lettered=False)
    return [ListEntry(tidy(part)) for part in parts if not screen_marks.is_scenery(part)]


def _is_counted(text: str) -> bool:
    return _OPENS_WITH_COUNT.match(text) is not None


def _is_listed(entry: ListEntry) -> bool:
    """Tells a menu's line from a panel's, which has no article, and from a message."""
    return _is_counted(entry.text) and not entry.text.endswith((".", "]"))


def _are_rivals(entry: ListEntry, kept: ListEntry) -> bool:
    """Tells whether two lines with one letter are of two items, and not two views of one."""
    shorter, longer = sorted((entry.text, kept.text), key=len)
    return _is_listed(entry) and not entry.in_panel and not longer.startswith(shorter)


def _width_of(rows: list[str]) -> int | None:
    """Returns the column at which rows seem cut: a tty's last, or one where several end."""
    lengths = [len(row.rstrip()) for row in rows]
    widest = max(lengths, default=0)
    is_an_edge = widest >= _TTY_WIDTH - 2 or lengths.count(widest) > 2
    return widest if is_an_edge and len(rows) > 1 else None


def _with_drawn_borders(rows: list[str]) -> Iterator[str]:
    """Some terminals copy a box as the letters that select its glyphs: `lqqk`, with `x` sides."""
    sides: set[int] = set()

    def as_side(x: re.Match[str]) -> str:
        return "\u2502" if x.start() in sides else x[0]

    for row in rows:
        for top in _LETTERED_BOX.finditer(row):
            sides.update((top.start(), top.end() - 1))
        yield re.sub("x", as_side, row) if sides else row


def _slots(cell: str) -> Iterator[re.Match[str]]:
    """Yields the slots, skipping what looks like one in a given name: `named plan b - run`."""
    searched, in_a_name = None, False
    for slot in screen_marks.SLOT_IN_A_ROW.finditer(cell):
        if searched is not None:
            in_a_name = in_a_name or bool(FREE_TEXT.search(cell, searched, slot.start()))
        searched = slot.end()
        if not in_a_name or slot["symbol"] or _OPENS_WITH_COUNT.match(cell, slot.end()):
            in_a_name = False
            yield slot


def _between_commas(text: str, *, lettered: bool) -> list[str]:
    """Splits at commas, except those in brackets or in a lettered item's given name."""
    text = text.rstrip(" ,;")
    if not _SEPARATOR.search(text):
        return [text]
    # Blanked out rather than removed, so that positions still hold.
    searched = NOTE.sub(lambda note: "_" * len(note[0]), text)
    if lettered:
        searched = _OWN_WORDS.split(searched, maxsplit=1)[0]
    cuts = [match.start() for match in _SEPARATOR.finditer(searched)]
    if len(cuts) > 2 * MAX_ENTRIES:
        raise BadInput(TOO_MANY_ENTRIES)
    return [text[cut + 1 : end] for cut, end in pairwise([-1, *cuts, len(text)])]
