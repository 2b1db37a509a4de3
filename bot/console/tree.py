"""A crafting tree for the terminal. Each row says in words what its colour means."""

import rich.tree
from rich.text import Text

from bot.messages.reply import Source, Tree
from bot.messages.tree_folding import Outline, fold

_STYLES = {Source.HELD: "green", Source.MISSING: "bold red", Source.FORGED: "dark_orange"}


def as_rich_tree(tree: Tree) -> rich.tree.Tree:
    return _branch(fold(tree))


def _branch(row: Outline) -> rich.tree.Tree:
    mark = row.source.name.lower() if row.step is None else f"step {row.step}"
    label = Text.assemble((f"[{mark}]", _STYLES[row.source]), " ", row.caption)
    branch = rich.tree.Tree(label, guide_style="dim")
    branch.children.extend(map(_branch, row.parts))
    return branch
