"""Chooses which of a reply's buttons and menus are shown, and where."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from typing import Any

from discord import ui

from bot.discord import limits
from bot.discord.ui import components, markdown
from bot.discord.ui.custom_id import CustomId
from bot.discord.ui.layout import LONGEST_LEAD, MOST_HINTS, MOST_MENUS, Controls, Hint, Widget
from bot.messages.blocks import Choices, MemberPicker
from bot.messages.buttons import Button, Suggestion
from bot.messages.reply import Reply
from bot.messages.request import SLASH, Platform

_ROW = limits.BUTTONS_IN_A_ROW
_EMPTY_WORDS = {"try", "or", "a", "an", "the"}


class Offer:
    """What one drawing of a reply offers to tap.

    `owner` is the id of the user who may press. An announcement has none.
    """

    def __init__(self, reply: Reply, owner: int = 0, stamp: str = "", prefix: str = SLASH) -> None:
        self._reply = reply
        self._owner = owner
        self._stamp = stamp
        self._prefix = prefix
        self._actions = {} if reply.keypad else self._buttons(reply.actions, owner)

    def controls(self, first: Sequence[Widget] = (), standing: Iterable[Button] = ()) -> Controls:
        """Buttons fill two rows at most. Those that are always there keep to the second."""
        if keypad := self._reply.keypad:
            picks = components.picks_of(keypad, self._stamp)
            keys = components.keys_of(keypad, self._stamp)
            menus = ([menu] for menu in self._menus())
            return Controls(rows=[*_two_rows(picks), *menus, [*keys, *first][:_ROW]])
        actions = dict(self._actions)
        lower = [*self._buttons(_except(standing, actions), self._owner).values()]
        hints = [Hint(self._lead(hint), actions.pop(hint.command)) for hint in self._hints()]
        upper = [*self._answers(), *first, *actions.values()]
        lead = ""
        if hints and len(upper) < _ROW:  # A phone gives a button beside a hint a row to itself.
            lead, button = hints.pop()
            upper.insert(0, button)
        rows: Sequence[Sequence[Widget]]
        rows = [upper, lower[:_ROW]] if len(upper) <= _ROW else _two_rows(upper + lower)
        return Controls(self._menus(), hints, lead, rows)

    def hints_to_write(self) -> list[Suggestion]:
        """Returns the suggestions that have no button. Past the first few, a label is enough."""
        return [hint for hint in self._reply.suggestions if not self._has_button(hint)]

    def _has_button(self, hint: Suggestion) -> bool:
        """Only the first row of actions is sure to have room."""
        return hint.command in [*self._actions][:_ROW] and len(self._lead(hint)) <= LONGEST_LEAD

    def _hints(self) -> list[Suggestion]:
        by_command: dict[str, Suggestion] = {}
        for hint in self._reply.suggestions:
            if self._prefix == SLASH and not _adds_to_its_label(hint):
                break  # A later hint's button would otherwise come before this one's.
            if self._has_button(hint):
                by_command.setdefault(hint.command, hint)
        return list(by_command.values())[:MOST_HINTS]

    def _lead(self, hint: Suggestion) -> str:
        """Whoever types commands is shown the command too."""
        return markdown.escape(hint.lead if self._prefix == SLASH else hint.text(self._prefix))

    def _answers(self) -> Iterator[Widget]:
        if invitation := self._reply.invitation:
            for user in invited_by(self._reply):
                own = self._actions if user == self._owner else ()
                yield from self._buttons(_except(invitation.buttons, own), user).values()

    def _buttons(self, actions: Iterable[Button], presser: int) -> dict[str, ui.Button[Any]]:
        """Returns them by command, as Discord refuses a message in which an id comes twice."""
        buttons = {
            action.command: components.action_button(presser, self._press(action), action)
            for action in actions
            if presser or action.for_anyone
        }
        return {command: button for command, button in buttons.items() if fits(button)}

    def _menus(self) -> list[Widget]:
        menus: list[Widget] = []
        for block in self._reply.blocks if self._owner else ():
            if isinstance(block, MemberPicker):
                press = self._press(Button(block.label, block.command, block.guard))
                menus.append(components.member_picker(self._owner, block.label, press))
            elif isinstance(block, Choices) and (choices := self._choices(block)):
                menus.append(components.menu(self._owner, len(menus), block.label, choices))
        return menus[:MOST_MENUS]

    def _choices(self, menu: Choices) -> dict[str, Button]:
        choices = ((self._press(option).encode(), option) for option in menu.options)
        return {value: option for value, option in choices if len(value) <= limits.CHOICE_TEXT}

    def _press(self, action: Button) -> CustomId:
        return CustomId.of(action, "" if action.for_anyone else self._stamp, self._reply.pin)


def invited_by(reply: Reply) -> list[int]:
    """Returns the Discord ids of the player whom the reply asks for an answer."""
    keys = (key.partition(":") for key in reply.invitation.keys) if reply.invitation else ()
    return [int(user) for platform, _, user in keys if platform == Platform.DISCORD]


def fits(button: ui.Button[Any]) -> bool:
    return len(button.custom_id or "") <= limits.CUSTOM_ID


def _except(buttons: Iterable[Button], commands: Container[str]) -> list[Button]:
    return [button for button in buttons if button.command not in commands]


def _adds_to_its_label(hint: Suggestion) -> bool:
    lead, label = (
        set(re.findall(r"\w+", text.casefold())) for text in (hint.lead, hint.button.label)
    )
    return bool(lead - label - _EMPTY_WORDS)


def _two_rows(buttons: Sequence[Widget]) -> list[Sequence[Widget]]:
    return [buttons[:_ROW], buttons[_ROW : 2 * _ROW]]
