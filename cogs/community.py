"""What a realm shares, and game night's buttons, which are anyone's to use."""

from dataclasses import replace
from typing import ClassVar

import discord
from discord.ext import commands

from bot.discord.client import ForgeClient
from bot.discord.cog import CommandsCog
from bot.discord.ui.components import Control
from bot.discord.ui.custom_id import CustomId
from bot.framework.declaration import Group
from bot.messages.request import Ticket

_AT_THE_LAVA = ("dip", "quaff")


class Community(CommandsCog):
    groups = (Group.COMMUNITY,)
    member_menu: ClassVar = {"Challenge to a duel": "duel challenge"}

    @commands.Cog.listener()
    async def on_press(self, interaction: discord.Interaction, control: str, state: str) -> None:
        match control:
            case Control.OPEN:
                # Without a stamp of its own, a second player's press would pass for a double click.
                press, stamp = CustomId.decode(state), str(interaction.id)
                if press.command in _AT_THE_LAVA and isinstance(press.guard, Ticket):
                    stamp = str(interaction.user.id)  # Each has one tap of it for each beat.
                await self.answer(interaction, replace(press, stamp=stamp))
            case Control.TAP:
                await self.answer(interaction, CustomId.decode(state), page=0)


async def setup(client: ForgeClient) -> None:
    await client.add_cog(Community(client))
