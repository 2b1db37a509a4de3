"""Reads a game night entry: `(a+b)+(c+d) dip 4`."""

import re
from collections import deque
from functools import reduce

from bot.rules.night.forge_round.entry import Entry, Work
from bot.rules.night.forge_round.gamble import MAX_DIPS
from bot.rules.night.forge_round.hands import HAND_SIZES
from bot.text.bad_input import BadInput, echo

_DIP_WORD = r"dip(?:s|ped)?"
# The look-behinds and the bound keep a run of fillers or digits from being read once for each.
_DIPS = re.compile(
    rf"""(?<!and\ )(?<!then\ |with\ )(?:(?:and|then|with)\ )*
    (?: (?P<before>[-+]?\d\S{{0,8}}?)\ ?x?\ ?{_DIP_WORD}
      | (?P<none>no)\ {_DIP_WORD}
      | {_DIP_WORD}[\ :=x]*(?P<after>[^\s()]*)(?:\ times?)?
      | (?<=[\ ,)])(?P<bare>\d+)$
    )""",
    re.VERBOSE,
)
_BRACKETS = str.maketrans("[{<\uff08]}>\uff09", "(((())))")
_RUN_TOGETHER = re.compile(r"\b[a-h]{2,8}\b")
_FILLERS = frozenset(("and", "with", "plus", "then", "forge"))
_WORD = re.compile(r"[()]|[^\s()+,&;.!]+")


def read_entry(text: str, dips: str = "", standing: str = "") -> Entry:
    """`dips` is a form's own box for them. Dips alone apply to the `standing` work."""
    text = text.casefold().translate(_BRACKETS).rstrip(".!,; ")
    counts = {_count(_stated(found)) for found in _DIPS.finditer(text)}
    if dips:
        counts.add(_count(re.sub(_DIP_WORD, "", dips.casefold()).strip()))
    if len(counts) > 1:
        raise BadInput("That gives two numbers of dips; give one.")
    return Entry(_read_work(_DIPS.sub(" ", text).strip() or standing), *counts)


def _stated(found: re.Match[str]) -> str:
    return "0" if found["none"] else found["before"] or found["bare"] or found["after"]


def _count(text: str) -> int:
    if re.fullmatch(r"[0-9]{1,2}", text) and int(text) <= MAX_DIPS:
        return int(text)
    raise BadInput(f"Dips take a number from 0 to {MAX_DIPS}, as in dip 2.")


def _read_work(text: str) -> Work:
    text = _RUN_TOGETHER.sub(lambda letters: f"({' '.join(letters[0])})", text)
    words = deque(word for word in _WORD.findall(text) if word not in _FILLERS)
    for word in words:
        if not re.fullmatch(r"[a-z()]", word):
            raise BadInput(f"{echo(word)} is no letter of the hand; join letters with +.")
    letters = sum(word.isalpha() for word in words)
    if letters < 2:
        raise BadInput("An entry forges at least two letters, joined with +.")
    if max(letters, words.count("(")) > 2 * max(HAND_SIZES):
        raise BadInput("That is more than a hand holds.")
    if words.count("(") != words.count(")"):
        raise _unpaired()
    work = _read_group(words)
    if words:
        raise _unpaired()
    return work


def _read_group(words: deque[str]) -> Work:
    """Up to the closing bracket. Without brackets, forging goes from left to right."""
    parts: list[Work] = []
    while words and words[0] != ")":
        word = words.popleft()
        parts.append(_read_group(words) if word == "(" else word)
        if word == "(" and words:
            words.popleft()
    if not parts:
        raise _unpaired()
    return reduce(lambda first, second: (first, second), parts)


def _unpaired() -> BadInput:
    return BadInput("The brackets do not pair up around letters.")
