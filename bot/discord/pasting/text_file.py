"""Reads the text of a file that a player attached: a captured screen or a dumplog."""

import asyncio
import logging

import discord

from bot.discord.delivery import NETWORK_ERRORS
from bot.text.bad_input import BadInput
from bot.text.screen.entries import MAX_SCREEN

log = logging.getLogger(__name__)

# The lines of a curses window take three bytes a character. The game counts the characters.
MAX_BYTES = 3 * MAX_SCREEN
DOWNLOAD_SECONDS = 10.0

# Not a list of what is text: Discord may give a dumplog any type, or none.
_NOT_TEXT = ("image/", "video/", "audio/", "application/pdf", "application/zip")


async def text_of(file: discord.Attachment) -> str:
    """The text, with its spacing. Raises BadInput, before any download if it can."""
    if (file.content_type or "").startswith(_NOT_TEXT):
        raise BadInput(
            "That file is not text, and screenshots cannot be read; "
            "copy the text from the game instead, and attach it as a .txt file."
        )
    if file.size > MAX_BYTES:
        raise BadInput(
            f"That file is too long; keep it within {MAX_SCREEN} characters, "
            "or attach only the part with the inventory."
        )
    data = await _download(file) if file.size else b""
    text = data.decode("utf-8-sig", errors="replace")
    if not text.strip():
        raise BadInput("That file is empty; copy the game's text into it and attach it again.")
    return text


async def _download(file: discord.Attachment) -> bytes:
    try:
        async with asyncio.timeout(DOWNLOAD_SECONDS):
            return await file.read()
    except (TimeoutError, discord.HTTPException, *NETWORK_ERRORS) as error:
        # Only the type: the message may quote the signed URL, which opens the file to anyone.
        log.warning("An attached file could not be downloaded (%s).", type(error).__name__)
        raise BadInput("That file could not be fetched from Discord; attach it again.") from error
