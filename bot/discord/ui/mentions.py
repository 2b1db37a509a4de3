"""Writes a command as a mention, which starts the slash command when it is tapped."""

from collections.abc import Iterable, Mapping
from typing import Any

from discord import AppCommandOptionType

from bot.messages.request import SLASH

# The ids are the application's, so they are shared by every client that a process connects.
_mentions: dict[str, str] = {}


def note_ids(definitions: Iterable[Mapping[str, Any]]) -> None:
    """Remembers the commands and subcommands in Discord's own copy, and forgets any others."""
    _mentions.clear()
    for definition in definitions:
        name, subcommand = definition["name"], AppCommandOptionType.subcommand.value
        options = definition.get("options") or ()
        paths = [f"{name} {part['name']}" for part in options if part["type"] == subcommand]
        for path in paths or [name]:
            _mentions[SLASH + path] = f"</{path}:{definition['id']}>"


def mention_of(slash_command: str) -> str | None:
    """Returns None if its id is unknown, or if it has options, which a mention cannot carry."""
    return _mentions.get(slash_command)
