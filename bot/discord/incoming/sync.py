"""Uploads the slash commands, but only when Discord's copy differs: uploads are rate-limited."""

import logging
from collections.abc import Iterable, Mapping
from typing import Any

from discord.ext import commands

log = logging.getLogger(__name__)

# What a definition is made of. Discord's copy has ids and defaults besides.
_COMPARED = (
    "description",
    "options",
    "contexts",
    "integration_types",
    "default_member_permissions",
)


async def sync_if_changed(client: commands.AutoShardedBot, application_id: int) -> None:
    tree = client.tree
    ours = _comparable(command.to_dict(tree) for command in tree.get_commands())
    # Not `tree.fetch_commands()`: discord.py 2.7 reads contexts and integration types off by one.
    theirs = _comparable(await client.http.get_global_commands(application_id))
    if ours != theirs:
        await tree.sync()
        log.info("Sent %d slash commands to Discord.", len(ours))


def _comparable(definitions: Iterable[Mapping[str, Any]]) -> dict[str, object]:
    return {
        definition["name"]: [_without_blanks(definition.get(field)) for field in _COMPARED]
        for definition in definitions
    }


def _without_blanks(value: object) -> object:
    """One side leaves out a field that the other spells as false, null or empty."""
    match value:
        case dict():
            return {name: _without_blanks(field) for name, field in value.items() if field}
        case list():
            return [_without_blanks(element) for element in value]
        case _:
            # Permissions are sent as a number, and come back as its digits.
            return str(value) if type(value) is int else value
