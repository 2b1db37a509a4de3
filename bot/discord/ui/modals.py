"""Forms that survive a restart: the id holds a command, and each box is named after an option."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

import discord
from discord.ui import Item, Modal

from bot.discord.delivery import reply_may_be_lost
from bot.discord.ui.custom_id import CustomId

_ID_PREFIX = "form:"


class Submission(NamedTuple):
    asked: CustomId
    """It has the options from the form's id, and those from the boxes that were filled in."""
    files: tuple[discord.Attachment, ...]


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


def read_form(interaction: discord.Interaction) -> Submission:
    data: Mapping[str, Any] = interaction.data or {}
    press = CustomId.decode(data["custom_id"].removeprefix(_ID_PREFIX))
    boxes = [part["component"] for part in data["components"] if "component" in part]
    filled = {box["custom_id"]: box["value"] for box in boxes if box.get("value")}
    # discord.py builds these only for a form that it remembers, and it is given none to remember.
    uploads = data.get("resolved", {}).get("attachments", {}).values()
    files = tuple(discord.Attachment(data=file, state=interaction._state) for file in uploads)
    return Submission(replace(press, arguments=press.options | filled), files)
