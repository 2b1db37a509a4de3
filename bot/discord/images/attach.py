"""Pictures for embeds. They are drawn off the event loop, and Pillow is loaded for the first."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from io import BytesIO

import discord

from bot.discord import limits
from bot.messages.announcement import Placing
from bot.messages.reply import Tree
from bot.runtime.worker import Worker

_ARTIST = Worker()
"""One picture at a time, as each takes megabytes."""


@dataclass(frozen=True, slots=True)
class Picture:
    filename: str
    png: bytes
    alt_text: str

    def put_in(self, embed: discord.Embed) -> discord.File:
        """Returns the file that must go with the embed. It is good for one attempt to send it."""
        embed.set_image(url=f"attachment://{self.filename}")
        description = limits.shorten(self.alt_text, limits.ALT_TEXT)
        return discord.File(BytesIO(self.png), self.filename, description=description)


async def picture_of_tree(tree: Tree) -> Picture:
    from bot.discord.images.tree import draw_tree

    png = await _ARTIST.run(partial(draw_tree, tree))
    return Picture("tree.png", png, "The steps of this plan, drawn as a tree.")


async def picture_of_podium(title: str, podium: Sequence[Placing]) -> Picture:
    from bot.discord.images.podium import draw_podium

    png = await _ARTIST.run(partial(draw_podium, title, podium))
    places = (
        f"{place}. {placing.name}, {placing.points}" for place, placing in enumerate(podium, 1)
    )
    return Picture("podium.png", png, f"The podium, with points: {'; '.join(places)}.")
