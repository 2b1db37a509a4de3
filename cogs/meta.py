"""The commands about the bot itself, the servers that add or remove it, and their Play button."""

import discord
from discord.ext import commands

from bot.discord.client import ForgeClient
from bot.discord.cog import CommandsCog
from bot.discord.door.welcome import greet
from bot.discord.ui.components import Control
from bot.discord.ui.custom_id import CustomId
from bot.framework.declaration import Group


class Meta(CommandsCog):
    groups = (Group.META,)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener("on_guild_remove")
    async def note_server(self, server: discord.Guild) -> None:
        self.client.membership.note_change(server)

    @commands.Cog.listener()
    async def on_guild_join(self, server: discord.Guild) -> None:
        await greet(server)

    @commands.Cog.listener()
    async def on_press(self, interaction: discord.Interaction, control: str, _state: str) -> None:
        if control == Control.PLAY:
            await self.answer(interaction, CustomId("next"), aside=True)


async def setup(client: ForgeClient) -> None:
    await client.add_cog(Meta(client))
