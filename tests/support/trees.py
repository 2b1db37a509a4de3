"""Crafting trees for the surfaces to draw."""

from bot.messages.pictures import Source, Tree


def held(label):
    return Tree(label, Source.HELD)


def missing(label):
    return Tree(label, Source.MISSING)


def forged(label, step, *parts):
    return Tree(label, Source.FORGED, step, parts)


def without_repeats(depth, name="x"):
    """The worst case for folding: every forging differs from every other."""
    if depth == 0:
        return missing(name)
    return forged(name, depth, *(without_repeats(depth - 1, name + side) for side in "lr"))


LONG_SWORD = forged("long sword", 1, missing("short sword"), missing("short sword"))
KATANA = forged("katana", 2, held("d) rusty long sword"), LONG_SWORD)
