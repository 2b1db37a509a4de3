"""Writes docs/players/commands.md from the commands' declarations. `make docs` runs it."""

import sys

from bot.commands.framework.declaration import Group
from bot.commands.registry import COMMANDS

HEAD = """\
# Commands

The same words work as `!forge` on IRC, `/forge` in Discord and `forge` in the terminal.
[The players' guide](playing.md) says how to name items. `make docs` writes this page from the
commands' declarations.
"""


def command_reference():
    lines = [HEAD]
    for group in Group:
        lines += [f"## {group.value}\n", "| Command | Does | Examples |", "|---|---|---|"]
        for command in (command for command in COMMANDS if command.group is group):
            aliases = "".join(f" Also `!{alias}`." for alias in command.aliases)
            examples = "<br>".join(f"`!{example}`" for example in command.examples)
            lines.append(f"| `!{command.usage}` | {command.help}{aliases} | {examples} |")
        lines.append("")
    return "\n".join(lines)


if __name__ == "__main__":
    sys.stdout.write(command_reference())
