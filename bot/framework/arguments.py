"""Fills a command's declared arguments from a typed line or from a slash command's options."""

import re
from collections.abc import Mapping

from bot.framework.declaration import ACTION, CONFIRM, Argument, Command, Shape
from bot.text.bad_input import BadInput, echo
from bot.text.commands import as_command
from bot.text.grammar import listed, plural
from bot.text.parse.cleanup import LINE_BREAK, name_key, tidy, tidy_list
from bot.text.parse.variant_names import take_variants

MAX_INPUT = 400
MAX_LIST = 8000
_LONGEST_CHOICE = 2  # words
_LATE_VERSION = re.compile(r"(?:^in )?(?<!\S)(?P<version>v?[01]\.[0-9]\.[0-9])$")

Given = str | Mapping[str, str]
Values = dict[str, str | bool]


def select(command: Command, given: Given) -> tuple[Command, Given]:
    """Returns the subcommand that is meant, with what is left for its arguments.

    If none is meant, the command itself comes back, and `bind` refuses what it was given.
    """
    if not command.subcommands:
        return command, given
    (action,), default = command.arguments, command.subcommands.get(command.default)
    if not isinstance(given, str):
        word = _choice(action, given[ACTION]) if given.get(ACTION) else command.default
        options = {name: text for name, text in given.items() if name != ACTION}
        return (command.subcommands[word], options) if word else (command, given)
    if len(given) > MAX_INPUT:
        return command, given
    words = tidy(given).split()
    if not _leading_choice(action, words):
        words = _with_action_first(command, words)
    if length := _leading_choice(action, words):
        word = chosen(action, " ".join(words[:length]))
        meant, rest = command.subcommands[word], words[length:]
        # If it has no place for the rest, the line may be a name, as in `duel On Fire`.
        if meant.arguments or rest in ([], [CONFIRM.name]) or not (default and default.arguments):
            return meant, " ".join(rest)
    if default and (default.arguments or words in ([], [CONFIRM.name])):
        return default, given
    return command, " ".join(words[:1])


def _with_action_first(command: Command, words: list[str]) -> list[str]:
    """Lets a subcommand's choice come before it, as in `night hackem start`."""
    (action,) = command.arguments
    for length in range(1, min(_LONGEST_CHOICE + 1, len(words))):
        meant = command.subcommands.get(_choice(action, words[length]) or "")
        choices = meant.by_shape[Shape.CHOICE] if meant else ()
        if any(_choice(choice, " ".join(words[:length])) for choice in choices):
            return [words[length], *words[:length], *words[length + 1 :]]
    return words


def bind(command: Command, given: Given) -> Values:
    length = len(given) if isinstance(given, str) else sum(map(len, given.values()))
    limit = MAX_LIST if command.takes_list else MAX_INPUT
    if length > limit:
        raise BadInput(f"That is {length} characters long; keep a command within {limit}.")
    clean = tidy_list if command.takes_list else tidy
    if isinstance(given, str):
        options = split_line(command, clean(given))
    else:
        options = split_options(command, {name: clean(text) for name, text in given.items()})

    values: Values = {}
    for argument in command.accepted:
        if argument.name in options and (text := clean(options[argument.name])):
            values[argument.name] = _value(argument, text)
        elif argument.required:
            raise BadInput(
                f"The {argument.name.removesuffix('s')} is missing; {_how_to_use(command)}."
            )
    return values


def split_line(command: Command, line: str) -> dict[str, str]:
    options, line = _named_values(command, line)
    words = _take_flags(command, options, line.split())
    for argument in command.by_shape[Shape.WORD]:
        options[argument.name], words = " ".join(words[:1]), words[1:]
    choices, texts = command.by_shape[Shape.CHOICE], command.by_shape[Shape.TEXT]
    if choices:
        words = _take_choices(choices, options, words, has_text=bool(texts))
    if texts:
        options[texts[0].name] = " ".join(words)
    elif words:
        extra = echo(" ".join(words))
        raise BadInput(f"There is no place for {extra}; {_how_to_use(command)}.")
    return options


def split_options(command: Command, given: Mapping[str, str]) -> dict[str, str]:
    """Reads a slash command's options. The text one may hold others: `item:hackem pistol`."""
    options = {name: text for name, text in given.items() if text}
    # Commands that share a row of Discord's picker are offered each other's options.
    if command.slash and (extra := options.keys() - {each.name for each in command.accepted}):
        raise BadInput(f"There is no place for {listed(sorted(extra))}; {_how_to_use(command)}.")
    for picker in command.by_shape[Shape.OPTION_ONLY]:
        if picker.fills and (picked := options.pop(picker.name, "")):
            if picker.fills in options:
                raise BadInput(f"Give either {picker.fills} or {picker.name}, not both.")
            options[picker.fills] = picked
    for argument in command.by_shape[Shape.TEXT][:1]:
        named, line = _named_values(command, options.get(argument.name, ""))
        for name, text in named.items():
            if options.setdefault(name, text) != text:
                raise _given_twice(name, options[name], text)
        words = _take_flags(command, options, line.split())
        if words and (choices := command.by_shape[Shape.CHOICE]):
            words = _take_choices(choices, options, words, has_text=True)
        options[argument.name] = " ".join(words)
    return options


