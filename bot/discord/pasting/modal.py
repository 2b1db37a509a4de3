"""The form into which a player pastes a pack: a slash command's options hold no line breaks."""

from collections.abc import Mapping

import discord
from discord.ui import FileUpload, Label, Modal, TextInput

from bot.discord import limits
from bot.discord.pasting.boxes import PASTE_BOXES
from bot.discord.ui.custom_id import CustomId
from bot.discord.ui.modals import form, form_id
from bot.messages.request import SLASH

FILE_BOX = "file"


def paste_form(command: str, options: Mapping[str, str]) -> Modal:
    """The options travel in the form's id. One that is too long for that gets a box of its own."""
    others = [_file_box()]
    in_id = dict(options)
    while len(form_id(CustomId(command, in_id))) > limits.CUSTOM_ID:
        name = max(in_id, key=lambda name: len(form_id(CustomId(command, {name: in_id[name]}))))
        others.append(_filled_box(name, in_id.pop(name)))
    first, *further = PASTE_BOXES[: limits.FORM_PARTS - len(others)]
    parts = [_first_box(first), *map(_further_box, further), *others]
    return form(SLASH + command, CustomId(command, in_id), parts)


def _first_box(custom_id: str) -> Label[Modal]:
    return Label(
        text="Your pack, a whole screen or a dumplog",
        description=f"A box holds {limits.FORM_TEXT} characters, and Discord drops the rest.",
        component=_paragraph(custom_id, "a - a +1 long sword (weapon in hand)\nb - 3 daggers"),
    )


def _further_box(custom_id: str) -> Label[Modal]:
    return Label(
        text="More, if the box above is full",
        description="Go on from the start of the line that was cut.",
        component=_paragraph(custom_id),
    )


def _paragraph(custom_id: str, placeholder: str | None = None) -> TextInput[Modal]:
    return TextInput(
        custom_id=custom_id,
        style=discord.TextStyle.paragraph,
        placeholder=placeholder,
        max_length=limits.FORM_TEXT,
        required=False,  # A file will do instead.
    )


def _file_box() -> Label[Modal]:
    return Label(
        text="Or a text file",
        description="The easiest way for a long capture. Not a screenshot.",
        component=FileUpload(custom_id=FILE_BOX, required=False),
    )


def _filled_box(option: str, value: str) -> Label[Modal]:
    box: TextInput[Modal] = TextInput(
        custom_id=option, default=value[: limits.FORM_TEXT], required=False
    )
    return Label(text=option.capitalize(), component=box)
