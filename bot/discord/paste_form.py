"""The form into which a player pastes a pack: a slash command's options hold no line breaks."""

from collections.abc import Mapping

import discord
from discord.ui import Label, Modal, TextInput

from bot.commands.arguments import MAX_LIST
from bot.discord import limits
from bot.discord.forms import PASTE_BOX, form, form_id
from bot.discord.press import Press
from bot.discord.spelling import SLASH


def paste_form(command: str, options: Mapping[str, str]) -> Modal:
    """The options travel in the form's id. One that is too long for that gets a box of its own."""
    pack: TextInput[Modal] = TextInput(
        custom_id=PASTE_BOX,
        style=discord.TextStyle.paragraph,
        placeholder="a - a +1 long sword (weapon in hand)\nb - 3 daggers",
        max_length=min(MAX_LIST, limits.FORM_TEXT),
    )
    boxes: list[Label[Modal]] = [Label(text="Your pack, as the game lists it", component=pack)]
    in_id = dict(options)
    while len(form_id(Press(command, in_id))) > limits.CUSTOM_ID:
        name = max(in_id, key=lambda name: len(form_id(Press(command, {name: in_id[name]}))))
        boxes.append(_filled_box(name, in_id.pop(name)))
    return form(SLASH + command, Press(command, in_id), boxes)


def _filled_box(option: str, value: str) -> Label[Modal]:
    box: TextInput[Modal] = TextInput(
        custom_id=option, default=value[: limits.FORM_TEXT], required=False
    )
    return Label(text=option.capitalize(), component=box)
