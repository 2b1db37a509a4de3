"""Turns accented, styled and full-width letters into those of a plain keyboard."""

import re
import unicodedata

# Unicode takes most such letters apart. The rest, such as ø and small capitals, it only names.
_NAMED_LETTER = re.compile(
    r"(?:LATIN (?:SMALL|CAPITAL)(?: LETTER| LIGATURE)(?: DOTLESS)?|LATIN LETTER SMALL CAPITAL"
    r"|INDICATOR SYMBOL LETTER) ([A-Z]|AE|OE)(?: WITH .+)?$"
)
_ACCENT_OR_UNSEEN = re.compile("[\u0300-\u036f\u200b-\u200d\u2060\ufe00-\ufe0f]")


def plain_letters(text: str) -> str:
    """Returns the text in lower case. Other scripts keep their own letters."""
    if not text.isascii():
        bare = _ACCENT_OR_UNSEEN.sub("", unicodedata.normalize("NFKD", text))
        text = "".join(map(_plain, bare))
    return text.casefold()


def _plain(char: str) -> str:
    named = _NAMED_LETTER.search(unicodedata.name(char, ""))
    return named[1] if named else char
