"""The button for typing an entry, which is anyone's to press, and the form that it opens."""

import re
from collections.abc import Iterator
from typing import Any, Self

import discord
from discord.ui import Button, DynamicItem, Item, Label, Modal, TextDisplay, TextInput, View

from bot.commands.night.enter import enter
from bot.discord import limits
from bot.discord.ui.custom_id import CustomId
from bot.discord.ui.embeds import as_markdown
from bot.discord.ui.modals import form, open_form

_LONGEST_ENTRY = 200


class EnterButton(DynamicItem[Button[View]], template=r"enter:(?P<ticket>.+)"):
    def __init__(self, ticket: str, row: int | None = None) -> None:
        super().__init__(Button(label="Type an entry", custom_id=f"enter:{ticket}"), row=row)
        self._ticket = ticket

    @classmethod
    async def from_custom_id(
        cls, _interaction: discord.Interaction, _item: Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(match["ticket"])

    async def callback(self, interaction: discord.Interaction) -> None:
        press = CustomId(enter.name, {}, guard=self._ticket)
        await open_form(interaction, form("Your entry", press, _parts(interaction.message)))


def _parts(pressed: discord.Message | None) -> Iterator[Item[Modal]]:
    # On a phone the form hides the message, and with it the hand.
    if pressed and pressed.embeds and (text := as_markdown(pressed.embeds[0])):
        yield TextDisplay(text[: limits.FORM_TEXT])
    yield Label(
        text="Entry",
        description="Letters from the hand. Brackets are forged first.",
        component=TextInput(custom_id="entry", placeholder="(x+y)+z", max_length=_LONGEST_ENTRY),
    )
    yield Label(
        text="Dips",
        description="How many times to dip the result in the lava.",
        component=TextInput(custom_id="dips", placeholder="0", max_length=2, required=False),
    )
