"""The base of every cog, which turns the commands' declarations into slash commands.

It is not in `cogs/`, because loading an extension runs its module afresh.
"""

import asyncio
import inspect
from collections.abc import Callable, Coroutine, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, ClassVar

import discord
from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from bot.discord import limits
from bot.discord.client import ForgeClient
from bot.discord.incoming import requests
from bot.discord.incoming.capture import Capture
from bot.discord.incoming.interactions import answer_interaction
from bot.discord.ui.custom_id import CustomId
from bot.framework.declaration import ACTION, Argument, Command, Group, Picker, Shape
from bot.framework.formatting import SlashRow
from bot.messages.request import SLASH
from bot.registry import REGISTRY

SlashCommand = app_commands.Command[Any, ..., None]
TopLevel = SlashCommand | app_commands.Group
Option = tuple[Argument, object]
"""An option of a slash command, and the type that discord.py converts it to."""

# Autocomplete cannot be deferred, and Discord drops a list that takes three seconds.
AUTOCOMPLETE_SECONDS = 2.0
_PICKED = {
    Picker.USER: discord.User,
    Picker.CHANNEL: discord.TextChannel | discord.ForumChannel | discord.VoiceChannel,
    Picker.ROLE: discord.Role,
}


class CommandsCog(commands.Cog):
    """Offers each of the registry's commands in `groups` as a slash command."""

    groups: ClassVar[tuple[Group, ...]]
    member_menu: ClassVar[Mapping[str, str]] = {}
    """For each entry in a member's context menu, the command that is given them as its `user`."""

    def __init__(self, client: ForgeClient) -> None:
        self.client = client
        self._rows = [row for row in REGISTRY.slash_rows.values() if row.first.group in self.groups]
        self._menus = list(self.context_menus())

    async def cog_load(self) -> None:
        tree = self.client.tree
        for row in self._rows:
            slash, (name, _, subcommand) = self._runnable(row), row.path.partition(" ")
            if not subcommand:
                tree.add_command(self.restricted(slash, row.first))
                continue
            if not isinstance(group := tree.get_command(name), app_commands.Group):
                group = app_commands.Group(name=name, description=f"The {name} commands.")
                tree.add_command(self.restricted(group, row.first))
            group.add_command(slash)
        for menu in self._menus:
            tree.add_command(menu)

    async def cog_unload(self) -> None:
        tree = self.client.tree
        for row in self._rows:
            name, _, subcommand = row.path.partition(" ")
            if isinstance(group := tree.get_command(name), app_commands.Group):
                group.remove_command(subcommand)
                if group.commands:  # They may be another cog's.
                    continue
            tree.remove_command(name)
        for menu in self._menus:
            tree.remove_command(menu.name, type=menu.type)

    def context_menus(self) -> Iterator[app_commands.ContextMenu]:
        for label, name in self.member_menu.items():
            yield from (self._on_member(label, c) for c in REGISTRY.runnable if c.name == name)

    def restricted(self, slash: TopLevel, _command: Command) -> TopLevel:
        """Says who is shown a command or a group, given the first command in it."""
        return slash

    def options_of(self, row: SlashRow) -> list[Option]:
        replaceable = {argument.fills for argument in row.arguments}
        return [
            (replace(each, required=False) if each.name in replaceable else each, _type_of(each))
            for each in row.arguments
        ]

    async def run(
        self, interaction: discord.Interaction, command: Command, options: dict[str, object]
    ) -> None:
        await self.answer(interaction, as_requested(command, options.items()))

    async def answer(
        self,
        interaction: discord.Interaction,
        asked: CustomId,
        page: int | None = None,
        capture: Capture | None = None,
        *,
        aside: bool = False,
        typed: bool = False,
    ) -> None:
        """Answer a slash command, a press or a form. A `page` replaces the pressed message."""
        request = requests.request_of(interaction, self.client.settings, asked, page)
        if typed:
            prefix, private = self.client.settings.prefix, SLASH if interaction.guild else ""
            request = request._replace(prefix=prefix, private_prefix=private)
        self.client.answer_before_closing()
        await answer_interaction(interaction, self.client.game, request, page, capture, aside=aside)

    def _on_member(self, label: str, command: Command) -> app_commands.ContextMenu:
        async def callback(interaction: discord.Interaction, user: discord.User) -> None:
            await self.run(interaction, command, {"user": user})

        return app_commands.ContextMenu(name=label, callback=callback)

    def _runnable(self, row: SlashRow) -> SlashCommand:
        async def callback(interaction: discord.Interaction, **given: object) -> None:
            command = row.take_action(given)
            await self.run(interaction, command, given)

        options = self.options_of(row)
        # discord.py learns a command's options only from its callback's signature.
        first = inspect.Parameter("interaction", inspect.Parameter.POSITIONAL_ONLY)
        signature = inspect.Signature([first, *(_parameter(*option) for option in options)])
        callback.__signature__ = signature  # type: ignore[attr-defined]
        descriptions = {argument.name: argument.help for argument, _ in options}
        choices = {
            argument.name: [_choice(row, argument, word) for word in argument.choices]
            for argument, _ in options
            if 0 < len(argument.choices) <= limits.CHOICES
        }
        app_commands.describe(**descriptions)(callback)
        app_commands.choices(**choices)(callback)
        slash: SlashCommand = app_commands.Command(
            name=row.path.split()[-1], description=row.help, callback=callback
        )
        for argument, _ in options:
            # Discord allows one or the other, so choices that are too many to list are completed.
            if (argument.offers or argument.choices) and argument.name not in choices:
                slash.autocomplete(argument.name)(self._completer(row, argument.name))
        return slash

    def _completer(
        self, row: SlashRow, option: str
    ) -> Callable[[discord.Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]:
        async def complete(interaction: discord.Interaction, _typed: str) -> list[Choice[str]]:
            given = dict(iter(interaction.namespace))  # It would claim to have `keys`.
            asked = as_requested(row.take_action(given), given.items())
            request = requests.request_of(interaction, self.client.settings, asked)
            try:
                async with asyncio.timeout(AUTOCOMPLETE_SECONDS):
                    found = await self.client.game.complete(request, option)
            except TimeoutError:
                return []
            longest = limits.CHOICE_TEXT
            return [
                Choice(name=limits.shorten(each.label, longest), value=each.value)
                for each in found
                if len(each.value) <= longest
            ][: limits.CHOICES]

        return complete


def as_requested(command: Command, options: Iterable[tuple[str, object]]) -> CustomId:
    """Put a command and its options into words, less any file, which autocomplete gets too."""
    word, _, action = command.name.partition(" ")
    texts = [(ACTION, action or None), *((name, _as_text(value)) for name, value in options)]
    return CustomId(word, {name: text for name, text in texts if text is not None})


def _choice(row: SlashRow, argument: Argument, word: str) -> Choice[str]:
    command = row.actions.get(word) if argument.name == ACTION else None
    label = f"{word}: {command.help}" if command else word
    return Choice(name=limits.shorten(label, limits.CHOICE_TEXT), value=word)


def _parameter(argument: Argument, kind: object) -> inspect.Parameter:
    # Keyword-only parameters may come in any order; discord.py moves the required ones first.
    return inspect.Parameter(
        argument.name,
        inspect.Parameter.KEYWORD_ONLY,
        annotation=kind,
        default=inspect.Parameter.empty if argument.required else None,
    )


def _type_of(argument: Argument) -> object:
    if argument.picker:
        return _PICKED[argument.picker]
    return bool if argument.shape is Shape.FLAG else str


def _as_text(value: object) -> str | None:
    if isinstance(value, discord.User | discord.Member | discord.Role | discord.abc.GuildChannel):
        return value.mention
    if isinstance(value, bool):
        return str(value).lower()
    return value if isinstance(value, str) else None
