"""Arranges the commands as Discord lists them, and writes `dip b` as `/dip item:b`.

Discord drops text that is outside an option, so every hint names its options, which come from the
command's declaration.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from bot.framework.arguments import select, split_line
from bot.framework.declaration import ACTION, Argument, Command, Shape
from bot.messages.request import SLASH, split_command
from bot.text.grammar import capitalised, listed


@dataclass(frozen=True, slots=True)
class SlashRow:
    """One row of Discord's picker. If commands share it, an `action` option chooses among them."""

    path: str
    help: str
    actions: Mapping[str, Command]
    default: str
    """The action that is meant when none is given. Empty if one must be."""

    @property
    def first(self) -> Command:
        return next(iter(self.actions.values()))

    @property
    def arguments(self) -> tuple[Argument, ...]:
        """Returns every action's arguments. One is required only if all of them require it."""
        if len(self.actions) == 1:
            return self.first.arguments
        action = Argument(ACTION, "What to do", Shape.CHOICE, not self.default, tuple(self.actions))
        by_name: dict[str, list[Argument]] = defaultdict(list)
        for command in self.actions.values():
            for argument in command.arguments:
                by_name[argument.name].append(argument)
        merged = (
            replace(
                min(same, key=lambda each: len(each.help)),  # The shortest is the most general.
                required=sum(each.required for each in same) == len(self.actions),
            )
            for same in by_name.values()
        )
        return (action, *merged)

    def take_action(self, options: dict[str, object]) -> Command:
        """Removes the option that chooses a command, and returns that command."""
        word = options.pop(ACTION, None) if len(self.actions) > 1 else None
        # While autocomplete runs, even a required action may be missing.
        return self.actions.get(str(word or self.default), self.first)

    def action_for(self, command: Command) -> dict[str, str]:
        """Returns the option that chooses this command, if it takes one."""
        word = _last_word(command)
        return {} if word == self.default else {ACTION: word}


def slash_path(command: Command) -> str:
    return command.slash or command.name


def slash_rows(commands: Iterable[Command]) -> dict[str, SlashRow]:
    """Returns the picker's rows by path."""
    by_name = {command.name: command for command in commands}
    sharing: dict[str, dict[str, Command]] = defaultdict(dict)
    for command in by_name.values():
        for each in command.runnable:
            sharing[slash_path(each)][_last_word(each)] = each
    return {path: _row(path, actions, by_name.get(path)) for path, actions in sharing.items()}


def as_slash_command(rows: Mapping[str, SlashRow], command: Command, line: str) -> str:
    """Formats a typed line without its prefix, or a command's `usage`, for Discord."""
    chosen, text = select(command, split_command(line)[1])
    if chosen.subcommands or (command.subcommands and line == command.usage):
        return SLASH + line
    row = rows[slash_path(chosen)]
    words = [SLASH + row.path, *map(":".join, row.action_for(chosen).items())]
    if text and line == chosen.usage:
        words += map(_in_usage, chosen.arguments)
    elif text:
        options = _options(chosen, str(text))
        words += (_option(a, options[a.name]) for a in chosen.arguments if options.get(a.name))
    return " ".join(words)


def _row(path: str, actions: dict[str, Command], parent: Command | None) -> SlashRow:
    if len(actions) == 1:
        ((word, command),) = actions.items()
        return SlashRow(path, command.help, actions, default=word)
    if parent and parent.subcommands:
        return SlashRow(path, parent.help, actions, parent.default)
    namesake = path.rpartition(" ")[2]
    if namesake not in actions:
        return SlashRow(path, capitalised(f"{listed(actions, 'or')}."), actions, default="")
    others = listed((word for word in actions if word != namesake), "or")
    actions = {namesake: actions[namesake]} | actions
    return SlashRow(
        path, f"{capitalised(namesake)}; or with an action, {others}.", actions, namesake
    )


def _last_word(command: Command) -> str:
    return command.name.split()[-1]


def _options(command: Command, text: str) -> dict[str, str]:
    options = split_line(command, text)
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
