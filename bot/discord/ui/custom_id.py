"""A button's or menu choice's command, encoded to fit in the component's own id.

Discord hands that text back with each click, so the bot has nothing to remember over a restart.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self
from urllib.parse import parse_qsl, urlencode

from bot.commands.registry import find_command
from bot.messages.reply import Button
from bot.messages.request import split_command

# These follow the command's name, and say which form its arguments have.
_TYPED, _OPTIONS = " ", "?"
# No guard holds this mark: a round's ticket has a full stop.
_STAMPED = "~"


@dataclass(frozen=True, slots=True)
class CustomId:
    command: str
    arguments: str | Mapping[str, str] = ""
    guard: str = ""
    stamp: str = ""
    """Tells a double click from a click on the same button once its panel is drawn anew."""

    @classmethod
    def of(cls, action: Button, stamp: str = "") -> Self:
        return cls(*split_command(action.command), action.guard, stamp)

    @classmethod
    def decode(cls, text: str) -> Self:
        head, _, line = text.partition(":")
        guard, _, stamp = head.partition(_STAMPED)
        word, _, typed = line.partition(_TYPED)
        command, has_options, options = word.partition(_OPTIONS)
        return cls(command, dict(parse_qsl(options)) if has_options else typed, guard, stamp)

    def encode(self) -> str:
        head = f"{self.guard}{_STAMPED}{self.stamp}" if self.stamp else self.guard
        if isinstance(self.arguments, str):
            return f"{head}:{self.command}{_TYPED}{self.arguments}".rstrip()
        return f"{head}:{self.command}{_OPTIONS}{urlencode(self.arguments)}"

    @property
    def only_reads(self) -> bool:
        command = find_command(self.command)
        return command is not None and command.only_reads

    @property
    def plays_a_hero(self) -> bool:
        command = find_command(self.command)
        return command is not None and command.needs_hero
