"""Slash commands about the bot and the rules in play."""

from bot.commands.framework.declaration import Group
from bot.discord import CommandGroupCog, ForgeClient


class Meta(CommandGroupCog):
    group = Group.META


async def setup(client: ForgeClient) -> None:
    await client.add_cog(Meta(client))
