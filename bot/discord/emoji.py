"""Keeps items' icons uploaded as application emoji. An item without one is shown as plain text.

Nothing is ever deleted, because another release may be running, and old messages show old icons.
"""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus

import discord

from bot.discord.delivery import NETWORK_ERRORS
from bot.messages.icons import Icon, Subject, all_icons, icon_of

log = logging.getLogger(__name__)

VERSION = 1
"""That of the drawings. An emoji's image cannot be changed, so a new drawing needs a new name."""
CHECK_SECONDS = 600

_uploaded: dict[Icon, discord.PartialEmoji] = {}
"""A process serves one application."""


def emoji_of(item: Subject) -> discord.PartialEmoji | None:
    """Returns the item's icon, or None while Discord does not have it. `str` gives its markup."""
    return _uploaded.get(icon_of(item)) if item else None


def name_of(icon: Icon) -> str:
    """A screen reader says this name, so it is made of words."""
    return f"{icon.material}_{icon.category}_{VERSION}".replace(" ", "_")


@asynccontextmanager
async def icons_kept(client: discord.Client) -> AsyncIterator[None]:
    """Uploads in the background, so that the bot answers meanwhile."""
    keeping = asyncio.create_task(_keep_uploaded(client))
    try:
        yield
    finally:
        keeping.cancel()
        await asyncio.wait([keeping])
        _uploaded.clear()


async def upload_missing(client: discord.Client) -> None:
    """Uploads one icon at a time, while discord.py waits out each rate limit."""
    icons = all_icons()
    await _look_up(client, icons)
    for icon in icons:
        if icon in _uploaded:
            continue
        png = await asyncio.to_thread(_draw, icon)
        try:
            emoji = await client.create_application_emoji(name=name_of(icon), image=png)
        except discord.HTTPException as error:
            if error.status == HTTPStatus.BAD_REQUEST:  # Another process may have taken the name.
                await _look_up(client, icons)
            if icon not in _uploaded:
                raise
        else:
            _uploaded[icon] = discord.PartialEmoji(name=emoji.name, id=emoji.id)


async def _keep_uploaded(client: discord.Client) -> None:
    """Checks again and again, which retries a failure and replaces an icon deleted by hand."""
    reported = None
    while True:
        cause = None
        try:
            await upload_missing(client)
        except discord.HTTPException as error:
            cause = f"HTTP {error.status}, code {error.code}"
        except NETWORK_ERRORS as error:
            cause = type(error).__name__
        if cause and cause != reported:
            log.warning("Some items may lack icons (%s); the bot keeps trying.", cause)
        reported = cause
        await asyncio.sleep(CHECK_SECONDS)


def _draw(icon: Icon) -> bytes:
    from bot.discord.images.icons import draw_icon  # Most starts need no Pillow.

    return draw_icon(icon)


async def _look_up(client: discord.Client, icons: list[Icon]) -> None:
    ids = {emoji.name: emoji.id for emoji in await client.fetch_application_emojis()}
    _uploaded.clear()
    for icon in icons:
        if (name := name_of(icon)) in ids:
            _uploaded[icon] = discord.PartialEmoji(name=name, id=ids[name])
