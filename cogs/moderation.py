"""The moderators' commands, which Discord hides from other members, and the set-up screen."""

from collections.abc import Mapping
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands
from discord.ui import Container, LayoutView, TextDisplay

from bot.discord.client import ForgeClient
from bot.discord.cog import CommandsCog, TopLevel
from bot.discord.delivery import reply_may_be_lost
from bot.discord.door.set_up import POST_WELCOME, Change, box_for, set_up_screen
from bot.discord.door.welcome import welcome
from bot.discord.incoming.requests import request_of
from bot.discord.ui.components import Control
from bot.discord.ui.custom_id import CustomId
from bot.discord.ui.layout import view_of
from bot.discord.ui.markdown import escape
from bot.discord.ui.modals import Submission, open_form
from bot.framework.declaration import Command, Group
from bot.framework.permissions import MODERATOR
from bot.messages.reply import Reply

_SHOW = CustomId("config")
_CANNOT_POST = "The bot cannot post here; give it View Channel and Send Messages in this channel."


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
            await self._open_set_up(interaction)
        else:
            await super().run(interaction, command, options)

    @commands.Cog.listener()
    async def on_press(self, interaction: discord.Interaction, control: str, state: str) -> None:
        if control != Control.SET_UP:
            return
        name, is_typed, text = state.partition(":")
        data: Mapping[str, Any] = interaction.data or {}
        if not name:
            await self._open_set_up(interaction)
        elif name == POST_WELCOME:
            await self._post_welcome(interaction)
        elif is_typed:
            await open_form(interaction, box_for(name, text))
        else:
            await self._save(interaction, Change(name, data["values"]))

    @commands.Cog.listener()
    async def on_form(self, interaction: discord.Interaction, submission: Submission) -> None:
        if submission.asked.command == Control.SET_UP:
            options = submission.asked.options
            name = options["setting"]
            await self._save(interaction, Change(name, [options.get(name, "").strip()]))

    async def _open_set_up(self, interaction: discord.Interaction) -> None:
        self.client.answer_before_closing()
        with reply_may_be_lost(interaction.channel_id):
            await interaction.response.defer(thinking=True, ephemeral=True)
            shown = await self._ask(interaction, _SHOW)
            if shown.settings and interaction.guild:
                view = set_up_screen(interaction.guild, shown.settings)
            else:
                view = _notice(shown.summary)
            await interaction.edit_original_response(view=view)

    async def _save(self, interaction: discord.Interaction, change: Change) -> None:
        self.client.answer_before_closing()
        with reply_may_be_lost(interaction.channel_id):
            await interaction.response.defer()
            reply = await self._ask(interaction, change.command)
            settings = reply.settings or (await self._ask(interaction, _SHOW)).settings
            if settings and interaction.guild:
                view = set_up_screen(interaction.guild, settings, (change, reply))
                await interaction.edit_original_response(view=view)
            else:
                await _refuse(interaction, reply.headline("This"))

    async def _post_welcome(self, interaction: discord.Interaction) -> None:
        self.client.answer_before_closing()
        with reply_may_be_lost(channel_id := interaction.channel_id):
            await interaction.response.defer()
            shown = await self._ask(interaction, _SHOW)
            if not (shown.ok and channel_id):
                await _refuse(interaction, shown.summary)
                return
            try:
                await self.client.get_partial_messageable(channel_id).send(view=welcome())
            except discord.Forbidden:
                await _refuse(interaction, _CANNOT_POST)

    async def _ask(self, interaction: discord.Interaction, asked: CustomId) -> Reply:
        """Runs a command for the screen, so the game checks the presser's rights every time."""
        # With no id, going back to an earlier choice is not taken for a double click.
        request = request_of(interaction, self.client.settings, asked)._replace(id=None)
        return await self.client.game.handle(request)


async def _refuse(interaction: discord.Interaction, reason: str) -> None:
    await interaction.followup.send(view=_notice(reason), ephemeral=True)


def _notice(text: str) -> LayoutView:
    return view_of(Container(TextDisplay(escape(text))))


async def setup(client: ForgeClient) -> None:
    await client.add_cog(Moderation(client))
