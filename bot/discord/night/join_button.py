"""The button of a night's lobby, which is anyone's to press."""

import re
from typing import Any, Self

import discord
from discord.ui import Button, DynamicItem, Item, View

from bot.commands.night.join import join
from bot.discord.ui.custom_id import CustomId


class JoinButton(DynamicItem[Button[View]], template="join"):
    def __init__(self) -> None:
        super().__init__(Button(label="Join", style=discord.ButtonStyle.success, custom_id="join"))

    @classmethod
    async def from_custom_id(
        cls, _interaction: discord.Interaction, _item: Item[Any], _match: re.Match[str], /
    ) -> Self:
        return cls()

    async def callback(self, interaction: discord.Interaction) -> None:
        # Without a stamp of its own, a second player's press would pass for a double click.
        press = CustomId(join.name, stamp=str(interaction.id))
        interaction.client.dispatch("press", interaction, press, None)
