"""The forge, the hero and the dungeon, and the buttons that belong to one player."""

from collections.abc import Mapping
from typing import Any, ClassVar

import discord
from discord.ext import commands

from bot.discord.client import ForgeClient
from bot.discord.cog import CommandsCog
from bot.discord.incoming.interactions import turn_away
from bot.discord.ui.components import Control
from bot.discord.ui.custom_id import CustomId
from bot.framework.declaration import Group

_PAGES = (Control.PAGE, Control.TYPED_PAGE)
_NOT_YOURS = "That belongs to another player."
_UNKNOWN = "That button is from another release of Forgebot, and no longer works."


class Play(CommandsCog):
    groups = (Group.FORGE, Group.HERO, Group.DUNGEON)
    member_menu: ClassVar = {"Show hero": "hero"}

    @commands.Cog.listener()
    async def on_press(self, interaction: discord.Interaction, control: str, state: str) -> None:
        if control not in set(Control):
            await turn_away(interaction, _UNKNOWN)
        if control not in (Control.ACTION, *_PAGES, Control.MENU, Control.MEMBER):
            return
        owner, _, state = state.partition(":")
        if owner != str(interaction.user.id):
            await turn_away(interaction, _NOT_YOURS)
        elif control == Control.ACTION:
            # Play redraws its panel, and anything else is answered in a new message.
            press = CustomId.decode(state)
            await self.answer(interaction, press, page=0 if press.is_on_the_panel else None)
        elif control in _PAGES:
            page, _, state = state.partition(":")
            typed = control == Control.TYPED_PAGE
            await self.answer(interaction, CustomId.decode(state), int(page), typed=typed)
        elif control == Control.MENU:
            await self.answer(interaction, CustomId.decode(_picked(interaction)), page=0)
        else:
            press = CustomId.decode(f"{state} <@{_picked(interaction)}>")
            await self.answer(interaction, press, page=0)


def _picked(interaction: discord.Interaction) -> str:
    data: Mapping[str, Any] = interaction.data or {}
    return str(data["values"][0])


async def setup(client: ForgeClient) -> None:
    await client.add_cog(Play(client))
