"""Slash commands for moderators."""

from bot.commands.framework.declaration import Group
from bot.discord import CommandGroupCog, ForgeClient


class Moderation(CommandGroupCog):
    group = Group.MODERATION


async def setup(client: ForgeClient) -> None:
    await client.add_cog(Moderation(client))
