"""Evens out text as people type it: spacing, quotation marks and invisible characters."""

import re
import unicodedata

LINE_BREAK = "\N{PILCROW SIGN}"
TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
FENCE = re.compile(r"```(?:[a-z]{1,12}(?=\r?$))?", re.MULTILINE)
"""A code fence, with the name of a language if that ends its line."""
_NOT_OF_A_NAME = re.compile(r"[\s'.!?_-]")
_KEYBOARD_FORMS = str.maketrans(
    dict.fromkeys("\u2018\u2019\u02bc\u00b4", "'")
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys('"`\u201c\u201d\u201e\u00ab\u00bb', " ")
    | {"\uff0b": "+", "\uff0c": ","}
)
_EMPTY = ("none", "default", "any", "anywhere", "all", "off", "nobody", "no one", "clear", "reset")


def tidy(text: str) -> str:
    """Drops quotation marks, invisible characters and runs of space, and uses keyboard forms."""
    # A paste is long, so no step goes through it in Python unless it has something to do.
    if text.isascii() and text.isprintable():
        text = text.replace('"', " ").replace("`", " ")
    else:
        text = TERMINAL_COLOUR.sub("", text).translate(_KEYBOARD_FORMS)
    text = " ".join(text.split())
    if not text.isprintable():
        unseen = (char for char in set(text) if unicodedata.category(char).startswith("C"))
        text = " ".join(text.translate(dict.fromkeys(map(ord, unseen))).split())
    if "'" in text:
        text = " ".join(filter(None, (word.strip("'") for word in text.split())))
    return text


def tidy_list(text: str) -> str:
    """Tidies the text, keeping each line break as a word of its own."""
    return f" {LINE_BREAK} ".join(filter(None, map(tidy, FENCE.sub(" ", text).splitlines())))


def name_key(name: str) -> str:
    """Returns the name without its case, spacing and punctuation."""
    return _NOT_OF_A_NAME.sub("", name.casefold())


def means_nothing(text: str) -> bool:
    """Whether the text asks for a setting to be emptied."""
    return text.casefold() in _EMPTY
