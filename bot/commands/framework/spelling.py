"""Writes a command as a player must give it: `!night stop`, or `/night action:stop`.

Discord drops text that is outside an option, so every hint names its options, which come from the
command's declaration. Code that cannot import the registry is handed a `Speller`.
"""

from functools import cache, partial

from bot.commands.framework.arguments import split_line
from bot.commands.framework.declaration import Argument, Command, Shape
from bot.commands.registry import find_command
from bot.messages.request import SLASH, Speller, split_command


@cache
def speller(prefix: str) -> Speller:
    return partial(spell, prefix=prefix)


def spell(line: str, prefix: str) -> str:
    """The line is a typed one without its prefix, or a command's `usage`."""
    word, rest = split_command(line)
    if prefix != SLASH or not rest or (command := find_command(word)) is None:
        return prefix + line
    if line == command.usage:
        return " ".join([prefix + word, *map(_in_usage, command.arguments)])
    options = _options(command, rest, speller(prefix))
    filled = (_option(a, options[a.name]) for a in command.arguments if options.get(a.name))
    return " ".join([prefix + word, *filled])


def _options(command: Command, text: str, spell: Speller) -> dict[str, str]:
    options = split_line(command, text, spell)
    for argument in command.by_shape[Shape.OPTION_ONLY]:
        whole = command.by_shape[Shape.TEXT][0].name
        if argument.follows and (link := argument.follows.search(text := options.get(whole, ""))):
            options[whole], options[argument.name] = text[: link.start()], text[link.end() :]
    return options


def _option(argument: Argument, value: str) -> str:
    return f"{argument.name}:{'True' if argument.shape is Shape.FLAG else value}"


def _in_usage(argument: Argument) -> str:
    option = _option(argument, argument.name.upper())
    return option if argument.required else f"[{option}]"
