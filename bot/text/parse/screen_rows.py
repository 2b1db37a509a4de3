"""Recovers the rows that a game drew from a file, a web page or a chat's quotation of them."""

import re
from html.parser import HTMLParser

from bot.text.bad_input import BadInput
from bot.text.parse.cleanup import FENCE, LINE_BREAK, TERMINAL_COLOUR
from bot.text.parse.screen_marks import BAG_MENU, BORDERS, COUNT, DASH

MAX_FILE = 500_000
"""In bytes: room for an HTML dumplog, whose map takes a tag or three for each square."""
FILE_TOO_LONG = (
    f"That file is too long; keep it within {MAX_FILE // 1000} KB, "
    "or copy out only the part with the inventory."
)
_MOST_TAGS = 30_000

_PAGE = re.compile(r"\s*+<(?:!doctype|html|head|body)\b", re.IGNORECASE)
_BLOCKS = frozenset({"br", "p", "div", "pre", "li", "tr", "h1", "h2", "h3", "h4", "h5", "h6"})
_UNSEEN_TAGS = frozenset({"title", "style", "script"})

_DATE = r"[0-9]{2,4}[-/.][0-9]{2}[-/.][0-9]{2,4}[T ]"
_TIME = rf"[\[(]?(?:{_DATE})?[0-9]{{1,2}}:[0-9]{{2}}(?::[0-9]{{2}})?(?: ?[AP]M|Z)?[\])]?"
_NICK = r"[ ~&@%+]?[\w\[\]\\^{}`][\w\[\]\\^{}`|-]{1,31}"
_LOGGED = re.compile(
    rf"{_TIME}(?:\s{{1,16}}(?:<{_NICK}>|{_NICK}(?=\t)|{_NICK} \|))?(?:\s|$)|<{_NICK}>(?:\s|$)"
)
_QUOTED = re.compile(r"(?: ?>)++ ?")
_UNSEEN = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
_WIDE_SPACE = re.compile(r"[^\S ]")
# As in `**a - a dart**`, `"a - a dart"`, `a  -  a dart` and `a-a dart`.
_LOOSE_SLOT = re.compile(
    rf"( *+)[^\w\s$#{BORDERS}]{{0,3}}([a-zA-Z$#])\*{{0,2}} *+{DASH}"
    rf"(?: ++(?={COUNT}|\S )|(?=(?:an?|the) ))"
)
# A wrapped row can end before the dash, the class's symbol or the item.
_SPLIT_SLOT = re.compile(
    rf"(?<![^\s{BORDERS}])[a-zA-Z$#](?: *+\n *+{DASH} |(?: {DASH}|\))(?: [^\w\s])? *+\n *+)"
    rf"(?=(?:\W )?(?:{COUNT}(?!{DASH} )|[+-][0-9]|[a-z]{{3}}))"
)
_SELECTED = re.compile(
    rf"(?<![^\s{BORDERS}])(?:([a-zA-Z$]) [+#]|<([a-zA-Z$])>) (?=(?:\S )?{COUNT})"
)


def text_of_file(data: bytes) -> str:
    """Returns a saved screen or dumplog as plain text, keeping its spacing."""
    if len(data) > MAX_FILE:
        raise BadInput(FILE_TOO_LONG)
    text = data.decode("utf-8-sig", errors="replace")
    if "\0" in text:  # In UTF-16, each ASCII letter comes with one.
        raise BadInput("That file is not UTF-8 text; save it as UTF-8, and try again.")
    return _as_text(text)


def rows_of(paste: str) -> list[str]:
    text = _as_text(paste.replace(f" {LINE_BREAK} ", "\n"))
    text = "\n".join(map(as_drawn, text.splitlines()))
    if BAG_MENU.search(text):
        text = _SELECTED.sub(lambda row: f"{row[1]} - " if row[1] else f" {row[2]}) ", text)
    return _SPLIT_SLOT.sub(lambda slot: " ".join([*slot[0].split(), ""]), text).split("\n")


def as_drawn(row: str) -> str:
    """Returns the row without colours, code fences, quotation marks, a log's time or a nick."""
    row = FENCE.sub("", TERMINAL_COLOUR.sub("", row))
    if not row.isascii():
        row = _UNSEEN.sub("", row).replace("\N{NO-BREAK SPACE}", " ")
    for mark in (_QUOTED, _LOGGED, _QUOTED):
        if found := mark.match(row):
            row = row[found.end() :]
    if not row.isprintable():
        words = row.lstrip()
        row = row.removesuffix(words).expandtabs() + _WIDE_SPACE.sub(" ", words)
    if slot := _LOOSE_SLOT.match(row):
        row = f"{slot[1]}{slot[2]} - {row[slot.end() :].rstrip('*')}"
    return row


def is_logged(row: str) -> bool:
    return _LOGGED.match(row) is not None


def _as_text(text: str) -> str:
    if not _PAGE.match(text):
        return text
    if text.count("<") > _MOST_TAGS:
        raise BadInput(f"That page has more than {_MOST_TAGS:,} tags; use the text dumplog.")
    page = _Page()
    # Closing the parser would search again from each unfinished tag, which takes too long.
    try:
        page.feed(f"{text}\n<br>")
    except AssertionError:  # It raises this for a declaration that it does not know.
        page.rawdata = text
    if page.rawdata:
        raise BadInput("That page's HTML is broken; save it again, or use the text dumplog.")
    return "\n".join(row for row in "".join(page.parts).splitlines() if row.strip())


class _Page(HTMLParser):
    """Collects the text that a browser shows."""

    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._hidden_by: str | None = None
        self._in_square = False
        """Each square of the map is a `div` with a tooltip, though they stand in a row."""
        self._keeps_lines = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _UNSEEN_TAGS or ("class", "tooltiptext") in attrs:
            self._hidden_by = tag
        self._in_square |= ("class", "tooltip") in attrs
        self._keeps_lines |= tag == "pre"
        self._end_row_at(tag)

    def handle_endtag(self, tag: str) -> None:
        self._end_row_at(tag)
        self._hidden_by = None if tag == self._hidden_by else self._hidden_by
        self._in_square &= tag != "div"
        self._keeps_lines &= tag != "pre"

    def handle_data(self, data: str) -> None:
        if self._hidden_by is None:
            self.parts.append(data if self._keeps_lines else " ".join(f"{data}.".splitlines())[:-1])

    def _end_row_at(self, tag: str) -> None:
        if tag in _BLOCKS and not self._in_square:
            self.parts.append("\n")