def _take_flags(command: Command, options: dict[str, str], words: list[str]) -> list[str]:
    for flag in command.by_shape[Shape.FLAG]:
        if words and name_key(words[-1]) == flag.name:
            options.setdefault(flag.name, words.pop())
    return words


def _take_choices(
    choices: list[Argument], options: dict[str, str], words: list[str], *, has_text: bool
) -> list[str]:
    """Adds the choices to `options`, and returns the words that are left."""
    # Round and round, so that choices may come in any order.
    for choice in choices * len(choices):
        if choice.name not in options and (length := _leading_choice(choice, words)):
            options[choice.name], words = " ".join(words[:length]), words[length:]
    if not has_text:
        for choice in choices:
            if choice.name in options and (length := _leading_choice(choice, words)):
                raise _given_twice(choice.name, options[choice.name], " ".join(words[:length]))
    elif choices[0].name == "variant":
        words = _take_late_variant(choices[0], options, _take_late_version(choices, options, words))
    for choice in choices:
        # A choice that must come takes its word even if it is wrong, so the refusal can name it.
        if choice.name not in options and (choice.required or not has_text):
            options[choice.name], words = " ".join(words[:1]), words[1:]
    return words


def _take_late_version(
    choices: list[Argument], options: dict[str, str], words: list[str]
) -> list[str]:
    """Takes the version from `katana in hackem 1.2.2`, but not from a paste's status line."""
    is_wanted = "version" not in options and any(choice.name == "version" for choice in choices)
    late = _LATE_VERSION.search(" ".join(words[-2:]))
    if not (is_wanted and late) or LINE_BREAK in words:
        return words
    options["version"] = late["version"]
    return words[: -len(late[0].split())]


def _take_late_variant(argument: Argument, options: dict[str, str], words: list[str]) -> list[str]:
    variants, rest = take_variants(" ".join(words))
    for variant in variants:
        first = options.setdefault(argument.name, variant)
        if _choice(argument, first) != _choice(argument, variant):
            raise _given_twice(argument.name, first, variant)
    return rest.split()


def _given_twice(name: str, first: str, second: str) -> BadInput:
    return BadInput(f"That gives two {plural(name)}, {echo(first)} and {echo(second)}; keep one.")


def _named_values(command: Command, line: str) -> tuple[dict[str, str], str]:
    options = {}
    for argument in command.by_shape[Shape.NAMED]:
        # A number may follow its name after a mere space, but `hammer +2 dagger` is two items.
        spaced = f" (?={argument.form.pattern})" if argument.form else " "
        link = " ?[=:] ?" if argument.choices else f"(?: ?[=:] ?|{spaced})"
        names = "|".join((argument.name, *argument.short_names))
        if match := re.search(rf"(?i),? ?\b(?:{names}){link}(\S+)", line):
            options[argument.name], line = match[1], line.replace(match[0], "")
    return options, line


def _leading_choice(argument: Argument, words: list[str]) -> int:
    """Returns how many of the first words spell one of the choices."""
    if words and argument.form and argument.form.fullmatch(words[0].casefold()):
        return 1
    lengths = range(min(_LONGEST_CHOICE, len(words)), 0, -1)
    return next((n for n in lengths if _choice(argument, " ".join(words[:n]))), 0)


def _choice(argument: Argument, text: str) -> str | None:
    # Without its stops, the version 1.2.2 would be a count.
    key = text.casefold() if text[-1:].isdigit() else name_key(text)
    spelled = (choice for choice in argument.choices if key in (choice, name_key(choice)))
    return None if key.isdigit() else next(spelled, argument.synonyms.get(key))


def _value(argument: Argument, text: str) -> str | bool:
    if argument.shape is Shape.FLAG:
        return text.casefold() != "false"
    return chosen(argument, text) if argument.choices else text


def chosen(argument: Argument, text: str) -> str:
    """Returns the choice that the text spells, or refuses the text."""
    if choice := _choice(argument, text):
        return choice
    choices = listed(argument.choices, "or")
    raise BadInput(argument.if_unknown.format(word=echo(text), name=argument.name, choices=choices))


def _how_to_use(command: Command) -> str:
    example = f", as in {as_command(command.examples[-1])}" if command.arguments else ""
    return f"write {as_command(command.usage)}{example}"
