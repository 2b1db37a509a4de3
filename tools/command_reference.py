"""Writes docs/reference/commands.md from the commands' declarations. `make docs` runs it."""

import sys

from bot.framework.declaration import Group
from bot.registry import REGISTRY

HEAD = """\
# Commands

Discord takes the slash form, and IRC the `!` form. In the terminal, the `!` is optional.
[Playing](../playing.md#naming-items) says how to name items. `make docs` writes this page from the
commands' declarations.
"""


def examples_of(command, prefix):
    examples = command.examples or (command.usage,)
    return "<br>".join(f"`{REGISTRY.format_command(example, prefix)}`" for example in examples)


def command_reference():
    lines = [HEAD]
    for group in Group:
        lines += [f"## {group.value}\n", "| Command | Does | Discord | IRC |", "|---|---|---|---|"]
        for command in (command for command in REGISTRY.runnable if command.group is group):
            does = command.help + "".join(f" Also `{alias}`." for alias in command.aliases)
            slash, typed = examples_of(command, "/"), examples_of(command, "!")
            lines.append(f"| `{command.usage}` | {does} | {slash} | {typed} |")
        lines.append("")
    return "\n".join(lines)


if __name__ == "__main__":
    sys.stdout.write(command_reference())
