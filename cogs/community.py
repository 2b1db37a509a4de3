"""Slash commands for what a realm shares."""

from bot.commands.framework.declaration import Group
from bot.discord import CommandGroupCog, ForgeClient


class Community(CommandGroupCog):
    group = Group.COMMUNITY


async def setup(client: ForgeClient) -> None:
    await client.add_cog(Community(client))
