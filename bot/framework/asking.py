"""Takes `confirm` off a command of play, and puts the question when one has to ask first."""

import re
from collections.abc import Iterator
from dataclasses import replace

from bot.framework.arguments import Values
from bot.framework.context import Context
from bot.framework.declaration import CONFIRM, BackgroundStep, Command, Shape
from bot.messages.buttons import Button, Style
from bot.messages.reply import Reply
from bot.rules.stakes import AskFirst
from bot.text.events import explain

# Letters and counts. Other words are the player's own, and are not posted back.
_QUOTABLE = re.compile(r"(?:[ ,+]|\b\d*[a-zA-Z]\b|\d|\b(?:all|and|into|my|on|to|with)\b)*+")


def asking_first(context: Context, command: Command, values: Values) -> Reply | BackgroundStep:
    if command.takes_confirm:
        context.confirmed = bool(values.get(CONFIRM.name))
        values = {name: value for name, value in values.items() if name != CONFIRM.name}
    try:
        return command.run(context, **values)
    except AskFirst as question:
        arguments = " ".join(_arguments(context, command, values))
        line = question.line or f"{command.name} {arguments}".rstrip()
        if CONFIRM.name in (each.name for each in command.arguments) and (
            question.line or _QUOTABLE.fullmatch(arguments)
        ):
            question = replace(question, line=line)
        style = Style.DEADLY if question.stakes.death else Style.DESTROYS
        button = Button("Go ahead", f"{line} {CONFIRM.name}", style=style)
        return Reply(explain(question, context.voice), actions=(button,), ok=False)


def _arguments(context: Context, command: Command, values: Values) -> Iterator[str]:
    """Yields the arguments as typed, with letters for names, which a button can hold and guard."""
    for argument in command.arguments:
        if value := values.get(argument.name):
            text = argument.name if argument.shape is Shape.FLAG else str(value)
            for name in sorted(context.short_names, key=len, reverse=True):
                text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", context.short_names[name], text)
            yield f"{argument.name}={text}" if argument.shape is Shape.NAMED else text
