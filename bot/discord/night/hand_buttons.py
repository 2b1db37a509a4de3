"""The buttons of an open hand, and of a draft of an entry. Each id holds its round's ticket.

They name no owner: a hand's are anyone's to press, and only its builder can see a draft.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Self

import discord
from discord import ButtonStyle
from discord.ui import Button, DynamicItem, Item, View

from bot.commands.night.tapping import RECIPES, START
from bot.discord import limits
from bot.discord.night.entry_modal import EnterButton
from bot.discord.ui.custom_id import CustomId
from bot.messages import reply

# The picks take two rows, and the menu the third.
_CONTROL_ROW = 3


class HandButton(DynamicItem[Button[View]], template=r"(?P<answer>tap|open):(?P<press>(?s:.+))"):
    """Runs a command, whose private answer replaces the message or else opens a new one."""

    def __init__(
        self,
        press: CustomId,
        label: str = "",
        style: ButtonStyle = ButtonStyle.secondary,
        row: int = _CONTROL_ROW,
        *,
        in_place: bool,
    ) -> None:
        custom_id = f"{'tap' if in_place else 'open'}:{press.encode()}"
        label = limits.shorten(label, limits.BUTTON_LABEL)
        super().__init__(Button(label=label, style=style, custom_id=custom_id), row=row)
        self._press, self._in_place = press, in_place

    @classmethod
    async def from_custom_id(
        cls, _interaction: discord.Interaction, _item: Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(CustomId.decode(match["press"]), in_place=match["answer"] == "tap")

    async def callback(self, interaction: discord.Interaction) -> None:
        interaction.client.dispatch(
            "press", interaction, self._press, 0 if self._in_place else None
        )


def ways_to_enter(ticket: str, *, shows_the_hand: bool) -> Iterator[Item[Any]]:
    """The form hides the chat and repeats only its own message, which must have the hand."""
    for button, style in ((START, ButtonStyle.success), (RECIPES, ButtonStyle.secondary)):
        press = CustomId.of(replace(button, guard=ticket))
        yield HandButton(press, button.label, style, in_place=False)
    if shows_the_hand:
        yield EnterButton(ticket, _CONTROL_ROW)


def keys_of(keypad: reply.Keypad, stamp: str) -> Iterator[HandButton]:
    def key(button: reply.Button, style: ButtonStyle, row: int = _CONTROL_ROW) -> HandButton:
        return HandButton(CustomId.of(button, stamp), button.label, style, row, in_place=True)

    for number, pick in enumerate(keypad.picks):
        yield key(pick, ButtonStyle.primary, number // limits.BUTTONS_IN_A_ROW)
    if keypad.submit:
        yield key(keypad.submit, ButtonStyle.success)
    yield from (key(button, ButtonStyle.secondary) for button in keypad.corrections)
    yield HandButton(CustomId.of(keypad.look_up), keypad.look_up.label, in_place=False)
