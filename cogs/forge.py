"""Slash commands for work at the forge."""

from bot.commands.framework.declaration import Group
from bot.discord import CommandGroupCog, ForgeClient


class Forge(CommandGroupCog):
    group = Group.FORGE


async def setup(client: ForgeClient) -> None:
    await client.add_cog(Forge(client))
