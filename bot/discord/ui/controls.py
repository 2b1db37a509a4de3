"""Chooses which of a reply's buttons and menus are shown, and where."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from discord import ui

from bot.discord import limits
from bot.discord.ui import components, markdown
from bot.discord.ui.custom_id import CustomId
from bot.discord.ui.layout import LONGEST_LEAD, MOST_HINTS, MOST_MENUS, Controls, Hint, Part
from bot.messages.blocks import Choices, MemberPicker
from bot.messages.buttons import Button, Suggestion
from bot.messages.reply import Reply
from bot.messages.request import SLASH, Platform

_ROW = limits.BUTTONS_IN_A_ROW
_EMPTY_WORDS = {"try", "or", "a", "an", "the"}


@dataclass(frozen=True, slots=True)
class Offer:
    """What one drawing of a reply offers to tap."""

    reply: Reply
    owner: int = 0
    """The id of the user who may press. An announcement has none."""
    stamp: str = ""
    prefix: str = SLASH

    def controls(self, first: Sequence[Part] = (), standing: Iterable[Button] = ()) -> Controls:
        """Buttons fill two rows at most. Those that are always there keep to the second."""
        if keypad := self.reply.keypad:
            picks, keys = (
                components.picks_of(keypad, self.stamp),
                components.keys_of(keypad, self.stamp),
            )
            menus = ([menu] for menu in self._menus())
            return Controls(rows=[*_two_rows(picks), *menus, [*keys, *first][:_ROW]])
        actions = self._buttons(self.reply.actions, self.owner)
        lower = [
            button
            for command, button in self._buttons(standing, self.owner).items()
            if command not in actions
        ]
        hints = [Hint(self._lead(hint), actions.pop(hint.command)) for hint in self._hints()]
        upper = [*self._answers(), *first, *actions.values()]
        lead = ""
        if hints and len(upper) < _ROW:  # A phone gives a button beside a hint a row to itself.
            lead, button = hints.pop()
            upper.insert(0, button)
        rows: Sequence[Sequence[Part]]
        rows = [upper, lower[:_ROW]] if len(upper) <= _ROW else _two_rows(upper + lower)
        return Controls(self._menus(), hints, lead, rows)

    def hints_to_write(self) -> list[Suggestion]:
        """Returns the suggestions that have no button. Past the first few, a label is enough."""
        offered = self._offered()
        return [
            hint
            for hint in self.reply.suggestions
            if hint.command not in offered or len(self._lead(hint)) > LONGEST_LEAD
        ]

    def _offered(self) -> list[str]:
        """Returns the commands of the actions for which there is surely room."""
        actions = () if self.reply.keypad else self.reply.actions
        return list(self._buttons(actions, self.owner))[:_ROW]

    def _hints(self) -> list[Suggestion]:
        offered = self._offered()
        by_command: dict[str, Suggestion] = {}
        for hint in self.reply.suggestions:
            if self.prefix == SLASH and not _adds_to_its_label(hint):
                break  # A later hint's button would otherwise come before this one's.
            if hint.command in offered and len(self._lead(hint)) <= LONGEST_LEAD:
                by_command.setdefault(hint.command, hint)
        return list(by_command.values())[:MOST_HINTS]

    def _lead(self, hint: Suggestion) -> str:
        """Whoever types commands is shown this one too. Others need no echo of its label."""
        if self.prefix != SLASH:
            return markdown.escape(hint.text(self.prefix))
        return "" if hint.lead.rstrip(":") == hint.label else markdown.escape(hint.lead)

    def _answers(self) -> Iterator[Part]:
        if invitation := self.reply.invitation:
            offered = {action.command for action in self.reply.actions}
            for user in invited_by(self.reply):
                own = offered if user == self.owner else ()
                answers = (each for each in invitation.buttons if each.command not in own)
                yield from self._buttons(answers, user).values()

    def _buttons(self, actions: Iterable[Button], presser: int) -> dict[str, ui.Button[Any]]:
        """Returns them by command, as Discord refuses a message in which an id comes twice."""
        buttons = {
            action.command: components.action_button(presser, self._press(action), action)
            for action in actions
            if presser or action.for_anyone
        }
        return {command: button for command, button in buttons.items() if fits(button)}

    def _menus(self) -> list[Part]:
        menus: list[Part] = []
        for block in self.reply.blocks if self.owner else ():
            if isinstance(block, MemberPicker):
                press = self._press(Button(block.label, block.command, block.guard))
                menus.append(components.member_picker(self.owner, block.label, press))
            elif isinstance(block, Choices) and (choices := self._choices(block)):
                menus.append(components.menu(self.owner, len(menus), block.label, choices))
        return menus[:MOST_MENUS]

    def _choices(self, menu: Choices) -> dict[str, Button]:
        choices = ((self._press(option).encode(), option) for option in menu.options)
        return {value: option for value, option in choices if len(value) <= limits.CHOICE_TEXT}

    def _press(self, action: Button) -> CustomId:
        return CustomId.of(action, "" if action.for_anyone else self.stamp, self.reply.pin)


def invited_by(reply: Reply) -> list[int]:
    """Returns the Discord ids of the player whom the reply asks for an answer."""
    keys = (key.partition(":") for key in reply.invitation.keys) if reply.invitation else ()
    return [int(user) for platform, _, user in keys if platform == Platform.DISCORD]


def fits(button: ui.Button[Any]) -> bool:
    return len(button.custom_id or "") <= limits.CUSTOM_ID


def _adds_to_its_label(hint: Suggestion) -> bool:
    lead, label = (
        set(re.findall(r"\w+", text.casefold())) for text in (hint.lead, hint.button.label)
    )
    return bool(lead - label - _EMPTY_WORDS)


def _two_rows(buttons: Sequence[Part]) -> list[Sequence[Part]]:
    return [buttons[:_ROW], buttons[_ROW : 2 * _ROW]]
