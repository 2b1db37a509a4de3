"""Turns a command's declaration into a slash command."""

import inspect
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Mapping
from typing import Any

import discord
from discord import app_commands

from bot.commands.framework.declaration import Argument, Command, Shape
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


def slash_command(name: str, command: Command, answer: Answer, complete: Complete) -> SlashCommand:
    """`command` as `/name`. Discord has no aliases, so each is a slash command of its own."""
    arguments = (*command.arguments, _PASTE, _FILE) if command.takes_list else command.arguments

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


def _type_of(argument: Argument) -> type:
    if argument is _FILE:
        return discord.Attachment
    return bool if argument.shape is Shape.FLAG else str


def _given(options: Iterable[tuple[str, object]]) -> dict[str, str]:
    """Leaves out a file, which autocomplete is sent too."""
    return {name: _as_text(value) for name, value in options if isinstance(value, str | bool)}


def _as_text(value: str | bool) -> str:
    return str(value).lower() if isinstance(value, bool) else value
