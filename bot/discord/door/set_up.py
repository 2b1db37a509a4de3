"""The private screen on which a moderator sets the game up.

A modal holds five components, and there are eight settings. So each has a menu or a button on a
message, and is saved by itself, through the command that a moderator could have typed.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import discord
from discord import ChannelType, SelectOption, ui

from bot.discord import limits
from bot.discord.ui.components import Control
from bot.discord.ui.custom_id import CustomId
from bot.discord.ui.layout import Widget, view_of
from bot.discord.ui.markdown import escape
from bot.discord.ui.modals import form
from bot.game import variant_titles
from bot.messages.reply import Reply

POST_WELCOME = "welcome"
WEEKLY = "weekly"
# A box's text travels in its button's id, as a form must open without waiting for storage.
LONGEST_TEXT = limits.CUSTOM_ID - len(f"{Control.SET_UP}:timezone:")

_FOR_NEWS = [ChannelType.text, ChannelType.news, ChannelType.voice, ChannelType.stage_voice]
_FOR_PLAY = [*_FOR_NEWS, ChannelType.forum, ChannelType.media]


class Field(NamedTuple):
    label: str
    if_empty: str = ""
    mention: str = ""
    """For a menu of channels or roles, how a command names one of them by its id."""
    advice: str = ""
    """For a box to type in, what it takes."""


FIELDS = {
    "channels": Field("Where the game is played", "Anywhere", "<#{}>"),
    "announce": Field("Where nights and news are told", "Nowhere yet", "<#{}>"),
    "moderators": Field("More moderators", "No others", "<@&{}>"),
    "hosts": Field("More hosts for game nights", "No others", "<@&{}>"),
    "ping": Field("Told when a night starts", "Nobody", "<@&{}>"),
    "variant": Field("New players start in"),
    "timezone": Field("Time zone", advice="A city or a zone, such as Berlin or America/New_York."),
    WEEKLY: Field(
        "Weekly night", "None", advice="A day and a time, such as friday 8pm. Empty it for none."
    ),
}


class Change(NamedTuple):
    name: str
    entered: Sequence[str]
    """The ids or the word that were picked, or the text that was typed."""

    @property
    def command(self) -> CustomId:
        text = ", ".join(map((FIELDS[self.name].mention or "{}").format, self.entered)) or "none"
        if self.name == WEEKLY:
            return CustomId("night", f"schedule {text}")
        return CustomId("config", {"setting": self.name, "value": text})


def set_up_screen(
    server: discord.Guild,
    settings: Mapping[str, Sequence[str]],
    outcome: tuple[Change, Reply] | None = None,
) -> ui.LayoutView:
    """Show what is set. A refused entry stays in its place, above the cause, to be corrected."""
    parts: list[Widget] = [ui.TextDisplay("## Set up\n-# Each change is saved at once.")]
    for name in filter(settings.__contains__, FIELDS):
        if outcome and outcome[0].name == name:
            change, reply = outcome
            parts += _field(server, name, settings[name] if reply.ok else change.entered)
            verdict = "-# Saved." if reply.ok else "**Not saved.**"
            parts.append(ui.TextDisplay(f"{verdict} {escape(reply.headline('This'))}"))
        else:
            parts += _field(server, name, settings[name])
    again = ui.Button[Any](
        label="Post the welcome here", custom_id=f"{Control.SET_UP}:{POST_WELCOME}"
    )
    return view_of(ui.Container(*parts, ui.ActionRow(again)))


def box_for(name: str, text: str) -> ui.Modal:
    field = FIELDS[name]
    box = ui.TextInput[ui.Modal](
        custom_id=name, default=text or None, max_length=LONGEST_TEXT, required=not field.if_empty
    )
    label = ui.Label[ui.Modal](text=field.label, description=field.advice, component=box)
    return form("Set up", CustomId(Control.SET_UP, {"setting": name}), [label])


def _field(server: discord.Guild, name: str, values: Sequence[str]) -> Iterator[Widget]:
    field, custom_id = FIELDS[name], f"{Control.SET_UP}:{name}"
    if field.advice:
        text = "".join(values)[:LONGEST_TEXT]
        label = limits.shorten(f"{field.label}: {text or field.if_empty}", limits.BUTTON_LABEL)
        yield ui.ActionRow(ui.Button(label=label, custom_id=f"{custom_id}:{text}"))
    else:
        yield ui.TextDisplay(f"**{field.label}**")
        yield ui.ActionRow(_menu(server, name, values, custom_id))


def _menu(server: discord.Guild, name: str, values: Sequence[str], custom_id: str) -> Widget:
    """A channel or a role that the server has deleted is left out."""
    if name == "variant":
        options = [
            SelectOption(label=title, value=key, default=key in values)
            for key, title in variant_titles().items()
        ]
        return ui.Select(custom_id=custom_id, options=options)
    is_single, ids = name == "announce", list(map(int, values))
    common: dict[str, Any] = {
        "custom_id": custom_id,
        "placeholder": FIELDS[name].if_empty,
        "min_values": 1 if is_single else 0,
        "max_values": 1 if is_single else limits.CHOICES,
    }
    if name not in ("channels", "announce"):
        return ui.RoleSelect(default_values=list(filter(None, map(server.get_role, ids))), **common)
    kinds = _FOR_NEWS if is_single else _FOR_PLAY
    chosen = [each for each in map(server.get_channel, ids) if each and each.type in kinds]
    return ui.ChannelSelect(channel_types=kinds, default_values=chosen, **common)
