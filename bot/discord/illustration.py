"""Puts the picture of a crafting tree in an embed."""

import asyncio
from io import BytesIO

import discord

from bot.discord.tree_picture import draw_tree
from bot.reply import Tree

_FILENAME = "tree.png"
_ALT_TEXT = "The steps of this plan, drawn as a tree."


async def illustrate(embed: discord.Embed, tree: Tree) -> list[discord.File]:
    """Give the embed its picture, and return the files that must be sent with it."""
    png = await asyncio.to_thread(draw_tree, tree)
    embed.set_image(url=f"attachment://{_FILENAME}")
    return [discord.File(BytesIO(png), _FILENAME, description=_ALT_TEXT)]
