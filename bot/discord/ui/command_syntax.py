"""Spells a suggested command so that it works when pasted into Discord."""

from bot.commands.framework.arguments import bind
from bot.commands.framework.declaration import Command, Shape
from bot.commands.registry import find_command
from bot.messages.request import split_command

SLASH = "/"


def spell(line: str, prefix: str) -> str:
    """`forge b c` as `!forge b c`, or as `/forge first:b second:c`: options need their names."""
    word, rest = split_command(line)
    command = find_command(word)
    if prefix != SLASH or command is None or not rest:
        return prefix + line
    options = _one_letter_each(command, rest) or bind(command, rest, prefix)
    return " ".join([prefix + word, *(f"{name}:{value}" for name, value in options.items())])


def _one_letter_each(command: Command, text: str) -> dict[str, str] | None:
    """A typed line keeps two inventory letters in one argument, but a form has a box for each."""
    boxes = [a.name for a in command.arguments if a.shape in (Shape.TEXT, Shape.OPTION_ONLY)]
    letters = text.split()
    if len(letters) != len(boxes) or any(len(letter) > 1 for letter in letters):
        return None
    return dict(zip(boxes, letters, strict=True))
