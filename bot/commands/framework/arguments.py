"""Fills a command's declared arguments from a typed line or from a slash command's options."""

import re
from collections.abc import Mapping

from bot.commands.framework.declaration import Argument, Command, Shape
from bot.messages.request import Speller
from bot.text.bad_input import BadInput, echo
from bot.text.grammar import listed, plural
from bot.text.parse.cleanup import LINE_BREAK, name_key, tidy, tidy_list
from bot.text.parse.variant_names import take_variants

MAX_INPUT = 400
MAX_LIST = 8000
_LONGEST_CHOICE = 2  # words
_LATE_VERSION = re.compile(r"(?:^in )?(?<!\S)(?P<version>v?[01]\.[0-9]\.[0-9])$")

Values = dict[str, str | bool]


def bind(command: Command, given: str | Mapping[str, str], spell: Speller) -> Values:
    length = len(given) if isinstance(given, str) else sum(map(len, given.values()))
    limit = MAX_LIST if command.takes_list else MAX_INPUT
    if length > limit:
        raise BadInput(f"That is {length} characters long; keep a command within {limit}.")
    clean = tidy_list if command.takes_list else tidy
    if isinstance(given, str):
        options = split_line(command, clean(given), spell)
    else:
        options = split_options(command, {name: clean(text) for name, text in given.items()})

    values: Values = {}
    for argument in command.arguments:
        if argument.name in options and (text := clean(options[argument.name])):
            values[argument.name] = _value(argument, text)
        elif argument.required:
            raise BadInput(
                f"The {argument.name.removesuffix('s')} is missing; {_how_to_use(command, spell)}."
            )
    return values


def split_line(command: Command, line: str, spell: Speller) -> dict[str, str]:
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
        raise BadInput(f"There is no place for {extra}; {_how_to_use(command, spell)}.")
    return options


def split_options(command: Command, given: Mapping[str, str]) -> dict[str, str]:
    """The text option may hold others, as a typed line does: `item:hackem pistol`."""
    options = {name: text for name, text in given.items() if text}
    for picker in command.by_shape[Shape.OPTION_ONLY]:
        if picker.stands_for and (picked := options.pop(picker.name, "")):
            if picker.stands_for in options:
                raise BadInput(f"Give either {picker.stands_for} or {picker.name}, not both.")
            options[picker.stands_for] = picked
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
    """As in `katana in hackem 1.2.2`. A pasted screen's status line may end in one too."""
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
    """How many of the first words spell one of the choices."""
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
    """The one of its choices that the text spells."""
    if choice := _choice(argument, text):
        return choice
    choices = listed(argument.choices, "or")
    raise BadInput(argument.if_unknown.format(word=echo(text), name=argument.name, choices=choices))


def _how_to_use(command: Command, spell: Speller) -> str:
    example = f", as in {spell(command.examples[-1])}" if command.arguments else ""
    return f"write {spell(command.usage)}{example}"
