"""Hands the game a pack that came in files or a form's boxes, and says what was not used."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import discord

from bot.discord import limits
from bot.discord.delivery import NETWORK_ERRORS
from bot.game import Game
from bot.messages.reply import Reply
from bot.messages.request import Request
from bot.text.bad_input import BadInput
from bot.text.parse.cleanup import FENCE
from bot.text.parse.screen_rows import FILE_TOO_LONG, MAX_FILE, text_of_file

log = logging.getLogger(__name__)

DOWNLOAD_SECONDS = 10.0

# Not a list of what is text: Discord may give a dumplog any type, or none.
_NOT_TEXT = ("image/", "video/", "audio/", "application/pdf", "application/zip")
_FORM_SKIPPED = "The form was not opened, as a file was attached."
_FILE_WINS = "The file takes the place of the text in the form."
_PROBABLY_CUT = (
    f"Your paste filled its box to the limit of {limits.FORM_TEXT} characters, so the rest was "
    "probably cut; attach the whole of it as a text file."
)


@dataclass(frozen=True, slots=True)
class Capture:
    """What a player copied from their game, as Discord delivered it."""

    files: tuple[discord.Attachment, ...] = ()
    boxes: tuple[str, ...] = ()
    """The form's paste boxes that are not empty."""
    skipped_form: bool = False
    """They asked for the form too, into which a command's file cannot be carried."""
    message: str | None = None
    """The text of a message that they chose, which is read if there is no file."""

    @classmethod
    def of(cls, message: discord.Message) -> Self:
        """Reads a message's text rather than a screenshot beside it."""
        files = (file for file in message.attachments if _is_text(file) or not message.content)
        return cls(tuple(files), message=message.content)


async def handle(game: Game, request: Request, capture: Capture | None) -> tuple[Request, Reply]:
    """Return the request with the capture's text, and its reply. Refuse what cannot be read."""
    if capture is None:
        return request, await game.handle(request)
    try:
        if capture.files:
            pasted, note = await _from_file(capture)
        elif capture.message is not None:
            pasted, note = _from_message(capture.message), ""
        else:
            pasted, note = _from_boxes(capture.boxes)
    except BadInput as refusal:
        return request, Reply(str(refusal), ok=False)
    request = request._replace(pasted=pasted)
    reply = await game.handle(request)
    return request, reply.followed_by(note)


async def _from_file(capture: Capture) -> tuple[str, str]:
    """Return the text, and a note for the player if one is due."""
    if len(capture.files) > 1:
        raise BadInput("Only one file can be read; attach the one with the inventory.")
    text = await _text_of(capture.files[0])
    if capture.boxes:
        return text, _FILE_WINS
    return text, _FORM_SKIPPED if capture.skipped_form else ""


def _from_message(text: str) -> str:
    if not (text := FENCE.sub("", text)).strip():
        raise BadInput("That message has no text or file; choose one that lists a pack.")
    return text


def _from_boxes(boxes: tuple[str, ...]) -> tuple[str, str]:
    text = _joined(boxes)
    if not text.strip():
        raise BadInput("The form was empty; paste your pack into it, or attach a text file.")
    return text, _PROBABLY_CUT if len(boxes[-1]) >= limits.FORM_TEXT else ""


def _joined(boxes: Sequence[str]) -> str:
    text = previous = ""
    for box in boxes:
        if len(previous) >= limits.FORM_TEXT:  # The only sign that Discord has cut a paste.
            # The cut fell anywhere. The player goes on from there, or copies that line again.
            cut_line = text.rpartition("\n")[2]
            if cut_line.strip() and box.startswith(cut_line):
                text = text.removesuffix(cut_line)
        elif text and not text.endswith("\n") and not box.startswith("\n"):
            text += "\n"
        text += box
        previous = box
    return text


def _is_text(file: discord.Attachment) -> bool:
    return not (file.content_type or "").startswith(_NOT_TEXT)


async def _text_of(file: discord.Attachment) -> str:
    """Read a file, keeping its spacing. Raises BadInput, before any download if it can."""
    if not _is_text(file):
        raise BadInput(
            "That file is not text, and screenshots cannot be read; "
            "copy the text from the game instead, and attach it as a .txt file."
        )
    if file.size > MAX_FILE:
        raise BadInput(FILE_TOO_LONG)
    data = await _download(file) if file.size else b""
    # Parsing a page takes long enough to hold up other players.
    text = await asyncio.to_thread(text_of_file, data)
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
