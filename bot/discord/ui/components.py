"""Buttons and menus. All their state is in their ids, so they work for as long as they are shown.

A click by the owner becomes the client's `press` event, with the page to show in place, if any.
"""

import re
from collections.abc import Sequence
from typing import Any, Self

import discord
from discord.ui import Button, DynamicItem, Item, Select, View

from bot.discord import limits
from bot.discord.delivery import reply_may_be_lost
from bot.discord.ui.custom_id import CustomId

_ACTION_ROW, _PAGING_ROW, _MENU_ROW, _STANDING_ROW, _INVITATION_ROW = range(5)
_NOT_YOURS = "That belongs to another player; give the command yourself to get your own."


class ActionButton(DynamicItem[Button[View]], template=r"do:(?P<owner>\d+):(?P<press>(?s:.+))"):
    """Runs a command. Play replaces its message, and anything else is answered in a new one."""

    def __init__(
        self,
        owner: int,
        press: CustomId,
        label: str = "",
        *,
        deadly: bool = False,
        standing: bool = False,
        invited: bool = False,
    ) -> None:
        row = _STANDING_ROW if standing else _ACTION_ROW
        style = discord.ButtonStyle.secondary if standing else discord.ButtonStyle.primary
        super().__init__(
            Button(
                label=limits.shorten(label, limits.BUTTON_LABEL),
                style=discord.ButtonStyle.danger if deadly else style,
                emoji="\N{SKULL}" if deadly else None,  # Not everyone can tell red from the rest.
                custom_id=f"do:{owner}:{press.encode()}",
            ),
            row=_INVITATION_ROW if invited else row,
        )
        self._owner, self._press = owner, press

    @classmethod
    async def from_custom_id(
        cls, _interaction: discord.Interaction, _item: Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(int(match["owner"]), CustomId.decode(match["press"]))

    async def callback(self, interaction: discord.Interaction) -> None:
        page = 0 if self._press.plays_a_hero else None
        await _pass_on(interaction, self._owner, self._press, page)


class PageButton(
    DynamicItem[Button[View]], template=r"page:(?P<owner>\d+):(?P<page>-?\d+):(?P<press>(?s:.+))"
):
    """Runs a look-up again, and shows another page of it."""

    def __init__(
        self, owner: int, press: CustomId, page: int, label: str = "", *, disabled: bool = False
    ) -> None:
        custom_id = f"page:{owner}:{page}:{press.encode()}"
        super().__init__(
            Button(label=label, custom_id=custom_id, disabled=disabled), row=_PAGING_ROW
        )
        self._owner, self._press, self._page = owner, press, page

    @classmethod
    async def from_custom_id(
        cls, _interaction: discord.Interaction, _item: Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(int(match["owner"]), CustomId.decode(match["press"]), int(match["page"]))

    async def callback(self, interaction: discord.Interaction) -> None:
        await _pass_on(interaction, self._owner, self._press, self._page)


class Menu(DynamicItem[Select[View]], template=r"menu:(?P<owner>\d+)"):
    """Replaces its message with the look-up that is chosen."""

    def __init__(
        self, owner: int, choices: Sequence[tuple[CustomId, str]] = (), label: str = "Turn to…"
    ) -> None:
        options = [
            discord.SelectOption(
                label=limits.shorten(label, limits.CHOICE_TEXT), value=press.encode()
            )
            for press, label in choices[: limits.CHOICES]
        ]
        super().__init__(
            Select(custom_id=f"menu:{owner}", placeholder=label, options=options),
            row=_MENU_ROW,
        )
        self._owner = owner

    @classmethod
    async def from_custom_id(
        cls, _interaction: discord.Interaction, _item: Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(int(match["owner"]))

    async def callback(self, interaction: discord.Interaction) -> None:
        (chosen,) = self.item.values
        await _pass_on(interaction, self._owner, CustomId.decode(chosen), page=0)


async def _pass_on(
    interaction: discord.Interaction, owner: int, press: CustomId, page: int | None
) -> None:
    if interaction.user.id == owner:
        interaction.client.dispatch("press", interaction, press, page)
        return
    with reply_may_be_lost(interaction.channel_id):
        await interaction.response.send_message(_NOT_YOURS, ephemeral=True)
