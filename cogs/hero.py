"""Slash commands for the hero and the pack."""

from bot.commands.framework.declaration import Group
from bot.discord import CommandGroupCog, ForgeClient


class Hero(CommandGroupCog):
    group = Group.HERO


async def setup(client: ForgeClient) -> None:
    await client.add_cog(Hero(client))
