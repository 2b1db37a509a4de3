"""Prints the README's picture, as the bot draws it for Discord. `make docs` runs it."""

import asyncio
import sys
import tempfile

from bot.discord.images.tree import draw_tree
from bot.game import Game
from bot.settings import Settings
from tests.support.chat import Chat

LINE = "plan mithril katana from 2 mithril short swords"


async def main():
    with tempfile.TemporaryDirectory() as folder:
        async with Game.open(Settings(database_url=f"sqlite:///{folder}/game.db")) as game:
            reply = await Chat(game).send(LINE)
    sys.stdout.buffer.write(draw_tree(reply.tree))


if __name__ == "__main__":
    asyncio.run(main())
