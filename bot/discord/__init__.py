"""The Discord adapter: slash commands and `!` messages in, embeds out."""

from bot.discord.client import ForgeClient
from bot.discord.cog import CommandGroupCog
from bot.discord.service import serve

__all__ = ["CommandGroupCog", "ForgeClient", "serve"]
