"""Finds the entries in a typed list, or in whatever was copied from a game's screen or dumplog.

A screen is read a row at a time. Borders cut a row into cells, and an item is a slot such as
`a - ` or `a) ` with the rest of its cell. Only under `Contents of ...` does an item need no slot.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise, zip_longest

from bot.features.answers.paste.rows import rows_of
from bot.rules.model.catalogue import Category
from bot.text.bad_input import BadInput
from bot.text.parse import screen_marks
from bot.text.parse.cleanup import tidy
from bot.text.parse.inventory_line import FREE_TEXT, NOTE
from bot.text.parse.screen_marks import MAX_ROWS, MAX_SCREEN

MAX_ENTRIES = 400
TOO_MANY_ENTRIES = f"That lists more than {MAX_ENTRIES} items; leave out some."

_TTY_WIDTH = 80
_MOST_IN_A_PANEL = 60
_BY_SYMBOL = dict(screen_marks.CLASSES.values())
_CELL = re.compile(f"[^{screen_marks.BORDERS}]+")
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

    @property
    def is_printed(self) -> bool:
        """Tells whether the game wrote the entry, rather than the player."""
        return self.in_bag or self.letter is not None


def entries_of(text: str) -> list[ListEntry]:
    """Returns the entries in the order shown. Of two with one letter, the later is kept."""
    check_length(text)
    rows = rows_of(text)
    reader = _Reader(keeps_spacing="  " in text, width=_width_of(rows))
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
    bag_column: int | None = None
    """Where the heading of the bag that is being listed starts."""
    wrap_column: int | None = None
    """Where the last row's item starts, if it was in a box, in which a long line is wrapped."""
    in_dumplog: bool = False
    past_inventory: bool = False
    """Later parts of a dumplog have letters too, such as the list of spells."""

    def read(self, row: str) -> None:
        wrap_column, self.wrap_column = self.wrap_column, None
        if row.strip() == screen_marks.DUMPLOG_TITLE:
            # What went before is a dumplog's messages, which tell of items long gone.
            self.found.clear()
            self.in_dumplog, self.past_inventory, self.bag_column = True, False, None
        elif not self.past_inventory and screen_marks.has_slot(row):
            self._read_lettered(row)
        elif contents := screen_marks.CONTENTS.search(row):
            self.bag_column, self.past_inventory = contents.start(), False
        elif not (self.past_inventory or self._read_in_bag(row) or self._wraps(row, wrap_column)):
            self._read_other(row)

    def entries(self) -> list[ListEntry]:
        entries = self.found
        if any(entry.is_printed for entry in entries):
            # Beside an inventory, a sentence is one of the game's messages.
            entries = [e for e in entries if e.is_printed or not _MESSAGE.match(e.text)]
        # Only a panel leaves out the articles.
        if len(entries) <= _MOST_IN_A_PANEL and not all(map(_has_count, entries)):
            entries = [replace(e, in_panel=True) if e.at_edge else e for e in entries]
        # A menu overrules the panel beside it, and either overrules a message: `f - a dagger.`
        by_trust = sorted(
            entries, key=lambda e: (not e.text.endswith("."), _has_count(e), not e.in_panel)
        )
        listed = {entry.letter: entry for entry in by_trust}
        return [e for e in entries if e.letter in (None, "#") or listed[e.letter] is e]

    def _read_lettered(self, row: str) -> None:
        self.bag_column = None
        for cell in _CELL.finditer(row):
            text, slots = cell[0], list(_slots(cell[0]))
            lead = text[: slots[0].start()] if slots else text
            if lead.rstrip().endswith((",", ";")):
                self._add_typed(lead)
            self._note_heading(lead)
            for slot, following in zip_longest(slots, slots[1:]):
                stretch = text[slot.end() : following.start() if following else None]
                in_box = following is None and cell.end() < len(row)
                at_edge = self._touches_border(stretch) if in_box else self._fills_screen(row)
                self._add_lettered(slot, stretch, at_edge=at_edge)
                self.wrap_column = cell.start() if in_box else None

    def _add_lettered(self, slot: re.Match[str], stretch: str, *, at_edge: bool) -> None:
        end = _AFTER_AN_ITEM.search(stretch)
        item, *typed = _between_commas(stretch[: end.start() if end else None], lettered=True)
        category = _BY_SYMBOL.get(slot["symbol"], self.category)
        self._add(ListEntry(tidy(item), slot["letter"], category, at_edge=at_edge))
        for text in typed:
            self._add(ListEntry(tidy(text)))
        if end:
            self._note_heading(stretch[end.start() :])
            if contents := screen_marks.CONTENTS.search(stretch, end.start()):
                self._add(ListEntry(tidy(stretch[contents.start() :]), in_bag=True))

    def _read_in_bag(self, row: str) -> bool:
        if self.bag_column is None:
            return False
        # To the left of the heading there may be a map.
        for cell in filter(None, (_CELL.search(row, self.bag_column), _CELL.search(row))):
            text = cell[0]
            is_whole = cell.start() == 0 or not row[cell.start() - 1].isalnum()
            is_indented = text.startswith("  ") and not screen_marks.is_scenery(text)
            if is_whole and (_OPENS_WITH_COUNT.match(text) or (is_indented and text.strip())):
                self._add(ListEntry(tidy(text), in_bag=True, at_edge=self._fills_screen(row)))
                return True
        if not screen_marks.PAGE_MARK.search(row):
            self.bag_column = None
        return False

    def _wraps(self, row: str, column: int | None) -> bool:
        """Takes the row as the rest of the item above it, if that is what it is."""
        cell = _CELL.match(row, column) if column else None
        if not cell or not cell[0].startswith("   ") or cell.end() == len(row):
            return False
        if not cell[0].strip() or screen_marks.PAGE_MARK.search(cell[0]):
            return False
        last = self.found.pop()
        self._add(replace(last, text=tidy(f"{last.text} {cell[0]}"), at_edge=False))
        self.wrap_column = column
        return True

    def _read_other(self, row: str) -> None:
        if screen_marks.is_scenery(row):
            self._note_heading(row)
        elif self.in_dumplog and self.found and row.lstrip()[:1].isupper():
            self.past_inventory = True
        elif _WORDS.search(row):
            self._add_typed(row)

    def _add_typed(self, text: str) -> None:
        for part in _between_commas(text, lettered=False):
            if not screen_marks.is_scenery(part):
                self._add(ListEntry(tidy(part)))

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


def _has_count(entry: ListEntry) -> bool:
    return _OPENS_WITH_COUNT.match(entry.text) is not None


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
