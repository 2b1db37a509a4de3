"""Keeps Discord's copy of the commands in step with ours, and answers one that is out of date."""

import logging
from collections.abc import Iterable, Mapping
from typing import Any

import discord
from discord import app_commands

from bot.discord.delivery import reply_may_be_lost
from bot.discord.ui import markdown
from bot.registry import REGISTRY
from bot.text.commands import as_command

log = logging.getLogger(__name__)

# These fields make up a command's definition. Discord's copy has ids and defaults besides.
_COMPARED = (
    "description",
    "options",
    "contexts",
    "integration_types",
    "default_member_permissions",
)
_OUTDATED = (app_commands.CommandNotFound, app_commands.CommandSignatureMismatch)


class ForgeTree(app_commands.CommandTree[discord.Client]):
    async def publish(self, application: int, *, may_upload: bool) -> None:
        """Learns the commands' ids, after an upload if one is due: uploads are rate-limited."""
        ours = [command.to_dict(self) for command in self.get_commands()]
        # Not `fetch_commands()`: discord.py 2.7 reads contexts and integration types off by one.
        theirs = await self.client.http.get_global_commands(application)
        if may_upload and _comparable(ours) != _comparable(theirs):
            theirs = await self.client.http.bulk_upsert_global_commands(application, ours)
            log.info("Sent %d slash commands to Discord.", len(ours))
        markdown.note_command_ids(theirs)

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        if not isinstance(error, _OUTDATED):
            await super().on_error(interaction, error)
            return
        data: Mapping[str, Any] = interaction.data or {}
        with reply_may_be_lost(interaction.channel_id):
            if interaction.type is discord.InteractionType.autocomplete:
                await interaction.response.autocomplete([])
            else:
                await interaction.response.send_message(_way_on(data), ephemeral=True)


def _way_on(data: Mapping[str, Any]) -> str:
    """Names the new place of a command, which used to go by its typed name."""
    typed = " ".join([data["name"], *markdown.subcommands_in(data)])
    line = typed if REGISTRY.find(data["name"]) else "forgehelp all"
    return markdown.escape(
        f"That command has changed; use {as_command(line)}. If it is not listed, reload Discord."
    )


def _comparable(definitions: Iterable[Mapping[str, Any]]) -> dict[str, object]:
    return {
        definition["name"]: _without_blanks({field: definition.get(field) for field in _COMPARED})
        for definition in definitions
    }


def _without_blanks(value: object) -> object:
    """Drop false, null and empty fields, which one side spells out and the other omits."""
    match value:
        case dict():
            return {name: _without_blanks(field) for name, field in value.items() if field}
        case list():
            return [_without_blanks(element) for element in value]
        case _:
            # Permissions are sent as a number, and come back as its digits.
            return str(value) if type(value) is int else value
