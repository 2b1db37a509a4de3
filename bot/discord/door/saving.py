"""Answers the set-up screen's controls. The game checks the presser's rights every time."""

import discord
from discord.ui import Container, LayoutView, TextDisplay

from bot.discord.client import ForgeClient
from bot.discord.delivery import reply_may_be_lost
from bot.discord.door.set_up import Change, set_up_screen
from bot.discord.door.welcome import screen, welcome
from bot.discord.incoming.requests import request_of
from bot.discord.ui.custom_id import CustomId
from bot.discord.ui.markdown import escape
from bot.messages.reply import Reply

_SHOW = CustomId("config")
_CANNOT_POST = "The bot cannot post here; give it View Channel and Send Messages in this channel."


async def open_set_up(client: ForgeClient, interaction: discord.Interaction) -> None:
    with client.in_flight.answering(), reply_may_be_lost(interaction.channel_id):
        await interaction.response.defer(thinking=True, ephemeral=True)
        shown = await _ask(client, interaction, _SHOW)
        if shown.settings and interaction.guild:
            view = set_up_screen(interaction.guild, shown.settings)
        else:
            view = _notice(shown.summary)
        await interaction.edit_original_response(view=view)


async def save(client: ForgeClient, interaction: discord.Interaction, change: Change) -> None:
    with client.in_flight.answering(), reply_may_be_lost(interaction.channel_id):
        await interaction.response.defer()
        reply = await _ask(client, interaction, change.command)
        settings = reply.settings or (await _ask(client, interaction, _SHOW)).settings
        if settings and interaction.guild:
            view = set_up_screen(interaction.guild, settings, (change, reply))
            await interaction.edit_original_response(view=view)
        else:
            await interaction.followup.send(view=_notice(reply.headline("This")), ephemeral=True)


async def post_welcome(client: ForgeClient, interaction: discord.Interaction) -> None:
    with client.in_flight.answering(), reply_may_be_lost(interaction.channel_id):
        await interaction.response.defer()
        shown = await _ask(client, interaction, _SHOW)
        if not (shown.ok and interaction.channel_id):
            await interaction.followup.send(view=_notice(shown.summary), ephemeral=True)
            return
        try:
            await client.get_partial_messageable(interaction.channel_id).send(view=welcome())
        except discord.Forbidden:
            await interaction.followup.send(view=_notice(_CANNOT_POST), ephemeral=True)


async def _ask(client: ForgeClient, interaction: discord.Interaction, asked: CustomId) -> Reply:
    # With no id, going back to an earlier choice is not taken for a double click.
    request = request_of(interaction, client.settings, asked)._replace(id=None)
    return await client.game.handle(request)


def _notice(text: str) -> LayoutView:
    return screen(Container(TextDisplay(escape(text))))
