"""A crafting tree with its repeats folded away, short enough to take in on one screen or two."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from bot.messages.pictures import Source, Tree

MAX_ROWS = 60
MAX_DEPTH = 14  # The deepest recipes, the bardings, need 13.


class Omission(Enum):
    """Why a forged thing is shown without its parts, in the words that readers see."""

    REPEAT = "as above"
    NO_ROOM = "see the steps"


@dataclass(frozen=True, slots=True)
class Outline:
    label: str
    source: Source
    step: int | None
    copies: int
    """How many go into one forging of the row that this is a part of."""
    parts: tuple["Outline", ...] = ()
    omission: Omission | None = None

    @property
    def caption(self) -> str:
        copies = f" x{self.copies}" if self.copies > 1 else ""
        omission = f" ({self.omission.value})" if self.omission else ""
        return f"{self.label}{copies}{omission}"

    def rows(self) -> Iterator["Outline"]:
        """Yields the rows from top to bottom."""
        yield self
        for part in self.parts:
            yield from part.rows()


def fold(tree: Tree) -> Outline:
    """Twin parts share a row, and a subtree is spelled out only where it first appears.

    If that is still too long, the deepest levels are left to the reply's text.
    """
    outlines = (_fold(tree, 1, depth, shown=set()) for depth in range(MAX_DEPTH, -1, -1))
    return next(outline for outline in outlines if len(list(outline.rows())) <= MAX_ROWS)


def _fold(tree: Tree, copies: int, levels_left: int, shown: set[Tree]) -> Outline:
    parts: tuple[Outline, ...] = ()
    omission = None
    if tree in shown:
        omission = Omission.REPEAT
    elif tree.parts and not levels_left:
        omission = Omission.NO_ROOM
    elif tree.parts:
        shown.add(tree)
        counted = Counter(tree.parts).items()
        parts = tuple(_fold(part, count, levels_left - 1, shown) for part, count in counted)
    return Outline(tree.label, tree.source, tree.step, copies, parts, omission)
