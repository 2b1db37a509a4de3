"""A button's or menu choice's command, encoded to fit in the component's own id.

Discord hands that text back with each click, so the bot has nothing to remember over a restart.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self
from urllib.parse import parse_qsl, urlencode

from bot.messages.buttons import Button
from bot.messages.request import Guard, PackGuard, Ticket, split_command
from bot.registry import REGISTRY

# These follow the command's name, and say which form its arguments have.
_TYPED, _OPTIONS = " ", "?"
# No guard's text holds these marks.
_STAMPED, _PINNED = "~", "@"
# These need no hero, but a visit turns to them.
_BOOKS = ("cookbook", "recipe")


@dataclass(frozen=True, slots=True)
class CustomId:
    command: str
    arguments: str | Mapping[str, str] = ""
    guard: Guard | None = None
    stamp: str = ""
    """Tells a double click from a click on the same button once its panel is drawn anew."""
    pin: str = ""
    """The `Reply.pin` of an answer that was sent outside its realm."""

    @classmethod
    def of(cls, action: Button, stamp: str = "", pin: str = "") -> Self:
        return cls(*split_command(action.command), action.guard, stamp, pin)

    @classmethod
    def decode(cls, text: str) -> Self:
        head, _, line = text.partition(":")
        head, _, pin = head.partition(_PINNED)
        code, _, stamp = head.partition(_STAMPED)
        # An id does not name its guard's type, but only a ticket holds a full stop.
        guard = Ticket(code) if "." in code else PackGuard(code) if code else None
        word, _, typed = line.partition(_TYPED)
        command, has_options, options = word.partition(_OPTIONS)
        return cls(command, dict(parse_qsl(options)) if has_options else typed, guard, stamp, pin)

    def encode(self) -> str:
        head = self.guard.text if self.guard else ""
        head += f"{_STAMPED}{self.stamp}" if self.stamp else ""
        head += f"{_PINNED}{self.pin}" if self.pin else ""
        if isinstance(self.arguments, str):
            return f"{head}:{self.command}{_TYPED}{self.arguments}".rstrip()
        return f"{head}:{self.command}{_OPTIONS}{urlencode(self.arguments)}"

    @property
    def options(self) -> dict[str, str]:
        return {} if isinstance(self.arguments, str) else dict(self.arguments)

    @property
    def read_only(self) -> bool:
        command = REGISTRY.find(self.command)
        return command is not None and command.read_only

    @property
    def is_on_the_panel(self) -> bool:
        command = REGISTRY.find(self.command)
        return command is not None and (command.needs_hero or command.name in _BOOKS)
