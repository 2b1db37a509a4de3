"""Draws buttons and menus. All their state is in their ids, so they work for as long as they show.

The client hands each press to the cogs as a `Control` and the rest of its id. Messages outlive
releases, so the form of an id must never change.
"""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from typing import Any

from discord import ButtonStyle, SelectOption, ui

from bot.discord import limits
from bot.discord.emoji import emoji_of
from bot.discord.ui.custom_id import CustomId
from bot.messages.buttons import Button, Keypad, Style
from bot.messages.request import Ticket

_STYLES = {
    Style.PLAIN: ButtonStyle.secondary,
    Style.PRIMARY: ButtonStyle.primary,
    Style.DESTROYS: ButtonStyle.danger,
    Style.DEADLY: ButtonStyle.danger,
}
# Not everyone can tell red from the rest, and a menu has no colours.
_WARNINGS = {Style.DESTROYS: "\N{FIRE}", Style.DEADLY: "\N{SKULL}"}


class Control(StrEnum):
    """The start of an id. The first five go on with their owner, and the rest are anyone's."""

    ACTION = "do"
    PAGE = "page"
    TYPED_PAGE = "leaf"
    """Of the answer to a typed command, which is laid out differently."""
    MENU = "menu"
    MEMBER = "member"
    TAP = "tap"
    """Its private answer replaces the message."""
    OPEN = "open"
    """Its answer is a new message."""
    PLAY = "play"
    SET_UP = "setup"


def action_button(owner: int, press: CustomId, action: Button) -> ui.Button[Any]:
    start = Control.OPEN if action.for_anyone else f"{Control.ACTION}:{owner}"
    button = _button(action.label, f"{start}:{press.encode()}", _STYLES[action.style])
    button.emoji = _WARNINGS.get(action.style) or emoji_of(action.item)
    return button


def page_buttons(
    owner: int, press: CustomId, page: int, pages: int, *, typed: bool = False
) -> Iterator[ui.Button[Any]]:
    start = Control.TYPED_PAGE if typed else Control.PAGE
    for label, to in (("Previous", page - 1), ("Next", page + 1)):
        button = _button(label, f"{start}:{owner}:{to}:{press.encode()}")
        button.disabled = not 0 <= to < pages
        yield button


def menu(owner: int, number: int, label: str, choices: Mapping[str, Button]) -> ui.Select[Any]:
    """`choices` are by their encoded presses, and `number` tells a message's menus apart."""
    options = [
        SelectOption(
            label=limits.shorten(choice.label, limits.CHOICE_TEXT),
            value=value,
            description=limits.shorten(choice.description, limits.CHOICE_TEXT) or None,
            emoji=_WARNINGS.get(choice.style) or emoji_of(choice.item),
        )
        for value, choice in choices.items()
    ]
    return ui.Select(
        custom_id=f"{Control.MENU}:{owner}" + (f":{number}" if number else ""),
        placeholder=limits.shorten(label, limits.PLACEHOLDER),
        options=options[: limits.CHOICES],
    )


def member_picker(owner: int, label: str, press: CustomId) -> ui.UserSelect[Any]:
    custom_id = f"{Control.MEMBER}:{owner}:{press.encode()}"
    return ui.UserSelect(custom_id=custom_id, placeholder=limits.shorten(label, limits.PLACEHOLDER))


def ways_to_enter(ticket: str) -> list[ui.Button[Any]]:
    """Returns the buttons under an open hand, or none without a ticket."""
    if not ticket:
        return []
    forge, look_up = (CustomId(word, guard=Ticket(ticket)).encode() for word in ("forge", "hand"))
    return [
        _button("Forge", f"{Control.OPEN}:{forge}", ButtonStyle.primary),
        _button("Recipes", f"{Control.OPEN}:{look_up}"),
    ]


def picks_of(keypad: Keypad, stamp: str) -> list[ui.Button[Any]]:
    return [_key(pick, stamp, ButtonStyle.primary) for pick in keypad.picks]


def keys_of(keypad: Keypad, stamp: str) -> Iterator[ui.Button[Any]]:
    if keypad.submit:
        yield _key(keypad.submit, stamp, ButtonStyle.success)
    yield from (_key(button, stamp, ButtonStyle.secondary) for button in keypad.corrections)
    yield _button(keypad.look_up.label, f"{Control.OPEN}:{CustomId.of(keypad.look_up).encode()}")


def _key(key: Button, stamp: str, style: ButtonStyle) -> ui.Button[Any]:
    button = _button(key.label, f"{Control.TAP}:{CustomId.of(key, stamp).encode()}", style)
    button.emoji = emoji_of(key.item)
    return button


def _button(
    label: str, custom_id: str, style: ButtonStyle = ButtonStyle.secondary
) -> ui.Button[Any]:
    label = limits.shorten(label, limits.BUTTON_LABEL)
    return ui.Button(label=label, custom_id=custom_id, style=style)
