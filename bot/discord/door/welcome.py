"""The one message that the bot posts on joining a server, with its Play and Set up buttons."""

import logging
from datetime import timedelta
from functools import partial

import discord
from discord.ui import ActionRow, Button, Container, LayoutView, TextDisplay

from bot.discord.delivery import with_retries
from bot.discord.ui.components import Control
from bot.discord.ui.layout import view_of
from bot.registry import REGISTRY

log = logging.getLogger(__name__)

# Discord remembers a nonce for "a few minutes", and after that could not stop a second welcome.
JUST_JOINED = timedelta(minutes=2)

_TEXT = (
    "## Welcome to the forge\n"
    "Explore the dungeon, and forge what you find. The aim is to make every piece there is, "
    "each finer than your friends'."
)


def welcome() -> LayoutView:
    row = ActionRow[LayoutView](
        Button(label="Play", custom_id=Control.PLAY.value, style=discord.ButtonStyle.success)
    )
    text = _TEXT
    if REGISTRY.find("config"):
        row.add_item(Button(label="Set up", custom_id=Control.SET_UP.value))
        text += "\n-# Set up is for moderators."
    return view_of(Container(TextDisplay(text), row, accent_colour=discord.Colour.orange()))


async def greet(server: discord.Guild) -> None:
    """Welcome a server that has just added the bot. A login can report an old one as joined."""
    joined = server.me.joined_at
    if joined is None or discord.utils.utcnow() - joined > JUST_JOINED:
        return
    channels = (server.system_channel, *server.text_channels)
    if (channel := next((each for each in channels if each and _is_open(each)), None)) is None:
        return
    # Every process that hears of this joining sends the same nonce, and Discord posts only one.
    nonce = f"{server.id:x}{int(joined.timestamp()):x}"  # At most 25 characters.
    try:
        await with_retries(partial(channel.send, view=welcome(), nonce=nonce))
    except discord.HTTPException as error:
        log.info("Server %s refused the welcome (code %s).", server.id, error.code)


def _is_open(channel: discord.TextChannel) -> bool:
    granted = channel.permissions_for(channel.guild.me)
    return granted.view_channel and granted.send_messages
