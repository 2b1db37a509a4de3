"""Forms that survive a restart: the id holds a command, and each box is named after an option.

The exceptions are the paste form's own boxes and its file, which make a `Capture`.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

import discord
from discord.ui import Item, Modal

from bot.discord.delivery import reply_may_be_lost
from bot.discord.pasting.boxes import PASTE_BOXES
from bot.discord.pasting.capture import Capture
from bot.discord.ui.custom_id import CustomId

_ID_PREFIX = "form:"


class Submission(NamedTuple):
    press: CustomId
    capture: Capture | None


def form_id(press: CustomId) -> str:
    return _ID_PREFIX + press.encode()


def form(title: str, press: CustomId, parts: Iterable[Item[Any]]) -> Modal:
    modal = Modal(title=title, custom_id=form_id(press))
    for part in parts:
        modal.add_item(part)
    # discord.py would keep a running form for ever: Discord does not report one that is dismissed.
    modal.stop()
    return modal


async def open_form(interaction: discord.Interaction, modal: Modal) -> None:
    """A form cannot follow a deferral, so nothing slow may come before this."""
    with reply_may_be_lost(interaction.channel_id):
        await interaction.response.send_modal(modal)


def submission_in(interaction: discord.Interaction) -> Submission | None:
    if interaction.type is not discord.InteractionType.modal_submit:
        return None
    data: Mapping[str, Any] = interaction.data or {}
    press = CustomId.decode(data["custom_id"].removeprefix(_ID_PREFIX))
    if isinstance(press.arguments, str):
        return None  # `form` did not make it.
    boxes = [part["component"] for part in data["components"] if "component" in part]
    filled = {box["custom_id"]: box["value"] for box in boxes if box.get("value")}
    capture = None
    if any(box["custom_id"] in PASTE_BOXES for box in boxes):
        pasted = tuple(filled.pop(name) for name in PASTE_BOXES if name in filled)
        capture = Capture(_uploads(interaction, data), pasted)
    return Submission(replace(press, arguments={**press.arguments, **filled}), capture)


def _uploads(
    interaction: discord.Interaction, data: Mapping[str, Any]
) -> tuple[discord.Attachment, ...]:
    # discord.py builds these only for a form that it remembers, and it is given none to remember.
    files = data.get("resolved", {}).get("attachments", {}).values()
    return tuple(discord.Attachment(data=file, state=interaction._state) for file in files)
