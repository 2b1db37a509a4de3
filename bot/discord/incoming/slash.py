"""Turns a command's declaration into a slash command."""

import inspect
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Mapping
from dataclasses import replace
from typing import Any

import discord
from discord import app_commands

from bot.commands.framework.declaration import Argument, Command, Picker, Shape
from bot.commands.framework.permissions import MODERATOR
from bot.discord.pasting.capture import Capture
from bot.discord.pasting.modal import paste_form
from bot.discord.ui.modals import open_form

SlashCommand = app_commands.Command[Any, ..., None]
Answer = Callable[[discord.Interaction, str, Mapping[str, str], Capture | None], Awaitable[None]]
"""Takes the command's name, its options and its file."""
Choices = list[app_commands.Choice[str]]
Complete = Callable[[discord.Interaction, str, Mapping[str, str], str], Awaitable[Choices]]
"""Takes the command's name, its options so far and the name of the one being typed."""

_PASTE = Argument("paste", "Open a form to paste your pack into, in place of a list", Shape.FLAG)
_FILE = Argument(
    "file", "A text file with your pack, a whole screen or a dumplog, in place of a list"
)
_PICKED = {
    Picker.USER: discord.User,
    Picker.CHANNEL: discord.TextChannel | discord.ForumChannel | discord.VoiceChannel,
    Picker.ROLE: discord.Role,
}


def slash_command(name: str, command: Command, answer: Answer, complete: Complete) -> SlashCommand:
    """`command` as `/name`. Discord has no aliases, so each is a slash command of its own."""
    replaceable = {argument.stands_for for argument in command.arguments}
    arguments = [
        replace(a, required=False) if a.name in replaceable else a for a in command.arguments
    ]
    arguments += (_PASTE, _FILE) if command.takes_list else ()

    async def callback(interaction: discord.Interaction, **options: object) -> None:
        wants_form, file = bool(options.pop(_PASTE.name, None)), options.pop(_FILE.name, None)
        given = _given(options.items())
        if isinstance(file, discord.Attachment):
            capture = Capture((file,), skipped_form=wants_form)
            await answer(interaction, command.name, given, capture)
        elif wants_form:
            await open_form(interaction, paste_form(command.name, given))
        else:
            await answer(interaction, command.name, given, None)

    # discord.py learns a command's options only from its callback's signature.
    callback.__signature__ = inspect.Signature(  # type: ignore[attr-defined]
        [
            inspect.Parameter("interaction", inspect.Parameter.POSITIONAL_ONLY),
            *map(_parameter, arguments),
        ]
    )
    descriptions = {argument.name: argument.help for argument in arguments}
    choices = {
        argument.name: [app_commands.Choice(name=word, value=word) for word in argument.choices]
        for argument in arguments
        if argument.choices
    }
    app_commands.describe(**descriptions)(callback)
    app_commands.choices(**choices)(callback)
    slash: SlashCommand = app_commands.Command(
        name=name, description=command.help, callback=callback
    )
    if MODERATOR in command.rights:
        # Discord then hides it from members. The game checks the right again, as a server's
        # admin can show it to anyone.
        slash.default_permissions = discord.Permissions(manage_guild=True)
        slash.allowed_contexts = app_commands.AppCommandContext(
            guild=True, dm_channel=False, private_channel=False
        )
        slash.allowed_installs = app_commands.AppInstallationType(guild=True, user=False)
    for argument in arguments:
        if argument.offers and not argument.choices:  # Discord allows one or the other.
            slash.autocomplete(argument.name)(_completer(command, argument, complete))
    return slash


def _completer(
    command: Command, argument: Argument, complete: Complete
) -> Callable[[discord.Interaction, str], Coroutine[Any, Any, Choices]]:
    async def offer(interaction: discord.Interaction, _typed: str) -> Choices:
        given = _given(interaction.namespace)
        return await complete(interaction, command.name, given, argument.name)

    return offer


def _parameter(argument: Argument) -> inspect.Parameter:
    # Keyword-only parameters may come in any order; discord.py moves the required ones first.
    return inspect.Parameter(
        argument.name,
        inspect.Parameter.KEYWORD_ONLY,
        annotation=_type_of(argument),
        default=inspect.Parameter.empty if argument.required else None,
    )


def _type_of(argument: Argument) -> object:
    if argument.picker:
        return _PICKED[argument.picker]
    if argument is _FILE:
        return discord.Attachment
    return bool if argument.shape is Shape.FLAG else str


def _given(options: Iterable[tuple[str, object]]) -> dict[str, str]:
    """Leaves out a file, which autocomplete is sent too."""
    texts = ((name, _as_text(value)) for name, value in options)
    return {name: text for name, text in texts if text is not None}


def _as_text(value: object) -> str | None:
    if isinstance(value, discord.User | discord.Member | discord.Role | discord.abc.GuildChannel):
        return value.mention
    if isinstance(value, bool):
        return str(value).lower()
    return value if isinstance(value, str) else None
