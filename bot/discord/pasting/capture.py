"""Hands the game a pack that came in files or a form's boxes, and says what was not used."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import discord

from bot.discord import limits
from bot.discord.pasting.boxes import is_full, joined
from bot.discord.pasting.text_file import text_of
from bot.game import Game
from bot.messages.reply import Reply
from bot.messages.request import Request
from bot.text.bad_input import BadInput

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


class Handled(NamedTuple):
    request: Request
    """With the capture's text as `pasted`."""
    reply: Reply


async def handle(game: Game, request: Request, capture: Capture | None) -> Handled:
    """`Game.handle`, after any download. A capture that cannot be read is refused here."""
    if capture is None:
        return Handled(request, await game.handle(request))
    try:
        if capture.files:
            pasted, note = await _from_file(capture)
        else:
            pasted, note = _from_boxes(capture.boxes)
    except BadInput as refusal:
        return Handled(request, Reply(str(refusal), ok=False))
    request = request._replace(pasted=pasted)
    reply = await game.handle(request)
    return Handled(request, replace(reply, summary=f"{reply.summary} {note}") if note else reply)


async def _from_file(capture: Capture) -> tuple[str, str]:
    """The text, and a note for the player if one is due."""
    if len(capture.files) > 1:
        raise BadInput("Only one file can be read; attach the one with the inventory.")
    text = await text_of(capture.files[0])
    if capture.boxes:
        return text, _FILE_WINS
    return text, _FORM_SKIPPED if capture.skipped_form else ""


def _from_boxes(boxes: tuple[str, ...]) -> tuple[str, str]:
    text = joined(boxes)
    if not text.strip():
        raise BadInput("The form was empty; paste your pack into it, or attach a text file.")
    return text, _PROBABLY_CUT if is_full(boxes[-1]) else ""
