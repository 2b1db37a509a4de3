"""Narrows an option's offers by what has been typed, and takes a label back as its value."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from bot.framework.arguments import MAX_INPUT, chosen, split_options
from bot.framework.context import Context
from bot.framework.declaration import Argument, Command, PartialInput, Shape
from bot.messages.reply import Completion
from bot.runtime.plain_letters import plain_letters
from bot.text.bad_input import BadInput
from bot.text.parse.cleanup import name_key, tidy

MAX_COMPLETIONS = 25
_LONGEST_NAME = 5  # words
_SHORTEST_START = 2
"""After other words, a single letter is one of a pack's, and not the start of a name."""

_LABEL = re.compile(r"\w+\) ")


def complete(
    context: Context, partly_filled: str | Mapping[str, str], option: str
) -> tuple[Completion, ...]:
    context.divert()
    command = context.command
    if command is None or isinstance(partly_filled, str):
        return ()
    argument = next((each for each in command.arguments if each.name == option), None)
    if argument is None:
        return ()
    given = {name: tidy(value[:MAX_INPUT]) for name, value in partly_filled.items()}
    try:
        options = split_options(command, without_labels(context, command, given))
        # Discord checks the other options against their choices only once the command is sent.
        closed = (each for each in command.arguments if each.choices and each.name in options)
        options |= {
            each.name: chosen(each, options[each.name]) for each in closed if each is not argument
        }
        found = _completions(argument, PartialInput(context, options, given.get(option, "")))
    except BadInput:  # Such as a version of another game. Sending the command will say so.
        return ()
    return tuple(found[:MAX_COMPLETIONS])


def without_labels(context: Context, command: Command, given: Mapping[str, str]) -> dict[str, str]:
    """Discord's client may send the label of what was picked, in place of its value."""
    options = dict(given)
    for argument in command.arguments:
        text = options.get(argument.name, "")
        if argument.offers and _LABEL.match(text):
            offers = argument.offers(PartialInput(context, options, text))
            offered = (each for each in offers if isinstance(each, Completion))
            meant = (each.value for each in offered if _shows(text, each.label))
            options[argument.name] = next(meant, text)
    return options


def _shows(text: str, label: str) -> bool:
    """Whether the text is the label as it was shown, which may be without its middle."""
    head, gap, tail = text.strip().partition("…")
    return label.startswith(head) and label.endswith(tail) if gap else label == head


def _completions(argument: Argument, form: PartialInput) -> list[Completion]:
    offered: list[str | Completion] = [
        *(argument.offers(form) if argument.offers else argument.choices)
    ]
    if labelled := [each for each in offered if isinstance(each, Completion)]:
        return _matching(labelled, form.typed)
    names = [Completion(name, name) for name in dict.fromkeys(map(str, offered))]
    found = _matching(names, form.typed)
    return _endings(names, form.typed) if not found and argument.shape is Shape.TEXT else found


@lru_cache(maxsize=8192)  # Each keystroke goes through every name.
def _key(name: str) -> str:
    return name_key(plain_letters(name))


def _matching(offered: Iterable[Completion], typed: str) -> list[Completion]:
    """Returns exact matches, then those that start with the text, then those that contain it."""
    key = _key(typed)
    found = (each for each in offered if key in _key(each.label))
    return sorted(
        found,
        key=lambda c: (c.value != typed, _key(c.label) != key, not _key(c.label).startswith(key)),
    )


def _endings(names: list[Completion], typed: str) -> list[Completion]:
    """Finishes the last name of several words: `katana vs long sw`, or `blessed +2 kat`."""
    words = typed.split()
    for start in range(max(1, len(words) - _LONGEST_NAME), len(words)):
        lead, last = " ".join(words[:start]), " ".join(words[start:])
        key = _key(last)
        started = (name for name in names if _key(name.label).startswith(key))
        if len(key) >= _SHORTEST_START and (found := _matching(started, last)):
            return [Completion(line := f"{lead} {name.value}", line) for name in found]
    return []
