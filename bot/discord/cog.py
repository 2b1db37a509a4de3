"""The base of every cog. It lives here because loading an extension runs its module afresh."""

from collections.abc import Mapping
from typing import ClassVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.commands.framework.declaration import Group
from bot.commands.registry import COMMANDS
from bot.discord.client import ForgeClient
from bot.discord.incoming import requests
from bot.discord.incoming.autocomplete import choices_for
from bot.discord.incoming.interactions import answer_interaction
from bot.discord.incoming.slash import slash_command
from bot.discord.pasting.capture import Capture


class CommandGroupCog(commands.Cog):
    """Offers each of the registry's commands in `group` as a slash command."""

    group: ClassVar[Group]

    def __init__(self, client: ForgeClient) -> None:
        self.client = client
        self.slash_commands = [
            slash_command(name, command, self.answer, self.complete)
            for command in COMMANDS
            if command.group is self.group
            for name in (command.name, *command.aliases)
        ]

    async def cog_load(self) -> None:
        for command in self.slash_commands:
            self.client.tree.add_command(command)

    async def cog_unload(self) -> None:
        for command in self.slash_commands:
            self.client.tree.remove_command(command.name)

    async def answer(
        self,
        interaction: discord.Interaction,
        command: str,
        arguments: Mapping[str, str],
        capture: Capture | None,
    ) -> None:
        request = requests.request_of(interaction, self.client.settings, command, arguments)
        with self.client.in_flight.answering():
            await answer_interaction(interaction, self.client.game, request, capture=capture)

    async def complete(
        self,
        interaction: discord.Interaction,
        command: str,
        arguments: Mapping[str, str],
        option: str,
    ) -> list[app_commands.Choice[str]]:
        request = requests.request_of(interaction, self.client.settings, command, arguments)
        return await choices_for(self.client.game, request, option)
