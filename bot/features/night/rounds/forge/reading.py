"""Reads an entry, such as `(a+b)+(c+d) dip 4`, and words why one cannot be forged."""

import re
from collections import deque
from functools import reduce

from bot.features.night.rounds.forge.commissions import Criterion, NotAsked
from bot.features.night.rounds.forge.dealing import HAND_SIZES
from bot.features.night.rounds.forge.entry import NotInHand, StepFails, UsedTwice, Work
from bot.features.night.rounds.forge.scoring import MAX_DIPS
from bot.rules.forge.combining import NoLegalMaterial, NoRecipe, NotForgeable, TooFew
from bot.text.bad_input import BadInput, echo
from bot.text.events.registry import Voice, explain
from bot.text.grammar import counted
from bot.text.render.item_names import a_thing, an_item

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
ASKED_FOR = {
    Criterion.WEAPON: "a weapon",
    Criterion.MONSTER: "a weapon",
    Criterion.ARMOR: "armor",
    Criterion.PRICE: "a piece with a price",
}


def split_dips(text: str, dips: str = "") -> tuple[str, int | None]:
    """Returns the forging, and the number of dips if one is given."""
    text = text.casefold().translate(_BRACKETS).rstrip(".!,; ")
    counts = {read_dips(_stated(found)) for found in _DIPS.finditer(text)}
    if dips:
        counts.add(read_dips(re.sub(_DIP_WORD, "", dips.casefold()).strip()))
    if len(counts) > 1:
        raise BadInput("That gives two numbers of dips; give one.")
    return _DIPS.sub(" ", text).strip(), next(iter(counts), None)


def is_in_letters(text: str) -> bool:
    """Tells whether the text names nothing, and so can only be read as letters."""
    words = _WORD.findall(_RUN_TOGETHER.sub("", text))
    return all(len(word) == 1 or word in _FILLERS for word in words)


def _stated(found: re.Match[str]) -> str:
    return "0" if found["none"] else found["before"] or found["bare"] or found["after"]


def read_dips(text: str) -> int:
    if re.fullmatch(r"[0-9]{1,2}", text) and int(text) <= MAX_DIPS:
        return int(text)
    raise BadInput(f"Dips take a number from 0 to {MAX_DIPS}, as in dip 2.")


def read_work(text: str) -> Work:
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
    """Reads up to the closing bracket. Without brackets, forging goes from left to right."""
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


@explain.register
def _(refusal: NotInHand, _voice: Voice) -> str:
    return f"The hand has no {refusal.letter}; it goes from a to {refusal.last}."


@explain.register
def _(refusal: UsedTwice, _voice: Voice) -> str:
    return f"That uses {refusal.letter} twice, and each letter can be forged only once."


@explain.register
def _(refusal: NotAsked, _voice: Voice) -> str:
    return f"That makes {an_item(refusal.item)}, but this round is for {ASKED_FOR[refusal.aim]}."


@explain.register
def _(refusal: StepFails, _voice: Voice) -> str:
    match refusal.cause:
        case NoRecipe(first, second):
            why = f"nothing comes of {first.kind.name} + {second.kind.name}"
        case NotForgeable(item):
            why = f"{an_item(item)} is of {item.material.name}, which no forge works"
        case TooFew(item, needed):
            why = f"it takes {counted(needed, item.kind.name)}, and has {item.quantity}"
        case NoLegalMaterial(result, first, second):
            metals = " or ".join(dict.fromkeys((first.name, second.name)))
            why = f"{a_thing(result)} cannot be made of {metals}"
    return f"In {refusal.step}, {why}."
