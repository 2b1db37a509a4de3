"""The moderators' commands, which Discord hides from other members, and the set-up screen."""

from collections.abc import Mapping
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.discord.client import ForgeClient
from bot.discord.cog import CommandsCog, TopLevel
from bot.discord.door.saving import open_set_up, post_welcome, save
from bot.discord.door.set_up import POST_WELCOME, Change, box_for
from bot.discord.ui.components import Control
from bot.discord.ui.modals import Submission, open_form
from bot.framework.declaration import Command, Group
from bot.framework.permissions import MODERATOR


class Moderation(CommandsCog):
    groups = (Group.MODERATION,)

    def restricted(self, slash: TopLevel, command: Command) -> TopLevel:
        if MODERATOR in command.rights:
            # The game checks the right again, as a server's admin can show a command to anyone.
            slash.default_permissions = discord.Permissions(manage_guild=True)
            slash.allowed_contexts = app_commands.AppCommandContext(
                guild=True, dm_channel=False, private_channel=False
            )
            slash.allowed_installs = app_commands.AppInstallationType(guild=True, user=False)
        return slash

    async def run(
        self, interaction: discord.Interaction, command: Command, options: dict[str, object]
    ) -> None:
        if command.name == "config" and not any(options.values()):
            await open_set_up(self.client, interaction)
        else:
            await super().run(interaction, command, options)

    @commands.Cog.listener()
    async def on_press(self, interaction: discord.Interaction, control: str, state: str) -> None:
        if control != Control.SET_UP:
            return
        name, is_typed, text = state.partition(":")
        data: Mapping[str, Any] = interaction.data or {}
        if not name:
            await open_set_up(self.client, interaction)
        elif name == POST_WELCOME:
            await post_welcome(self.client, interaction)
        elif is_typed:
            await open_form(interaction, box_for(name, text))
        else:
            await save(self.client, interaction, Change(name, data["values"]))

    @commands.Cog.listener()
    async def on_form(self, interaction: discord.Interaction, submission: Submission) -> None:
        if submission.asked.command == Control.SET_UP:
            options = submission.asked.options
            name = options["setting"]
            await save(self.client, interaction, Change(name, [options.get(name, "").strip()]))


async def setup(client: ForgeClient) -> None:
    await client.add_cog(Moderation(client))
