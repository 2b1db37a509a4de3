"""Slash commands for the dungeon."""

from bot.commands.framework.declaration import Group
from bot.discord import CommandGroupCog, ForgeClient


class Dungeon(CommandGroupCog):
    group = Group.DUNGEON


async def setup(client: ForgeClient) -> None:
    await client.add_cog(Dungeon(client))
