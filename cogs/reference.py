"""Slash commands that look things up."""

from bot.commands.framework.declaration import Group
from bot.discord import CommandGroupCog, ForgeClient


class Reference(CommandGroupCog):
    group = Group.REFERENCE


async def setup(client: ForgeClient) -> None:
    await client.add_cog(Reference(client))
