"""Puts together a paste that was spread over a form's boxes."""

from collections.abc import Sequence

from bot.discord import limits

PASTE_BOXES = ("pack", "pack2", "pack3")
"""Their ids, in the order of the text."""


def is_full(box: str) -> bool:
    """The only sign that Discord has cut a paste."""
    return len(box) >= limits.FORM_TEXT


def joined(boxes: Sequence[str]) -> str:
    text = previous = ""
    for box in boxes:
        if is_full(previous):
            # The cut fell anywhere. The player goes on from there, or copies that line again.
            cut_line = text.rpartition("\n")[2]
            if cut_line.strip() and box.startswith(cut_line):
                text = text.removesuffix(cut_line)
        elif text and not text.endswith("\n") and not box.startswith("\n"):
            text += "\n"
        text += box
        previous = box
    return text
